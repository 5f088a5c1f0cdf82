// The signs on the map. Each has a shape of its own, so that none is told by colour alone.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { KEY_SIGNS } from '../art/keys.ts';
import type { Key } from '../level/format.ts';

const SIZE = 18;
const INK = '#0b1016';
export const COLOURS = {
  switch: '#fea856',
  exit: '#73ffa2',
  checkpoint: '#57baff',
  health: '#49a88b',
  player: '#ffffff',
};

function mark(path: string, colour: string, hollow = false): Sprite {
  const paint = (context: Context2D): void => {
    strokePath(context, path, INK, hollow ? 4.5 : 2.5);
    if (hollow) strokePath(context, path, colour, 2);
    else fillPath(context, path, colour);
  };
  return { width: SIZE, height: SIZE, paint };
}

function keyMarks(hollow: boolean): Record<Key, Sprite> {
  const markOf = (key: Key): Sprite => mark(KEY_SIGNS[key].path, KEY_SIGNS[key].colour, hollow);
  return {
    'key-circle': markOf('key-circle'),
    'key-triangle': markOf('key-triangle'),
    'key-square': markOf('key-square'),
  };
}

export const KEY_MARKS = keyMarks(false);
export const LOCK_MARKS = { ...keyMarks(true), switch: mark('M-4-4 4 4M4-4-4 4', COLOURS.switch, true) };
export const SWITCH_MARK = mark('M2-7-5 1h4l-1 6 7-8H1z', COLOURS.switch);
export const EXIT_MARK = mark('M0-7 2.2-2.6 7-2 3.5 1.5 4.4 6.3 0 4-4.4 6.3-3.5 1.5-7-2-2.2-2.6z', COLOURS.exit);
export const CHECKPOINT_MARK = mark('M-4 6V-6l10 3.5L-2 1v5z', COLOURS.checkpoint);
export const HEALTH_MARK = mark('M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z', COLOURS.health);
/** It points east. */
export const PLAYER_MARK = mark('M7 0-5-5-2.5 0-5 5z', COLOURS.player);
