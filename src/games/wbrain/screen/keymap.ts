import type { PadBindings } from '../../../input/gamepad.ts';
import type { Keymap } from '../../../input/keys.ts';
import { HISTORY_KEYS } from '../../../ui/hooks/keymap.ts';
import { wbrainText } from '../text/index.ts';

export type Action = 'undo' | 'redo' | 'aside' | 'hint' | 'bookmark' | 'retry' | 'new' | 'info' | 'accept';

export const keymap: Keymap<Action, never> = {
  game: 'wbrain',
  usual: {
    undo: ['u'],
    redo: ['y'],
    aside: ['s'],
    hint: ['t'],
    bookmark: ['b'],
    accept: ['a'],
    retry: ['r'],
    new: ['n'],
    info: ['i'],
  },
  names: () => wbrainText.current.keys,
  fixed: HISTORY_KEYS,
  hasBoard: true,
};

export const PAD: PadBindings<Action> = {
  west: 'undo',
  east: 'redo',
  north: 'hint',
  leftBumper: 'bookmark',
  rightBumper: 'aside',
  rightTrigger: 'accept',
};
