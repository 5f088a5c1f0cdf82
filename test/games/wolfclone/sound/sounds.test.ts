import { expect, it } from 'vitest';
import { CUE_KINDS } from '../../../../src/games/wolfclone/rules/cues.ts';
import { soundOf, soundOptionsOf } from '../../../../src/games/wolfclone/sound/sounds.ts';

const at = (distance, direction) => soundOptionsOf({ kind: 'alert', distance, direction });

it('pans a sound to its side, and keeps one in the hands in the middle', () => {
  expect([at(4, Math.PI / 2).pan, at(4, -Math.PI / 2).pan, at(4, 0).pan, at(0, 1).pan]).toEqual([0.9, -0.9, 0, 0]);
});

it('makes a sound fainter with distance, and from behind', () => {
  expect([at(0, 0).volume, at(6, 0).volume, at(6, Math.PI).volume]).toEqual([1, 0.5, 0.375]);
});

it.each(['warden', 'gardener', 'keg', 'lurker'])('lets a %s be told by ear, softly for kids', (enemy) => {
  for (const kids of [false, true]) expect(soundOf('alert', kids, enemy)).not.toEqual(soundOf('alert', kids, 'chaser'));
  const waves = CUE_KINDS.filter((kind) => soundOf(kind, true, enemy) !== soundOf(kind, true))
    .flatMap((kind) => soundOf(kind, true, enemy))
    .map(({ wave }) => wave);
  expect(waves.filter((wave) => wave !== 'sine' && wave !== 'triangle')).toEqual([]);
});

it.each([false, true])('gives every cue a sound of its own (kids: %s)', (kids) => {
  expect(new Set(CUE_KINDS.map((kind) => JSON.stringify(soundOf(kind, kids)))).size).toBe(CUE_KINDS.length);
});
