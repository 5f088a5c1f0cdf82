import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { restore } from '../../../src/contract/restore.ts';
import { game } from '../../../src/games/atomino/game.ts';
import { preview } from '../../../src/games/atomino/rules/actions.ts';
import { freeHands, isBonded, LINKS, linksFrom } from '../../../src/games/atomino/rules/board.ts';
import { groupsOf, isComplete } from '../../../src/games/atomino/rules/bonds.ts';
import { ignore, pieces, square, stateOf, table } from './support.ts';

const BUTTONS = ['rotate', 'undo', 'redo', 'acceptExtra', 'giveUpExtra', 'nextLevel', 'restartLevel', 'hint'];

const setups = fc.record({
  role: fc.constant('game'),
  mode: fc.constantFrom('a', 'b', 'zen', 'journey', 'extra'),
  number: fc.integer({ min: 1, max: 5 }),
  level: fc.integer({ min: 1, max: 30 }),
  seed: fc.string(),
});
const placings = fc.oneof(
  fc.integer({ min: 0, max: 55 }),
  // Crowding the middle makes for more bonds and exchanges.
  fc.tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 3, max: 5 })).map((place) => square(...place)),
);
const steps = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: placings.map((place) => ({ kind: 'place', square: place })) },
    { weight: 3, arbitrary: fc.constantFrom(...BUTTONS, 'rotate', 'rotate').map((kind) => ({ kind })) },
    { weight: 1, arbitrary: fc.integer({ min: 1, max: 120 }) },
  ),
  { minLength: 30, maxLength: 120 },
);

/** A step is an input, or a number of ticks. */
function take(state, step, hear = ignore) {
  if (typeof step !== 'number') game.apply(state, step, hear);
  else for (let count = 0; count < step && game.clock.runs(state); count++) game.clock.tick(state, hear);
}

const reopen = (state, version = game.save.version) =>
  restore(game.save, { version, state: JSON.parse(JSON.stringify(state)) });
const zen = (deal) => game.start({ role: 'game', mode: 'zen', seed: 'abc', deal: pieces(deal) });
const place = (state, row, column) => take(state, { kind: 'place', square: square(row, column) });

