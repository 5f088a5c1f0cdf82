import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deal, gridAfter, neighboursOf, squaresOf, wins } from '../../../../src/games/wbrain/rules/board.ts';
import { examine } from '../../../../src/games/wbrain/solver/examine.ts';
import { finish } from '../../../../src/games/wbrain/solver/finish.ts';
import { seededChance } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { boards, digits, plausibleMoves } from '../support.ts';

const plenty = () => ({ steps: 1e8 });

/** Plays every order, passing over a grid that it has met before. */
function reachableGoals(board) {
  let positions = new Map([['', []]]);
  for (const _ of squaresOf(board)) {
    const longer = [...positions.values()].flatMap((moves) =>
      squaresOf(board).flatMap((square) => (moves.includes(square) ? [] : [[...moves, square]])),
    );
    positions = new Map(longer.map((moves) => [gridAfter(board, moves).join(''), moves]));
  }
  return new Set(positions.keys());
}

/** Plain backtracking, which remembers its dead ends. */
function canBeFinished(puzzle, moves) {
  const neighbours = squaresOf(puzzle).map((square) => neighboursOf(puzzle, square));
  const dead = new Set();
  const goesOn = (empty) => {
    if (empty.length === 0) return true;
    if (dead.has(empty.join())) return false;
    dead.add(empty.join());
    const fits = (square) =>
      neighbours[square].filter((one) => empty.includes(one)).length % 4 === puzzle.goal[square] - 1;
    return empty.some((square) => fits(square) && goesOn(empty.filter((one) => one !== square)));
  };
  return goesOn(squaresOf(puzzle).filter((square) => !moves.includes(square)));
}

describe('against brute force', () => {
  it.each([0, 1])('decides all 65,536 goals of 2x4 at level %i', (level) => {
    const board = { rows: 2, cols: 4, level };
    const solved = range(4 ** 8).flatMap((number) => {
      const puzzle = { ...board, goal: digits(number.toString(4).padStart(8, '0')).map((digit) => digit + 1) };
      const found = finish({ puzzle, moves: [], aside: [] }, [], plenty());
      if (found === 'impossible') return [];
      return [wins(puzzle, found) ? puzzle.goal.join('') : `a wrong order for ${puzzle.goal}`];
    });
    expect(solved).toEqual([...reachableGoals(board)].sort());
    if (level === 0) expect(solved).toHaveLength(686);
  });

  it('agrees on positions in mid-game, both ways', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.nat(3), fc.string(), fc.integer({ min: 2, max: 7 }), (level, seed, count) => {
        const { puzzle } = deal({ rows: 4, cols: 4, level }, seededChance(seed));
        const moves = plausibleMoves(puzzle, count, seed);
        const found = finish({ puzzle, moves, aside: [] }, [], plenty());
        outcomes.add(found === 'impossible');
        expect(found !== 'impossible' && wins(puzzle, found)).toBe(canBeFinished(puzzle, moves));
      }),
      { numRuns: 200 },
    );
    expect(outcomes.size).toBe(2);
  });
});

describe('a goal without its order', () => {
  it('is solved at any size and level', () => {
    fc.assert(
      fc.property(boards, fc.string(), (board, seed) => {
        const { puzzle } = deal(board, seededChance(seed));
        expect(wins(puzzle, examine(puzzle).order)).toBe(true);
      }),
    );
  });

  it.each([
    ['41331421', { kind: 'too-high', square: 0 }],
    ['22322232', { kind: 'no-one' }],
    ['31223211', { kind: 'sum' }],
    ['22412232', { kind: 'no-order' }],
  ])('%s is refused as %o', (goal, flaw) => {
    expect(examine({ rows: 2, cols: 4, level: 0, goal: digits(goal) })).toEqual({ flaw });
  });

  it('is undecided, not impossible, when the budget runs out', () => {
    const { puzzle } = deal({ rows: 10, cols: 10, level: 2 }, seededChance('short'));
    expect(finish({ puzzle, moves: [], aside: [] }, [], { steps: 100 })).toBe('undecided');
  });
});
