import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { HISTORY_KEYS } from '../../../ui/hooks/keymap.ts';
import { helpText } from '../text/index.ts';

export type Action = 'other' | 'tool' | 'undo' | 'redo' | 'hint' | 'zoom' | 'bookmark';

export const keymap: Keymap<Action, never> = {
  game: 'antimatter',
  usual: { other: ['x'], tool: ['e'], undo: ['u'], redo: ['r'], hint: ['t'], zoom: ['z'], bookmark: ['b'] },
  names: () => helpText.current.keys,
  fixed: HISTORY_KEYS,
  hasBoard: true,
};

export const PAD: PadBindings<Action> = { east: 'other', west: 'undo', north: 'hint' };
