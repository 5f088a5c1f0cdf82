import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  deal,
  finalValue,
  gridAfter,
  neighboursOf,
  spoiltSquares,
  squaresOf,
  wins,
} from '../../../../src/games/wbrain/rules/board.ts';
import { seededChance } from '../../../../src/lib/chance.ts';
import { boards, digits, SMALL, SMALL_ORDER } from '../support.ts';

describe('neighbourhoods', () => {
  it.each([
    [0, '..... ..#.. .#.#. ..#.. .....'],
    [1, '..... .###. .#.#. .###. .....'],
    [2, '..#.. ..#.. ##.## ..#.. ..#..'],
    [3, '##### ##### ##.## ##### #####'],
  ])('level %i is %s', (level, picture) => {
    const expected = [...picture.replaceAll(' ', '')].flatMap((mark, square) => (mark === '#' ? [square] : []));
    expect(neighboursOf({ rows: 5, cols: 5, level }, 12)).toEqual(expected);
  });

  it('stop at two squares, and do not wrap round an edge', () => {
    expect(neighboursOf({ rows: 2, cols: 6, level: 2 }, 5)).toEqual([3, 4, 11]);
    expect(neighboursOf({ rows: 7, cols: 7, level: 3 }, 24)).toHaveLength(24);
  });
});

describe('a move', () => {
  const board = { rows: 3, cols: 3, level: 0 };

  it('makes a 1, raises filled neighbours and leaves empty ones', () => {
    expect(gridAfter(board, [4, 0, 1])).toEqual(digits('210020000'));
  });

  it('takes 4 round to 1', () => {
    expect(gridAfter(board, [4, 1, 3, 5])[4]).toBe(4);
    expect(gridAfter(board, [4, 1, 3, 5, 7])[4]).toBe(1);
  });

  it('fixes the final value of its square', () => {
    fc.assert(
      fc.property(boards, fc.string(), fc.nat(), (size, seed, when) => {
        const { puzzle, order } = deal(size, seededChance(seed));
        const made = when % order.length;
        const grid = gridAfter(puzzle, order.slice(0, made));
        for (const square of order.slice(0, made + 1))
          expect(finalValue(puzzle, grid, square)).toBe(puzzle.goal[square]);
        expect(spoiltSquares(puzzle, grid)).toEqual([]);
      }),
    );
  });

  it('can spoil its own square, and leave a neighbour short', () => {
    expect(spoiltSquares(SMALL, gridAfter(SMALL, [4]))).toEqual([0, 4, 5]);
  });
});

describe('a goal', () => {
  it('is won by any order that makes it, and by no other', () => {
    expect(wins(SMALL, SMALL_ORDER)).toBe(true);
    expect(wins(SMALL, [3, 5, 2, 0, 6, 7, 4, 1])).toBe(true);
    expect(wins(SMALL, squaresOf(SMALL))).toBe(false);
    expect(wins(SMALL, SMALL_ORDER.slice(1))).toBe(false);
  });

  it.each([
    [{ rows: 5, cols: 5, level: 0 }, 'abc', '3242312412311433112414212'],
    [{ rows: 3, cols: 6, level: 3 }, '1993', '422313311431121122'],
  ])('keeps the meaning of its seed: %o %s', (board, seed, goal) => {
    expect(deal(board, seededChance(seed)).puzzle.goal.join('')).toBe(goal);
  });
});
