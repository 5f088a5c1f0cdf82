import { expect, it } from 'vitest';
import { coupled } from '../../../../src/games/wolfclone/setup/options.ts';
import { CHAPTERS, isReached, nextChapter, progress } from '../../../../src/games/wolfclone/setup/progress.ts';

it.each([
  [{ floor: true }, { floor: true, depthCueing: true }],
  [{ floor: false }, { floor: false }],
  [{ depthCueing: true }, { depthCueing: true }],
  [{ depthCueing: false }, { floor: false, depthCueing: false }],
])('the floor needs depth cueing: %o', (change, expected) => {
  expect(coupled(change)).toEqual(expected);
});

it('opens each level after a finished one, and goes on with the first that is not finished', () => {
  const made = { finished: [1, 4] };
  expect([1, 2, 3, 4, 5, 6].filter((chapter) => isReached(made, chapter))).toEqual([1, 2, 4, 5]);
  expect([nextChapter({ finished: [4] }), nextChapter({ finished: CHAPTERS })]).toEqual([1, 1]);
});

it('keeps every finished level of both when a backup is merged', () => {
  expect(progress.format.merge({ finished: [1, 2] }, { finished: [1, 5] })).toEqual({ finished: [1, 2, 5] });
});
