import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { journeyBoard } from '../../../../src/games/antimatter/rules/journey.ts';
import { strokeOver } from '../../../../src/games/antimatter/rules/marks.ts';
import { parFor } from '../../../../src/games/antimatter/rules/par.ts';
import { guessesOf } from '../../../../src/games/antimatter/rules/play.ts';
import { ABSORBED, fits, kindOf } from '../../../../src/games/antimatter/rules/rays.ts';
import { start } from '../../../../src/games/antimatter/rules/start.ts';
import { firedRays, save, stateSchema } from '../../../../src/games/antimatter/rules/state.ts';
import { statusOf } from '../../../../src/games/antimatter/rules/status.ts';
import { solverFor } from '../../../../src/games/antimatter/solver/layouts.ts';
import { board, deduceBoard, drawn, hintFor, inputsFor, journeyState, layoutsOf, named, play } from '../support.ts';

const LAYOUT = drawn('o.....', '......', '...o..', '......', '......', '....o.');
const fire = (name) => ({ kind: 'fire', entrance: named(6, name) });
const guess = (...squares) => ({ kind: 'mark', squares, mark: 'guess' });
const REVEAL = { kind: 'reveal' };
const UNDO = { kind: 'undo' };
const games = fc.tuple(layoutsOf(6, 3, 5), fc.array(inputsFor(6), { maxLength: 20, size: 'max' }));

function after(...inputs) {
  const state = board(LAYOUT);
  play(state, ...inputs);
  return state;
}

describe('firing', () => {
  it('costs nothing at a used entrance, at either end of its ray', () => {
    const state = after(fire('Top 3'));
    const before = structuredClone(state);
    const cues = play(state, fire('Top 3'), fire('Bottom 2'));
    expect(cues.map(({ kind }) => kind)).toEqual(['recalled', 'recalled']);
    expect(state).toEqual(before);
  });

  it('cannot be undone', () => {
    expect(after(fire('Top 3'), UNDO).fired).toHaveLength(1);
  });

  it('is free study after the reveal, when the marks are fixed', () => {
    const state = after(guess(0), REVEAL);
    const before = structuredClone(state);
    expect(play(state, fire('Top 1'), guess(1), UNDO)).toEqual([
      { kind: 'studied', size: 6, ray: { entrance: 0, exit: ABSORBED } },
    ]);
    expect(state).toEqual(before);
  });
});

describe('marks', () => {
  const toggle = (mark) => ({ kind: 'toggle', square: 1, mark });

  it('toggle, and replace each other', () => {
    expect(after(toggle('guess')).marks.present[1]).toBe('o');
    expect(after(toggle('guess'), toggle('guess')).marks.present[1]).toBe('.');
    expect(after(toggle('guess'), toggle('empty')).marks.present[1]).toBe('x');
  });

  it('are all set and all cleared', () => {
    expect(guessesOf(after({ kind: 'setAll' }))).toHaveLength(36);
    expect(after(guess(3), toggle('empty'), { kind: 'clearAll' }).marks.present).toBe('.'.repeat(36));
  });

  it.each([
    ['on a bare square spares guesses', [2, 0, 1], { squares: [2], mark: 'empty' }],
    ['on a guess paints over guesses', [0, 1, 2, 3], { squares: [0, 2, 3], mark: 'empty' }],
    ['on a note rubs out only notes', [1, 0, 2], { squares: [1], mark: 'none' }],
  ])('a stroke begun %s', (_, painted, stroke) => {
    expect(strokeOver('ox.o', painted)).toEqual(stroke);
  });

  it('are the same after undo then redo', () => {
    fc.assert(
      fc.property(games, ([layout, inputs]) => {
        const state = board(layout);
        play(state, ...inputs);
        fc.pre(statusOf(state).canUndo);
        const before = structuredClone(state);
        play(state, UNDO, { kind: 'redo' });
        expect(state.marks).toEqual(before.marks);
      }),
    );
  });
});

