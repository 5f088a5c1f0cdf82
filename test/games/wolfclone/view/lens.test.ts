import { expect, it } from 'vitest';
import { sightOf, viewBox } from '../../../../src/games/wolfclone/view/lens.ts';
import { SIZES } from '../../../../src/games/wolfclone/view/look.ts';
import { Pace } from '../../../../src/games/wolfclone/view/pace.ts';
import { LOOK } from './looks.ts';

const sight = (changes, pixelRatio = 1) => sightOf({ ...LOOK, ...changes }, pixelRatio, 1);

it('has three widths, centred in the room', () => {
  const boxes = SIZES.map((viewWidth) => viewBox({ ...LOOK, viewWidth }));
  expect(boxes.map(({ x, width }) => [x, width])).toEqual([
    [64, 192],
    [32, 256],
    [0, 320],
  ]);
});

it('takes in the same angle with each width and its own focal length, and another with any other', () => {
  const usual = sight({}).focalLength;
  for (const size of SIZES) expect(sight({ viewWidth: size, focalLength: size }).focalLength).toBeCloseTo(usual);
  expect(sight({ focalLength: 'small' }).focalLength).toBeLessThan(usual);
  expect(sight({ viewWidth: 'small' }).focalLength).toBeGreaterThan(usual);
});

it("gives Amiga large pixels, and never asks for more than the ray-caster's limits", () => {
  expect(sight({ picture: 'amiga', room: { x: 0, y: 0, width: 844, height: 390 } }, 3).height).toBe(106);
  const { width, height } = sight({ room: { x: 0, y: 0, width: 3840, height: 2160 } }, 2);
  expect(width).toBeLessThanOrEqual(2560);
  expect(width * height).toBeLessThanOrEqual(2560 * 1200);
});

it.each([
  [30, 30],
  [60, 60],
  [66, 60],
  [90, 60],
  [120, 60],
  [144, 60],
])('draws a display of %i Hz %i times a second', (hertz, expected) => {
  const pace = new Pace();
  const frames = Array.from({ length: hertz * 10 }, (_, frame) => pace.isDue(1 / hertz + (frame % 2 ? 0.001 : -0.001)));
  expect(frames.filter(Boolean).length / 10).toBeCloseTo(expected, 0);
});
