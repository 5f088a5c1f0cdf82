import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playLine, stepOf, tableAfter } from '../../../../src/games/atomino/coach/line.ts';
import { shortestWays } from '../../../../src/games/atomino/coach/shortest.ts';
import { reasonsFor } from '../../../../src/games/atomino/coach/techniques.ts';
import { game } from '../../../../src/games/atomino/game.ts';
import { openSquares } from '../../../../src/games/atomino/rules/board.ts';
import { closesAll, movesAt } from '../../../../src/games/atomino/rules/move.ts';
import { journeyPuzzle } from '../../../../src/games/atomino/rules/puzzle.ts';
import { journey, pieces, play, round, send, square } from '../support.ts';

const SEEDED = { seed: 1990 };
const MOST_HINTS = 200;

const strays = fc.array(fc.tuple(fc.nat(55), fc.nat(2)), { maxLength: 6 });
const journeys = fc.integer({ min: 1, max: 40 }).map((number) => () => journey(number));
const rounds = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.string()).map((deal) => () => round(...deal));

function stray(state, steps) {
  const open = openSquares(state.history.present.board);
  for (const [place, turns] of steps) play(state, { square: open[place % open.length], turns });
}

/** Three taps, and then the move that they show. */
function followHint(state) {
  for (const _ of ['where', 'why', 'move']) send(state, 'hint');
  if (state.hint?.shown === 'move') play(state, state.hint.move);
}

test.each([
  ['puzzle', journeys, 80],
  ['dealt round', rounds, 30],
])('following hints finishes any %s from any position', (_, starts, numRuns) => {
  const property = fc.property(starts, strays, (begin, steps) => {
    const state = begin();
    stray(state, steps);
    for (let count = 0; count < MOST_HINTS && !game.status(state).ending; count++) followHint(state);
    expect(game.status(state).ending).toEqual({ won: true, results: [] });
  });
  fc.assert(property, { ...SEEDED, numRuns });
});

test('a hint comes in three taps, outlasts Rotate, and goes with the move', () => {
  const state = journey(19);
  const shown = [1, 2, 3].map(() => {
    send(state, 'hint');
    return state.hint.shown;
  });
  expect(shown).toEqual(['where', 'why', 'move']);
  send(state, 'rotate');
  expect(state.hint).toMatchObject({ technique: 'pair', evidence: [square(3, 2), square(2, 2)] });
  play(state, state.hint.move);
  expect(state.hint).toBeNull();
});

test('where there is no way on, the third tap goes back, and Redo returns', () => {
  const state = journey(10);
  play(state, { square: square(1, 2), turns: 1 }, { square: square(3, 4), turns: 0 });
  send(state, 'hint');
  expect(state.hint).toMatchObject({ kind: 'back', moves: 2 });
  send(state, 'hint');
  send(state, 'hint');
  expect(game.status(state)).toMatchObject({ moves: 0, hint: null, canRedo: true });
});

test('Zen has a hint with a reason at every move, and a game against the clock has none', () => {
  const state = game.start({ role: 'game', mode: 'zen', seed: 'abc', deal: pieces('J') });
  const techniques = new Set();
  for (let moves = 1; moves <= 60; moves++) {
    for (const _ of ['where', 'why', 'move']) send(state, 'hint');
    expect(state.hint.evidence).not.toEqual([]);
    techniques.add(state.hint.technique);
    play(state, state.hint.move);
    expect(state.history.present.moves).toBe(moves);
  }
  expect([...techniques]).toEqual(expect.arrayContaining(['grow', 'close']));

  const race = game.start({ role: 'game', mode: 'b', seed: 'abc' });
  send(race, 'hint');
  expect(race.hint).toBeNull();
});

test.each([
  [
    1,
    0,
    'room',
    [
      [1, 1],
      [1, 3],
      [3, 1],
      [3, 3],
    ],
  ],
  [3, 0, 'rescue', [[3, 4]]],
  [6, 1, 'park', [[1, 3]]],
  [9, 0, 'rotate', [[2, 2]]],
  [
    17,
    0,
    'pair',
    [
      [2, 2],
      [1, 2],
    ],
  ],
  [
    25,
    0,
    'chain',
    [
      [2, 2],
      [2, 1],
      [1, 2],
    ],
  ],
  [
    28,
    0,
    'hold',
    [
      [1, 1],
      [2, 1],
    ],
  ],
  [33, 0, 'inward', [[2, 2]]],
  [33, 1, 'outward', [[1, 3]]],
])('in puzzle %i, move %i is explained by %s', (number, index, technique, evidence) => {
  const puzzle = journeyPuzzle(number);
  const reasons = reasonsFor(playLine(puzzle, puzzle.solution).slice(index));
  expect(reasons).toContainEqual({ technique, evidence: evidence.map((place) => square(...place)) });
});

/** Tries every move, with no memory and no short cut. */
function allWays(table, length) {
  if (table.pit.length === 0) return [];
  const moves = openSquares(table.board).flatMap((place) => movesAt(table.board, place, table.pit[0]));
  return moves.flatMap((move) => {
    const step = stepOf(table, move);
    if (length === 1) return closesAll(step.outcome) ? [[move]] : [];
    return step.outcome.molecules.length > 0 ? [] : allWays(tableAfter(step), length - 1).map((way) => [move, ...way]);
  });
}

test('the search misses no way that brute force finds', () => {
  const property = fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(3), strays, (number, sound, steps) => {
    const state = journey(number);
    play(state, ...state.puzzle.solution.slice(0, -1).slice(0, sound));
    stray(state, steps.slice(0, 1));
    const { present } = state.history;
    fc.pre(present.phase === 'playing');
    const found = [1, 2, 3].map((length) => allWays(present, length)).find((ways) => ways.length > 0);
    expect(shortestWays(present, 3)).toEqual(found ?? []);
  });
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});