describe('the reveal', () => {
  it('waits while there are more guesses than atoms', () => {
    expect(after(guess(1, 2, 3, 4), REVEAL).phase).toBe('playing');
    expect(after(guess(1, 2, 3), REVEAL).phase).toBe('revealed');
  });

  it('scores 5 for a missed atom, 2 for an exit and 1 for any other ray', () => {
    const state = after(fire('Top 1'), fire('Top 2'), fire('Top 3'), guess(0, 1), REVEAL);
    expect(firedRays(state).map(kindOf)).toEqual(['absorbed', 'reflected', 'exited']);
    expect(statusOf(state)).toMatchObject({
      verdict: { found: [0], missed: [15, 34], wrong: [1], twin: false, score: 14 },
      ending: { won: false, results: [{ table: '6-3', value: 14, best: 'lowest', marks: ['unsolved'] }] },
    });
  });

  it('marks a hinted score', () => {
    expect(statusOf(after({ kind: 'hinted' }, REVEAL)).ending.results[0].marks).toEqual(['unsolved', 'hinted']);
  });

  it('counts a full guess as right if no ray tells it from the layout, but not a part of one', () => {
    const shielded = drawn('......', '.o..o.', '..o...', '......', '.o..o.', '......');
    const verdictOn = (...guesses) => {
      const state = board(shielded, 'set');
      play(state, guess(...guesses), REVEAL);
      return statusOf(state).verdict;
    };
    expect(verdictOn(7, 10, 21, 25, 28)).toMatchObject({ twin: true, missed: [], wrong: [], score: 0 });
    expect(verdictOn(7, 10, 14, 25, 28)).toMatchObject({ twin: false, score: 0 });
    expect(verdictOn(7, 10, 25, 28)).toMatchObject({ twin: false, score: 5 });
    expect(verdictOn(0, 7, 10, 25, 28)).toMatchObject({ twin: false, score: 5 });
  });
});

it('tells nothing apart between two layouts with the same rays so far', () => {
  fc.assert(
    fc.property(games, ([layout, inputs]) => {
      const state = board(layout);
      const cues = play(state, ...inputs);
      const rays = firedRays(state);
      const { layouts } = solverFor({ size: 6, atomCount: layout.atoms.length, rays })({ wanted: 2, nodes: Infinity });
      const atoms = layouts.find((one) => String(one) !== String(layout.atoms));
      fc.pre(atoms !== undefined && fits({ size: 6, atoms }, rays));

      const other = board({ size: 6, atoms });
      expect(play(other, ...inputs)).toEqual(cues);
      expect(statusOf(other)).toEqual(statusOf(state));
      expect(hintFor(other)).toEqual(hintFor(state));
    }),
  );
});

describe('a save', () => {
  it('reads back as it was', () => {
    fc.assert(
      fc.property(games, ([layout, inputs]) => {
        const state = board(layout);
        play(state, ...inputs);
        expect(v.parse(stateSchema, JSON.parse(JSON.stringify(state)))).toEqual(state);
      }),
    );
  });

  it.each([
    ['an atom outside', { layout: { size: 6, atoms: [1, 2, 36] } }],
    ['an atom twice', { layout: { size: 6, atoms: [1, 2, 2] } }],
    ['no such entrance', { fired: [24] }],
    ['both ends of one ray', { fired: [named(6, 'Top 3'), named(6, 'Bottom 2')] }],
    ['marks of another size', { marks: { past: ['.'], present: '.'.repeat(36), future: [] } }],
    ['no such board of the journey', { puzzle: { kind: 'journey', board: 49, takeBacksAllowed: 0 } }],
    ['a shown atom that is not there', { shown: [1] }],
    ['a bookmark of another size', { bookmark: '.' }],
    ['a ray to fire that has no entrance', { waiting: [24] }],
  ])('is refused with %s', (_, damage) => {
    expect(v.is(stateSchema, { ...board(LAYOUT), ...damage })).toBe(false);
  });
});

describe('setting a puzzle', () => {
  it('takes the guesses for atoms, and tries rays on them for nothing', () => {
    const state = start({ kind: 'setting', size: 6 });
    expect(play(state, guess(0), fire('Top 1'), REVEAL).at(-1)).toMatchObject({ ray: { exit: ABSORBED } });
    expect(statusOf(state)).toMatchObject({ phase: 'setting', rays: [], visible: { atoms: [0] } });
  });

  it('keeps the atoms that fit when the chamber changes size', () => {
    const state = start({ kind: 'setting', size: 7 });
    play(state, guess(8, 48), { kind: 'resize', size: 6 });
    expect(statusOf(state).visible).toEqual({ size: 6, atoms: [7] });
    expect(v.is(stateSchema, state)).toBe(true);
  });

  it('is the only time that the size can change', () => {
    expect(after({ kind: 'resize', size: 7 }).layout).toEqual(LAYOUT);
  });
});

