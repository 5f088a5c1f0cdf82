import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { squaresOf } from '../../../../src/games/wbrain/rules/board.ts';
import { STAGES } from '../../../../src/games/wbrain/rules/lesson.ts';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { gridOf, movesOf, stateSchema } from '../../../../src/games/wbrain/rules/state.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { boards, SMALL, SMALL_ORDER, send, smallGame } from '../support.ts';

const [UNDO, REDO, RETRY] = [{ kind: 'undo' }, { kind: 'redo' }, { kind: 'retry' }];
const aids = (changes) => ({ kind: 'aids', aids: { warn: false, timer: true, scores: true, ...changes } });
const inputs = fc.array(fc.oneof({ weight: 5, arbitrary: fc.nat(30) }, fc.constantFrom(UNDO, REDO, RETRY)), {
  size: 'medium',
});

describe('play', () => {
  it('does nothing on a filled square, or off the board', () => {
    const state = smallGame();
    send(state, 0);
    const before = structuredClone(state);
    expect(send(state, 0, 8, -1)).toEqual(['refused', 'refused', 'refused']);
    expect(state).toEqual(before);
  });

  it('announces a win, and then stands still', () => {
    const state = smallGame();
    expect(send(state, ...SMALL_ORDER).at(-1)).toBe('solved');
    expect(send(state, UNDO, RETRY)).toEqual([]);
    expect(statusOf(state)).toMatchObject({ ending: { won: true }, solved: true, flagged: [] });
  });

  it('shows which squares differ in a full grid, which is no win', () => {
    const state = smallGame();
    expect(send(state, ...squaresOf(SMALL)).at(-1)).toBe('missed');
    expect(gridOf(state).join('')).toBe('33322221');
    expect(statusOf(state)).toMatchObject({ ending: null, flagged: [1, 3, 4, 5] });
  });

  it('undoes all the way back, and counts only what it undid', () => {
    const state = smallGame();
    send(state, 0, 1, 2, UNDO, UNDO, UNDO, UNDO);
    expect(statusOf(state)).toMatchObject({ moves: [], undos: 3, begun: true });
  });

  it('is unchanged by undo and then redo', () => {
    fc.assert(
      fc.property(boards, inputs, (board, played) => {
        const state = start({ kind: 'dealt', board, seed: 'undo' });
        send(state, ...played, 0);
        const before = structuredClone(state);
        send(state, UNDO, REDO);
        expect({ ...state, undos: before.undos }).toEqual(before);
      }),
    );
  });

  it('keeps the goal, the clock and the undos on Retry', () => {
    const state = smallGame();
    send(state, 0, 1, 2, UNDO);
    state.seconds = 40;
    send(state, RETRY, RETRY);
    expect(statusOf(state)).toMatchObject({ puzzle: SMALL, moves: [], seconds: 40, undos: 2, canRedo: true });
  });
});

describe('Warn me', () => {
  it('is silent until it is switched on', () => {
    const state = smallGame();
    expect(send(state, 4)).toEqual(['played']);
    expect(statusOf(state)).toMatchObject({ flagged: [], marks: [] });
  });

  it('flags a wrong move at once, and no right one', () => {
    const state = smallGame();
    expect(send(state, aids({ warn: true }), 3, 4)).toEqual(['played', 'played', 'warned']);
    expect(statusOf(state).flagged).toEqual([0, 4, 5]);
  });

  it('marks a game for good, even after one look', () => {
    const state = smallGame();
    send(state, 0, aids({ warn: true }), aids({}), ...SMALL_ORDER);
    expect(statusOf(state).ending.results.map((result) => result.marks)).toEqual([['warned'], ['warned']]);
  });
});

describe('records', () => {
  it.each([
    [{}, ['2x4-0-time', '2x4-0-undos']],
    [{ timer: false }, ['2x4-0-undos']],
    [{ scores: false }, []],
  ])('with %o are %o', (changes, tables) => {
    const state = smallGame();
    send(state, aids(changes), ...SMALL_ORDER);
    expect(statusOf(state).ending.results.flatMap((result) => result.table ?? [])).toEqual(tables);
  });
});

describe('the lesson', () => {
  it('starts at 2x4, and takes only the move that it points to', () => {
    const state = start({ kind: 'lesson', stage: 0 });
    expect(statusOf(state)).toMatchObject({ puzzle: SMALL, guided: 0 });
    send(state, 3, { kind: 'next-stage' }, 0);
    expect(statusOf(state)).toMatchObject({ stage: 0, moves: [0], guided: 5 });
  });

  it('runs through every level, and sets no record', () => {
    const state = start({ kind: 'lesson', stage: 0 });
    const levels = new Set();
    for (const { order } of STAGES) {
      expect(statusOf(state).ending).toBeNull();
      levels.add(state.puzzle.level);
      send(state, ...order, { kind: 'next-stage' });
    }
    expect([...levels]).toEqual([0, 1, 2, 3]);
    expect(statusOf(state)).toMatchObject({ ending: { results: [] } });
  });
});

describe('a save', () => {
  it('restores the game exactly', () => {
    fc.assert(
      fc.property(boards, inputs, (board, played) => {
        const state = start({ kind: 'dealt', board, seed: 'save' });
        send(state, ...played);
        expect(v.parse(stateSchema, JSON.parse(JSON.stringify(state)))).toEqual(state);
      }),
    );
  });

  it('drops the hint on show', () => {
    const state = smallGame();
    send(state, 0);
    const restored = v.parse(stateSchema, { ...state, hint: { kind: 'play', square: 99 } });
    expect([restored.hint, movesOf(restored)]).toEqual([null, [0]]);
  });

  it.each([
    ['a goal of the wrong length', { puzzle: { ...SMALL, rows: 3 } }],
    ['a level that does not exist', { puzzle: { ...SMALL, level: 4 } }],
    ['a square played twice', { history: { past: [null, 1], present: 2, future: [1] } }],
    ['a move off the board', { history: { past: [null], present: 8, future: [] } }],
    ['no empty grid to go back to', { history: { past: [], present: 1, future: [] } }],
    ['an order that does not win', { orders: [squaresOf(SMALL)] }],
    ['another board than its lesson has', { stage: 1 }],
  ])('is refused with %s', (_, damage) => {
    expect(v.safeParse(stateSchema, { ...smallGame(), ...damage }).success).toBe(false);
  });
});
