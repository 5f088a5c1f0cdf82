import { expect, test } from 'vitest';
import { awardOf } from '../../../../src/games/atomino/rules/awards.ts';
import { columnOf, openSides, openSquares, rowOf } from '../../../../src/games/atomino/rules/board.ts';
import { TICKS_PER_SECOND } from '../../../../src/games/atomino/rules/tuning.ts';
import { stateOf, table } from '../support.ts';

const award = ({ position }) => awardOf(stateOf(position));

function fillPattern(game) {
  for (const place of openSquares(game.position.board)) {
    game.put(openSides(game.position.board, place), rowOf(place) + 1, columnOf(place) + 1);
  }
}

test.each([
  [1, 20, 4, 32],
  [2, 15, 2, 8],
  [3, 15, 4, 32],
])('%i stars after waiting %i s and two molecules of %i', (stars, seconds, size, points) => {
  const game = table('a');
  game.wait(seconds * TICKS_PER_SECOND);
  game.chain(size);
  expect(award(game)).toBeUndefined();
  game.chain(size);
  expect(award(game)).toEqual({ mode: 'a', board: 1, stars, best: { value: points, is: 'highest' } });
});

test('each level is judged alone', () => {
  const game = table('a');
  game.wait(20 * TICKS_PER_SECOND);
  for (const size of [9, 9]) game.chain(size);
  game.press('nextLevel');
  for (const size of [2, 2, 2, 2]) game.chain(size);
  expect(award(game)).toMatchObject({ board: 2, stars: 2, best: { value: 16 } });
});

test('a pattern has a best time, and loses its third star by a restart', () => {
  const clean = table('a', 3);
  clean.wait(2 * TICKS_PER_SECOND);
  fillPattern(clean);
  expect(award(clean)).toMatchObject({ stars: 3, best: { value: 2, is: 'lowest' } });

  const restarted = table('a', 3);
  restarted.put(2, 4, 4);
  restarted.press('restartLevel');
  fillPattern(restarted);
  expect(award(restarted).stars).toBe(2);
});

test.each([
  [
    3,
    [
      [2, 4, 4],
      [1, 4, 2],
      [1, 4, 6],
    ],
  ],
  [
    2,
    [
      [1, 3, 3],
      [1, 5, 3],
      [1, 3, 5],
      [1, 5, 5],
    ],
  ],
])('screws earn %i stars, by whether they go in one molecule', (stars, moves) => {
  const game = table('a', 5);
  for (const move of moves) game.put(...move);
  expect(award(game).stars).toBe(stars);
});
