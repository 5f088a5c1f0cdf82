import { expect, it } from 'vitest';
import { starsFor } from '../../src/lib/stars.ts';
import { countStars, nextBoard, starsOf, withEarned } from '../../src/storage/stars.ts';

const earned = (board, stars, time, more = {}) => ({ mode: 'journey', board, stars, time, ...more });

it('the third star needs the second', () => {
  expect([starsFor(false, true), starsFor(true, false), starsFor(true, true)]).toEqual([1, 2, 3]);
});

it('a worse try takes away neither a star nor a best', () => {
  const first = earned(1, 3, 10, { best: { value: 40, is: 'lowest' } });
  const second = earned(1, 1, 20, { best: { value: 55, is: 'lowest' } });
  expect(withEarned([first], second)).toEqual([{ ...first, time: 20 }]);
});

it('a backup adds its stars to those of this device, and twice adds nothing', () => {
  const mine = [earned(1, 3, 10), earned(2, 1, 20)];
  const theirs = [earned(2, 2, 5), earned(2, 3, 6, { mode: 'levels' })];
  const joined = starsOf.format.merge(mine, theirs, []);
  expect([countStars(joined, 'journey'), countStars(joined)]).toEqual([5, 8]);
  expect(starsOf.format.merge(joined, theirs, [])).toEqual(joined);
});

it('the next board follows the one finished last, and comes round to those that were skipped', () => {
  expect(nextBoard([], 'journey', 4)).toBe(1);
  expect(nextBoard([earned(3, 1, 20), earned(1, 1, 10)], 'journey', 4)).toBe(4);
  expect(nextBoard([earned(4, 1, 20), earned(1, 1, 10)], 'journey', 4)).toBe(2);
  expect(nextBoard([earned(1, 1, 1), earned(2, 1, 2)], 'journey', 2)).toBeUndefined();
});
