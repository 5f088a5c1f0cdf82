import type { VNode } from 'preact';
import { buzz } from '../../../audio/sound.ts';
import type { Tune } from '../../../audio/tune.ts';
import { useCues, useTune } from '../../../ui/screen-hooks.ts';
import { FANFARE, GAME_OVER, QUIET_THEME, THEME } from '../music.ts';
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

export function Screen(props: Props): VNode {
  const { status, play } = props;
  useTune(props.options.music ? tuneOf(props) : null);
  useCues(play, (cue) => {
    const pattern = vibrationOf(cue);
    if (pattern && status.showing !== 'demo') buzz(pattern);
  });
  return status.showing === 'title' ? <Title {...props} /> : <Playing {...props} />;
}