describe('whatever the player does', () => {
  test('bonds are mutual and within each valence, and no complete molecule stays', () => {
    const property = fc.property(setups, steps, (setup, all) => {
      const state = game.start(setup);
      for (const step of all) {
        take(state, step);
        const { board } = state.history.present;
        const back = (link) => linksFrom(link.to).find((other) => other.to === link.from);
        expect(LINKS.every((link) => isBonded(board, link) === isBonded(board, back(link)))).toBe(true);
        expect(board.every((content) => freeHands(content) >= 0)).toBe(true);
        expect(groupsOf(board).some(isComplete)).toBe(false);
      }
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('the preview changes nothing, and equals the move', () => {
    const property = fc.property(setups, steps, (setup, all) => {
      const state = game.start(setup);
      for (const step of all) {
        const before = JSON.stringify(state.history.present);
        const shown = step.kind === 'place' ? preview(state.history.present, step.square) : null;
        expect(JSON.stringify(state.history.present)).toBe(before);
        const cues = [];
        take(state, step, (cue) => cues.push(cue));
        expect(cues.some((cue) => cue.kind === 'moved')).toBe(shown !== null);
        if (shown) expect(JSON.stringify(state.history.present.board)).toBe(JSON.stringify(shown.board));
      }
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('saving and restoring at any tick changes nothing', () => {
    const property = fc.property(setups, steps, fc.nat(29), (setup, all, moment) => {
      const straight = game.start(setup);
      for (const step of all.slice(0, moment)) take(straight, step);
      const resumed = reopen(straight).state;
      for (const step of all.slice(moment)) {
        take(straight, step);
        take(resumed, step);
      }
      expect(reopen(resumed).state).toEqual(straight);
    });
    fc.assert(property, { numRuns: 60 });
  });
});

describe('a save', () => {
  test('comes back the same from the offer of an Extra Round, the round, and the end of a level', () => {
    const { position, chain, press } = table('a');
    const state = stateOf(position);
    const ways = {
      offer: () => chain(12),
      extra: () => press('acceptExtra'),
      cleared: () => {
        position.board = position.board.map(() => 'empty');
        chain(2);
      },
    };
    for (const [phase, reach] of Object.entries(ways)) {
      reach();
      expect(position.phase).toBe(phase);
      expect(reopen(state).state).toEqual(state);
    }
  });

  test('outlives its level, even with walls too cramped for an Extra Round', () => {
    const saved = game.start({ role: 'game', mode: 'a', seed: 'abc' });
    Object.assign(saved.history.present, { phase: 'offer', offerTicksLeft: 1 }).board.fill('block', 2);
    const { state } = reopen(saved);
    take(state, { kind: 'acceptExtra' });
    take(state, 1);
    place(state, 1, 1);
    expect(game.status(state)).toMatchObject({ phase: 'playing', atoms: 1 });
  });

  const withSquare = (content) => (position) => position.board.splice(0, 1, content);
  test.each([
    ['a one-sided bond', withSquare({ valence: 2, bonds: 4, screwed: false })],
    ['a bond off the board', withSquare({ valence: 2, bonds: 1, screwed: false })],
    ['a board cut in two', (position) => position.board.fill('block', 7, 14)],
    ['no room for a molecule', (position) => position.board.fill('block', 1)],
    ['a short board', (position) => position.board.pop()],
    ['an empty pit', (position) => position.pit.pop()],
    ['a level past the last', (position) => Object.assign(position.stage, { level: 31 })],
    ['a puzzle with no solution', (position) => Object.assign(position, { mode: 'journey', stage: null })],
    ['levels in mode B', (position) => Object.assign(position, { mode: 'b' })],
  ])('with %s is refused', (_, damage) => {
    const state = game.start({ role: 'game', mode: 'a', seed: 'abc' });
    damage(state.history.present);
    expect(reopen(state)).toEqual({ refusal: 'damaged' });
  });
});

describe('Zen', () => {
  test('undo takes back the atom, the score and the pit, and redo changes nothing', () => {
    const state = zen('113');
    place(state, 4, 4);
    const half = structuredClone(state.history.present);
    take(state, { kind: 'rotate' });
    place(state, 4, 5);
    const whole = structuredClone(state.history.present);
    take(state, { kind: 'undo' });
    expect(state.history.present).toEqual(half);
    take(state, { kind: 'redo' });
    expect(state.history.present).toEqual(whole);
    expect(game.status(state)).toMatchObject({ score: 24, clock: 'none', ending: null, extraSize: null });
  });

  test('has undo, which a game against the clock has not', () => {
    const state = game.start({ role: 'game', mode: 'b', seed: 'abc' });
    place(state, 4, 4);
    take(state, { kind: 'undo' });
    expect(game.status(state)).toMatchObject({ atoms: 1, canUndo: false });
  });
});

test.each(['a', 'b'])('a lost game of mode %s goes into the table of that mode', (mode) => {
  const state = game.start({ role: 'game', mode, seed: 'abc' });
  state.history.present.score = 123;
  take(state, 10_000);
  expect(game.status(state)).toMatchObject({ ending: { results: [{ table: mode, value: 123 }] } });
});

describe('a save of the first release', () => {
  function released(setup) {
    const { role, outset, history } = game.start({ role: 'game', seed: 'abc', ...setup });
    if (history.present.stage) history.present.stage.tally = undefined;
    return { role, outset, history, demo: null };
  }

  test('of a lesson goes on as Zen, with its board and its undo', () => {
    const lesson = { ...released({ mode: 'zen', deal: pieces('112212J') }), role: 'lesson', outset: undefined };
    const { state } = reopen(lesson, 1);
    place(state, 1, 1);
    place(state, 1, 2);
    expect(game.status(state)).toMatchObject({ showing: 'game', mode: 'zen', score: 24, canUndo: true });
  });

  test('of a level earns one star and no best, as nothing is known of its play', () => {
    const saved = released({ mode: 'a' });
    Object.assign(saved.history.present, { pit: [1, 1] }).stage.left = 1;
    const { state } = reopen(saved, 1);
    place(state, 1, 1);
    place(state, 1, 2);
    expect(game.status(state).award).toEqual({ mode: 'a', board: 1, stars: 1 });
  });
});

test.each([
  ['b', true],
  ['zen', false],
])('aborting mode %s ends it with its score: %s', (mode, ends) => {
  const state = game.start({ role: 'game', mode, seed: 'abc' });
  place(state, 4, 4);
  take(state, { kind: 'abort' });
  expect(game.status(state)).toMatchObject({ ending: ends ? { results: [{ value: 10 }] } : null });
});

test('the demo plays until it loses, and leaves nothing to save or enter', () => {
  const state = game.start({ role: 'demo', seed: 'abc' });
  place(state, 4, 4);
  expect([game.clock.runs(state), game.status(state).atoms]).toEqual([true, 0]);
  take(state, 200);
  expect(game.status(state)).toMatchObject({ showing: 'demo', moves: 7, begun: false });
  Object.assign(state.history.present, { pit: pieces('444444'), ticksSinceDrop: 999 });
  take(state, 1);
  expect(game.status(state)).toMatchObject({ showing: 'demo', phase: 'lost', ending: null });
  expect(game.clock.runs(state)).toBe(false);
});
