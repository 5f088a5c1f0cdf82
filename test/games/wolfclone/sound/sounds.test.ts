import { expect, it } from 'vitest';
import { soundOptionsOf } from '../../../../src/games/wolfclone/sound/sounds.ts';

const at = (distance, direction) => soundOptionsOf({ kind: 'alert', distance, direction });

it('pans a sound to its side, and keeps one in the hands in the middle', () => {
  expect([at(4, Math.PI / 2).pan, at(4, -Math.PI / 2).pan, at(4, 0).pan, at(0, 1).pan]).toEqual([0.9, -0.9, 0, 0]);
});

it('makes a sound fainter with distance, and from behind', () => {
  expect([at(0, 0).volume, at(6, 0).volume, at(6, Math.PI).volume]).toEqual([1, 0.5, 0.375]);
});
