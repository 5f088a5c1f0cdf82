import { expect, it } from 'vitest';
import { FlashLimiter, SteadyPicture } from '../../src/engine/flashes.ts';
import { range } from '../../src/lib/numbers.ts';

it('allows the first flash at once, three in a second, and one as soon as the clock starts again', () => {
  const limiter = new FlashLimiter();
  expect(range(61).filter((frame) => limiter.allows(frame / 60))).toEqual([0, 20, 40, 60]);
  expect(limiter.allows(0)).toBe(true);
});

it('changes a picture six times a second at most, and always comes to the one that is wanted', () => {
  const steady = new SteadyPicture<number>();
  const shown = range(120).map((frame) => steady.show(Math.min(frame, 55), frame / 60));
  expect([...new Set(shown)]).toEqual([0, 10, 20, 30, 40, 50, 55]);
});
