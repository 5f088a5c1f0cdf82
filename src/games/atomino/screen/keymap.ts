import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { HISTORY_KEYS } from '../../../ui/hooks/keymap.ts';
import { helpText } from '../text/index.ts';

export type Action = 'rotate' | 'acceptExtra' | 'undo' | 'redo';

export const keymap: Keymap<Action, never> = {
  game: 'atomino',
  usual: { rotate: ['Space'], acceptExtra: ['e'], undo: ['u'], redo: ['r'] },
  names: () => helpText.current.keys,
  fixed: HISTORY_KEYS,
  hasBoard: true,
};

export const PAD: PadBindings<Action | 'nextLevel'> = {
  east: 'rotate',
  north: 'acceptExtra',
  west: 'nextLevel',
  leftBumper: 'undo',
  rightBumper: 'redo',
};
