import { describe, expect, test } from 'vitest';
import { playLine } from '../../../../src/games/atomino/coach/line.ts';
import { shortestWays } from '../../../../src/games/atomino/coach/shortest.ts';
import { reasonsFor } from '../../../../src/games/atomino/coach/techniques.ts';
import { game } from '../../../../src/games/atomino/game.ts';
import { atomCount, isAtom, openSquares } from '../../../../src/games/atomino/rules/board.ts';
import { chapterOf, GUIDED, JOURNEY, TAUGHT } from '../../../../src/games/atomino/rules/journey.ts';
import { dealtPuzzle, journeyPuzzle } from '../../../../src/games/atomino/rules/puzzle.ts';
import { texts as de } from '../../../../src/games/atomino/text/de.ts';
import { texts as en } from '../../../../src/games/atomino/text/en.ts';
import { fingerprint } from '../../../../src/lib/chance.ts';
import { journey, play, round, send, square } from '../support.ts';

const NUMBERS = JOURNEY.map((_, index) => index + 1);
const move = (row, column, turns = 0) => ({ square: square(row, column), turns });

test('the 40 puzzles never change', () => {
  expect(JOURNEY).toHaveLength(40);
  expect(fingerprint(JSON.stringify(NUMBERS.map(journeyPuzzle)))).toMatchInlineSnapshot(`"h4chxk-kspqhm"`);
});

describe.each(NUMBERS)('puzzle %i', (number) => {
  const puzzle = journeyPuzzle(number);
  const par = puzzle.solution.length;

  test('is closed in its stated moves, for three stars', () => {
    const state = journey(number);
    play(state, ...puzzle.solution);
    expect(game.status(state)).toMatchObject({
      atoms: 0,
      moves: par,
      puzzle: { par },
      ending: { won: true, results: [] },
      award: { mode: 'journey', board: number, stars: 3 },
    });
  });

  test('has no shorter way, and none as short without the idea of its chapter', () => {
    const taught = TAUGHT[chapterOf(number)];
    const ways = shortestWays(puzzle, par);
    expect(ways).toContainEqual(puzzle.solution);
    for (const way of ways) {
      const line = playLine(puzzle, way);
      const used = line.map((_, index) => reasonsFor(line.slice(index), taught)[0].technique);
      expect(way).toHaveLength(par);
      expect(used.filter((technique) => taught.includes(technique))).not.toEqual([]);
    }
  });
});

test.each(GUIDED)('puzzle %i shows each move, with a sentence in each language', (number) => {
  const state = journey(number);
  const { solution } = state.puzzle;
  for (const next of solution) {
    send(state, 'hint');
    expect(state.hint).toMatchObject({ kind: 'guide', move: next });
    play(state, next);
  }
  expect(game.status(state).award.stars).toBe(3);
  for (const { coach } of [en, de]) expect(coach.guides[number]).toHaveLength(solution.length);
});

describe('a puzzle', () => {
  test('stops when a molecule closes without the rest, until that is undone', () => {
    const state = journey(9);
    play(state, move(1, 2), move(2, 1));
    expect(game.status(state)).toMatchObject({ phase: 'split', moves: 1, ending: null });
    send(state, 'undo');
    play(state, ...state.puzzle.solution);
    expect(game.status(state)).toMatchObject({ moves: 2, award: { stars: 3 } });
  });

  test('stops when its atoms run out', () => {
    const state = journey(1);
    play(state, move(2, 2), move(2, 1), move(1, 1), move(3, 3));
    expect(game.status(state)).toMatchObject({ phase: 'spent', pit: [], moves: 3 });
  });

  test('earns two stars over par, and one with a hint, also one that was undone', () => {
    const slow = journey(1);
    play(slow, move(2, 2), move(1, 2), move(2, 1), move(2, 3));
    expect(game.status(slow).award.stars).toBe(2);

    const hinted = journey(2);
    play(hinted, move(1, 1));
    send(hinted, 'hint');
    send(hinted, 'undo');
    play(hinted, ...hinted.puzzle.solution);
    expect(game.status(hinted).award.stars).toBe(1);
  });

  test('cannot be undone once it is closed', () => {
    const state = journey(1);
    play(state, ...state.puzzle.solution);
    send(state, 'undo');
    expect(game.status(state).phase).toBe('won');
  });

  test('is undone to its opening, however long it has gone on', () => {
    const state = round(1, 'abc');
    const opening = structuredClone(state.history.present);
    while (state.history.present.moves < 130) {
      const { moves } = state.history.present;
      for (const place of openSquares(opening.board)) {
        play(state, { square: place, turns: 0 });
        if (state.history.present.phase !== 'playing') state.history.present = state.history.past.pop();
      }
      expect(state.history.present.moves).toBeGreaterThan(moves);
    }
    while (game.status(state).canUndo) send(state, 'undo');
    expect(state.history.present).toEqual(opening);
  });
});

describe('an Extra Round of its own', () => {
  test.each([1, 2, 3, 4, 5])('of size %i fills its board, and is closed in par', (size) => {
    for (const seed of ['abc', 'def', 'ghi']) {
      const state = round(size, seed);
      expect(atomCount(state.history.present.board)).toBe((size + 2) * (size + 3));
      play(state, ...state.puzzle.solution);
      expect(game.status(state).award).toEqual({ mode: 'extra', board: size, stars: 3 });
    }
  });

  test('keeps its board, its first atom and its par', () => {
    const written = [1, 3, 5].map((size) => {
      const { board, pit, solution } = dealtPuzzle(size, 'abc');
      return [
        board
          .filter(isAtom)
          .map(({ valence }) => valence)
          .join(''),
        pit,
        solution.length,
      ].join(' ');
    });
    expect(written).toMatchInlineSnapshot(`
      [
        "213322313321 1 5",
        "332221332222131212423221132212 3 6",
        "23233241222223333133112313233222321321121232243322432132 4 15",
      ]
    `);
  });
});
