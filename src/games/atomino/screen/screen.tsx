import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { buzz } from '../../../audio/sound.ts';
import type { Tune } from '../../../audio/tune.ts';
import { useCues, useTune } from '../../../ui/screen-hooks.ts';
import { FANFARE, GAME_OVER, QUIET_THEME, THEME } from '../music.ts';
import { storedOptions } from '../options.ts';
import { unlock } from '../progress.ts';
import { LEVELS } from '../rules/levels.ts';
import { vibrationOf } from '../sounds.ts';
import { Playing } from './playing.tsx';
import type { Props } from './props.ts';
import { Title } from './title.tsx';
import './screen.css';

function tuneOf({ status, phase }: Props): Tune | null {
  if (status.over) return status.phase === 'lost' ? GAME_OVER : FANFARE;
  if (phase !== 'running') return null;
  if (status.phase === 'cleared') return FANFARE;
  return status.mode === 'zen' || status.phase === 'extra' ? QUIET_THEME : THEME;
}

/** Unlocks each level as it is reached, and lets New game start from there. */
function useProgress({ status, isChallenge }: Props): void {
  const { showing, mode, stage, phase } = status;
  const level = stage && stage.level + (phase === 'cleared' || phase === 'won' ? 1 : 0);
  useEffect(() => {
    if (showing !== 'game') return;
    if (level) unlock(Math.min(level, LEVELS.length));
    if (isChallenge) return;
    const next = level && level > LEVELS.length ? 1 : level;
    storedOptions.update((before) => ({ ...before, mode, level: next ?? before.level }));
  }, [showing, mode, level, isChallenge]);
}

export function Screen(props: Props): VNode {
  const { status, play } = props;
  useProgress(props);
  useTune(props.options.music ? tuneOf(props) : null);
  useCues(play, (cue) => {
    const pattern = vibrationOf(cue);
    if (pattern && status.showing !== 'demo') buzz(pattern);
  });
  return status.showing === 'title' ? <Title {...props} /> : <Playing {...props} />;
}
