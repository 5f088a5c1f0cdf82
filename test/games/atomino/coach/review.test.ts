import { expect, test } from 'vitest';
import { reviewOf } from '../../../../src/games/atomino/coach/review.ts';
import { table } from '../support.ts';

function reviewAfter(level, moves) {
  const game = table('a', level);
  for (const move of moves) game.put(...move);
  return reviewOf(game.position.stage);
}

const OPEN_FOURS = [
  [4, 6, 2],
  [4, 6, 4],
];
/** Its ends touch without a bond: a full 2 lies above a full 1. */
const HOOK = [
  [1, 1, 2],
  [2, 2, 2],
  [2, 2, 3],
  [3, 3, 3],
  [1, 3, 2],
];

test.each([
  [
    'cramped',
    'edges',
    2,
    1,
    [
      [4, 1, 4],
      [3, 8, 1],
    ],
  ],
  ['misfit', 'edges', 1, 3, [[2, 4, 4]]],
  [
    'small',
    'full',
    4,
    4,
    [
      [1, 4, 4],
      [1, 4, 5],
      [1, 4, 4],
      [1, 4, 5],
    ],
  ],
  [
    'unrotated',
    'rotate',
    1,
    1,
    [
      [3, 4, 3],
      [3, 3, 3],
      [3, 3, 4],
      [3, 4, 5],
      [2, 4, 4],
    ],
  ],
  ['unpaired', 'pairs', 1, 1, [...HOOK, ...OPEN_FOURS, [3, 4, 6]]],
  ['unexchanged', 'chains', 2, 1, [...OPEN_FOURS, [2, 2, 2], [2, 2, 5]]],
])('%s leads to the chapter %s', (cause, chapter, count, level, moves) => {
  expect(reviewAfter(level, moves)).toEqual({ cause, chapter, count });
});

test('the costliest slip is named, not the first', () => {
  expect(
    reviewAfter(4, [
      [4, 1, 4],
      [1, 6, 3],
      [2, 6, 4],
      [1, 6, 5],
    ]),
  ).toMatchObject({ cause: 'small', count: 3 });
});

test('a player who was only slow is told so, and one who gave up at once is told nothing', () => {
  const game = table('a');
  game.put(2, 4, 4);
  expect(reviewOf(game.position.stage)).toBeUndefined();
  game.wait(10_000);
  expect(reviewOf(game.position.stage)).toMatchObject({ cause: 'pace', move: 30, drop: 5 });
});

test('a player who was quick enough, and made no slip, lost by exchanging', () => {
  const moves = [2, 3, 2, 3].map((piece) => [piece, 4, 4]);
  expect(reviewAfter(1, moves)).toEqual({ cause: 'exchanges', count: 3, chapter: 'chains' });
});
