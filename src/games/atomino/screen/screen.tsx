import type { VNode } from 'preact';
import { vibrate } from '../../../audio/sound.ts';
import type { Tune } from '../../../audio/tune.ts';
import type { ScreenProps } from '../../../contract/screen.ts';
import { useCues, useTune } from '../../../ui/hooks/screen.ts';
import type { Options } from '../setup/options.ts';
import { FANFARE, GAME_OVER, QUIET_THEME, THEME } from '../sound/music.ts';
import { playCue, vibrationOf } from '../sound/sounds.ts';
import type { Atomino } from '../types.ts';
import { Playing } from './playing.tsx';
import { Title } from './title.tsx';

export type Props = ScreenProps<Atomino, Options>;

function tuneOf({ status, phase }: Props): Tune | null {
  if (status.ending) return status.phase === 'lost' ? GAME_OVER : FANFARE;
  if (phase !== 'running') return null;
  if (status.phase === 'cleared') return FANFARE;
  return status.mode === 'zen' || status.phase === 'extra' ? QUIET_THEME : THEME;
}

export function Screen(props: Props): VNode {
  const { status, play } = props;
  useTune(props.options.music ? tuneOf(props) : null);
  useCues(play, playCue);
  useCues(play, (cue) => {
    const pattern = vibrationOf(cue);
    if (pattern && status.showing !== 'demo') vibrate(pattern);
  });
  return (
    <>
      {status.showing === 'title' ? <Title {...props} /> : <Playing {...props} />}
      {props.scoreCard}
    </>
  );
}
