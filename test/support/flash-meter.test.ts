import { expect, it } from 'vitest';
import { FlashMeter, FRAMES_PER_SECOND } from './flash-meter.ts';

const [WIDTH, HEIGHT, SCALE] = [40, 32, 1 / 10];
const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];

/** The left `columns` of a frame go back and forth between two colours for two seconds. */
function shareOf(perSecond: number, colours: number[][], columns = WIDTH, patch = 1) {
  const meter = new FlashMeter(WIDTH, HEIGHT, SCALE, patch);
  for (let frame = 0; frame < 2 * FRAMES_PER_SECOND; frame++) {
    const colour = colours[Math.floor((2 * perSecond * frame) / FRAMES_PER_SECOND) % 2];
    meter.watch(new Uint8Array(4 * WIDTH * HEIGHT).map((_, at) => ((at >> 2) % WIDTH < columns ? colour[at % 4] : 0)));
  }
  return meter.worstShare;
}

it('passes three flashes a second, and not four', () => {
  expect(shareOf(3, [BLACK, WHITE])).toBe(0);
  expect(shareOf(4, [BLACK, WHITE])).toBeCloseTo(1, 1);
  expect(shareOf(4, [BLACK, WHITE], WIDTH, 2)).toBeCloseTo(1, 1);
});

it('passes a faint flicker, unless it is a saturated red', () => {
  expect(shareOf(10, [BLACK, [80, 80, 80]])).toBe(0);
  expect(shareOf(10, [BLACK, [100, 0, 0]])).toBeCloseTo(1, 1);
});

it('measures how much of the field flashes', () => {
  expect(shareOf(10, [BLACK, WHITE], 17)).toBeCloseTo(0.5, 1);
});
