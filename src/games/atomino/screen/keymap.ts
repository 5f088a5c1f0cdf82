import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { HISTORY_KEYS } from '../../../ui/hooks/keymap.ts';
import { helpText } from '../text/index.ts';

export type Action = 'rotate' | 'acceptExtra' | 'undo' | 'redo' | 'hint';

export const keymap: Keymap<Action, never> = {
  game: 'atomino',
  usual: { rotate: ['Space'], acceptExtra: ['e'], undo: ['u'], redo: ['r'], hint: ['t'] },
  names: () => helpText.current.keys,
  fixed: HISTORY_KEYS,
  hasBoard: true,
};

export const PAD: PadBindings<Action | 'next'> = {
  east: 'rotate',
  north: 'acceptExtra',
  west: 'next',
  leftBumper: 'undo',
  rightBumper: 'redo',
};

/** Where no clock runs there is no offer to accept. */
export const UNTIMED_PAD: typeof PAD = { ...PAD, north: 'hint' };
