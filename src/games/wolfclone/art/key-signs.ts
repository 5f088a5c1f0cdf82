import type { Key } from '../level/format.ts';

/** The shape and colour that a key shares with its door, on the map and in the status line. Paths are about 0, 0. */
export const KEY_SIGNS: Record<Key, { path: string; colour: string }> = {
  'key-circle': { path: 'M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0z', colour: '#ff6b5e' },
  'key-triangle': { path: 'M0-5.5 6 5H-6z', colour: '#ffd75e' },
  'key-square': { path: 'M-4.5-4.5h9v9h-9z', colour: '#6db4ff' },
};
