import { expect, it } from 'vitest';
import { SIZES } from '../../../../src/games/wolfclone/view/look.ts';
import { renderSettingsOf, viewBox } from '../../../../src/games/wolfclone/view/render-settings.ts';
import { LOOK } from './looks.ts';

const settings = (changes, pixelRatio = 1) => renderSettingsOf({ ...LOOK, ...changes }, pixelRatio, 1);

it('has three widths, centred in the room', () => {
  const boxes = SIZES.map((viewWidth) => viewBox({ ...LOOK, viewWidth }));
  expect(boxes.map(({ x, width }) => [x, width])).toEqual([
    [64, 192],
    [32, 256],
    [0, 320],
  ]);
});

it('takes in the same angle with each width and its own focal length, and another with any other', () => {
  const usual = settings({}).focalLength;
  for (const size of SIZES) expect(settings({ viewWidth: size, focalLength: size }).focalLength).toBeCloseTo(usual);
  expect(settings({ focalLength: 'small' }).focalLength).toBeLessThan(usual);
  expect(settings({ viewWidth: 'small' }).focalLength).toBeGreaterThan(usual);
});

it("gives Amiga large pixels, and never asks for more than the ray-caster's limits", () => {
  expect(settings({ picture: 'amiga', room: { x: 0, y: 0, width: 844, height: 390 } }, 3).height).toBe(106);
  const { width, height } = settings({ room: { x: 0, y: 0, width: 3840, height: 2160 } }, 2);
  expect(width).toBeLessThanOrEqual(2560);
  expect(width * height).toBeLessThanOrEqual(2560 * 1200);
});