describe('a save of version 1', () => {
  const marks = { past: ['.'.repeat(25)], present: `x${'.'.repeat(24)}`, future: [] };
  const lesson = { layout: { size: 5, atoms: [17] }, origin: 'set', lesson: 1, fired: [2], marks, hinted: false };

  it.each(['showing', 'playing'])('of a lesson that was %s goes on as a game that can be won', (phase) => {
    const { state } = restore(save, { version: 1, state: structuredClone({ ...lesson, phase }) });
    expect(state).toMatchObject({ layout: lesson.layout, source: 'set', phase: 'playing', fired: [2], marks });
    play(state, { kind: 'fire', entrance: 18 }, guess(17), REVEAL);
    expect(statusOf(state).ending.won).toBe(true);
  });
});

describe('the bookmark', () => {
  it('brings the marks back in one move, which can be undone', () => {
    const state = after(guess(1), { kind: 'bookmark' }, guess(2), guess(3), fire('Top 3'), { kind: 'return' });
    expect([guessesOf(state), state.fired.length]).toEqual([[1], 1]);
    play(state, UNDO);
    expect(guessesOf(state)).toEqual([1, 2, 3]);
  });

  it('stays for another try', () => {
    const state = after({ kind: 'bookmark' }, guess(2), { kind: 'return' }, guess(3), { kind: 'return' });
    expect(guessesOf(state)).toEqual([]);
  });

  it('can be given up', () => {
    const state = after({ kind: 'bookmark' }, guess(2), { kind: 'keep' }, { kind: 'return' });
    expect(guessesOf(state)).toEqual([2]);
  });
});

it('a ray is ticked off from either end, and only once it is fired', () => {
  const tick = (name) => ({ ...fire(name), kind: 'tick' });
  expect(after(tick('Top 3')).ticked).toEqual([]);
  expect(after(fire('Top 3'), tick('Bottom 2')).ticked).toEqual([named(6, 'Top 3')]);
  expect(after(fire('Top 3'), tick('Bottom 2'), tick('Top 3')).ticked).toEqual([]);
});

it('par grows with the chamber and with the atoms', () => {
  expect([parFor(6, 3), parFor(8, 4), parFor(10, 6), parFor(14, 8)]).toEqual([11, 15, 22, 34]);
});

describe('Deduce', () => {
  const request = { size: 6, atomCount: 3, seed: 'abc', grade: 'medium' };

  it('fires no more rays, but tries them on the guesses', () => {
    const state = deduceBoard(request);
    const fired = [...state.fired];
    const cues = play(state, ...[...Array(24).keys()].map((entrance) => ({ kind: 'fire', entrance })));
    const tried = cues.filter(({ kind }) => kind === 'tried').map(({ ray }) => ray);
    expect(state.fired).toEqual(fired);
    expect(tried.length).toBeGreaterThan(0);
    expect(fits({ size: 6, atoms: [] }, tried)).toBe(true);
  });

  it('has a score table for each grade', () => {
    const state = deduceBoard(request);
    play(state, guess(...state.layout.atoms), REVEAL);
    expect(statusOf(state).ending).toMatchObject({ won: true, results: [{ table: '6-3-medium' }] });
  });
});

describe('a board of the journey', () => {
  function starsAfter(number, ...inputs) {
    const state = journeyState(number);
    play(state, ...inputs, guess(...state.layout.atoms), REVEAL);
    return statusOf(state).award?.stars;
  }

  it('earns three stars, two if too many guesses were taken back, and one with a hint', () => {
    const takenBack = [guess(0), UNDO];
    expect(starsAfter(1)).toBe(3);
    expect(starsAfter(1, ...takenBack)).toBe(2);
    expect(starsAfter(1, { kind: 'hinted' })).toBe(1);
    expect(starsAfter(17, ...takenBack)).toBe(3);
    expect(starsAfter(17, ...takenBack, { kind: 'bookmark' }, guess(0), { kind: 'return' })).toBe(2);
  });

  it('earns nothing, and enters no table, with an atom missed', () => {
    const state = journeyState(1);
    play(state, REVEAL);
    expect(statusOf(state)).toMatchObject({ award: undefined, ending: { won: false, results: [] } });
  });

  it('takes its rays in order', () => {
    const state = start(journeyBoard(1));
    const [first, second] = state.waiting.map((entrance) => ({ kind: 'fire', entrance }));
    expect(play(state, second, first, second).map(({ ray }) => ray.entrance)).toEqual([
      first.entrance,
      second.entrance,
    ]);
  });

  it('keeps its shown atoms marked', () => {
    const state = journeyState(2);
    play(state, { kind: 'clearAll' }, { kind: 'toggle', square: state.shown[0], mark: 'empty' });
    expect([guessesOf(state), state.takeBacks]).toEqual([state.shown, 0]);
  });
});
