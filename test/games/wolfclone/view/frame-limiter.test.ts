import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FrameLimiter } from '../../../../src/games/wolfclone/view/frame-limiter.ts';

/** The milliseconds between the frames that are drawn. */
function gapsOf(intervals: number[]) {
  const limiter = new FrameLimiter();
  const gaps = [];
  let waited = 0;
  for (const interval of intervals) {
    waited += interval;
    if (!limiter.isDue(interval / 1000)) continue;
    gaps.push(waited);
    waited = 0;
  }
  return gaps;
}

const steady = (interval: number, count = 600) => Array(count).fill(interval);
const settled = (gaps: number[]) => gaps.slice(-40);

it.each([
  [30, 30],
  [60, 60],
  [1000 / 15, 67],
  [90, 90],
  [119.88, 60],
  [144, 72],
  [240, 60],
])('frames that come at %d Hz are drawn at %d', (hertz, drawn) => {
  expect(new Set(settled(gapsOf(steady(1000 / hertz))).map((gap) => Math.round(1000 / gap)))).toEqual(new Set([drawn]));
});

it('never leaves a gap longer than a frame at 60 Hz, at any rate or across a change of rate', () => {
  const interval = fc.double({ min: 2, max: 16.7, noNaN: true });
  fc.assert(
    fc.property(interval, interval, (first, second) => {
      expect(Math.max(...gapsOf(steady(first)))).toBeLessThanOrEqual(17.001);
      expect(Math.max(...settled(gapsOf([...steady(first), ...steady(second)])))).toBeLessThanOrEqual(17.001);
    }),
  );
});

it('draws every second frame at 120 Hz on a clock of whole milliseconds', () => {
  const intervals = steady(0).map((_, frame) => Math.round(((frame + 1) * 25) / 3) - Math.round((frame * 25) / 3));
  expect(new Set(settled(gapsOf(intervals)))).toEqual(new Set([16, 17]));
});

it('skips nothing once a display has dropped to 60 Hz', () => {
  expect(gapsOf([...steady(1000 / 144), ...steady(16.7, 20)]).slice(-19)).toEqual(steady(16.7, 19));
});
