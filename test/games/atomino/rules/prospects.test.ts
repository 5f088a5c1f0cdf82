// What the board says of its molecules and hands.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  deadHands,
  freeHands,
  isWall,
  linksFrom,
  looseAtom,
  openSquares,
  VALENCES,
} from '../../../../src/games/atomino/rules/board.ts';
import { LEVELS } from '../../../../src/games/atomino/rules/levels.ts';
import { canPlace, outcomeOf } from '../../../../src/games/atomino/rules/move.ts';
import { prospectsOf } from '../../../../src/games/atomino/rules/score.ts';
import { square, table } from '../support.ts';

test('a hand marked as dead stays free, whatever is played round it', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(...VALENCES, 'joker'), fc.nat(3), fc.nat(5)), {
    minLength: 20,
    maxLength: 40,
  });
  let marked = 0;
  const property = fc.property(
    fc.constantFrom(...LEVELS),
    fc.nat(),
    fc.constantFrom(...VALENCES),
    moves,
    (level, nth, valence, all) => {
      const open = openSquares(level.board).filter((one) => canPlace(level.board, one));
      const place = open[nth % open.length];
      let { board } = outcomeOf(level.board, valence, { square: place, turns: 0 });
      const dead = deadHands(board, place);
      if (dead === 0) return;
      marked++;
      for (const [piece, side, turns] of all) {
        const { to } = linksFrom(place)[side % linksFrom(place).length];
        if (canPlace(board, to)) ({ board } = outcomeOf(board, piece, { square: to, turns }));
        expect(freeHands(board[place])).toBeGreaterThanOrEqual(dead);
      }
    },
  );
  fc.assert(property, { seed: 1990, numRuns: 400 });
  expect(marked).toBeGreaterThan(50);
});

test('on every square of every level, just the hands that 4s all round cannot close are marked', () => {
  const wrong = LEVELS.flatMap((level) => {
    const fours = level.board.map((content) => (isWall(content) ? content : looseAtom(4)));
    const isWrong = (place) => (valence) => {
      const board = fours.map((content, other) => (other === place ? 'empty' : content));
      const { bonded } = outcomeOf(board, valence, { square: place, turns: 0 });
      return deadHands(bonded, place) !== freeHands(bonded[place]);
    };
    return openSquares(fours).filter((place) => VALENCES.some(isWrong(place)));
  });
  expect(wrong).toEqual([]);
});

function rowOfTwos(mode, level, count) {
  const game = table(mode, level);
  for (let column = 1; column <= count; column++) game.put(2, 4, column);
  return prospectsOf(game.position);
}

test.each([
  ['b', 1, 1, []],
  ['b', 1, 3, [{ worth: 9, needs: null, meetsTask: false }]],
  ['a', 4, 4, [{ worth: 16, needs: 5, meetsTask: false }]],
  ['a', 4, 5, [{ worth: 25, needs: null, meetsTask: true }]],
  ['a', 5, 2, [{ worth: 9, meetsTask: true, squares: [square(4, 1), square(4, 2), square(4, 3)] }]],
])('in mode %s, level %i, a row of %i has its prospect', (mode, level, count, prospects) => {
  expect(rowOfTwos(mode, level, count)).toMatchObject(prospects);
});
