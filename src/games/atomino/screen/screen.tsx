import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { vibrate } from '../../../audio/sound.ts';
import type { Tune } from '../../../audio/tune.ts';
import type { ScreenProps } from '../../../contract/screen.ts';
import { useCues, useTune } from '../../../ui/hooks/screen.ts';
import { isUntimed } from '../rules/position.ts';
import { GREAT_SIZE } from '../rules/tuning.ts';
import type { Options } from '../setup/options.ts';
import { moodOf } from '../sound/mood.ts';
import { FANFARE, GAME_OVER, QUIET_THEME, THEME } from '../sound/music.ts';
import { playCue, vibrationOf } from '../sound/sounds.ts';
import type { Atomino } from '../types.ts';
import { Playing } from './playing.tsx';
import { Title } from './title.tsx';

export type Props = ScreenProps<Atomino, Options>;

function tuneOf({ status, phase, isAtTitle }: Props): Tune | null {
  if (isAtTitle) return THEME;
  if (status.ending) return status.phase === 'lost' ? GAME_OVER : FANFARE;
  if (phase !== 'running') return null;
  if (status.phase === 'cleared') return FANFARE;
  return isUntimed(status.mode) || status.phase === 'extra' ? QUIET_THEME : THEME;
}

function useMusic(props: Props): void {
  const { status, options, play } = props;
  const [greatMove, setGreatMove] = useState<number | null>(null);
  useCues(play, (cue) => {
    const isGreat = cue.kind === 'moved' && cue.outcome.molecules.some(({ length }) => length >= GREAT_SIZE);
    if (isGreat) setGreatMove(status.moves);
  });
  const follows = !props.isAtTitle && !status.ending && status.phase !== 'cleared';
  useTune(options.music ? tuneOf(props) : null, follows ? moodOf(status, greatMove) : {});
}

export function Screen(props: Props): VNode {
  const { status, play } = props;
  useMusic(props);
  useCues(play, playCue);
  useCues(play, (cue) => {
    const pattern = vibrationOf(cue);
    if (pattern && status.showing !== 'demo') vibrate(pattern);
  });
  return (
    <>
      {props.isAtTitle ? <Title {...props} /> : <Playing {...props} />}
      {!status.puzzle && props.scoreCard}
    </>
  );
}
