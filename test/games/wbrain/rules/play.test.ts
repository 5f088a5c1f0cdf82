import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { squaresOf } from '../../../../src/games/wbrain/rules/board.ts';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { gridOf, movesOf, save, stateSchema } from '../../../../src/games/wbrain/rules/state.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { aside, boards, SMALL, SMALL_ORDER, send, smallGame } from '../support.ts';

const [UNDO, REDO, RETRY] = [{ kind: 'undo' }, { kind: 'redo' }, { kind: 'retry' }];
const PLAY_OUT = { kind: 'playOut' };
const aids = (changes) => ({ kind: 'aids', aids: { warn: false, timer: true, scores: true, ...changes } });
const inputs = fc.array(
  fc.oneof({ weight: 5, arbitrary: fc.nat(30) }, fc.nat(30).map(aside), fc.constantFrom(UNDO, REDO, RETRY)),
  {
    size: 'medium',
  },
);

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
  it('with No guessing have tables of their own', () => {
    const state = start({ kind: 'given', puzzle: SMALL, order: SMALL_ORDER, addsClues: true });
    send(state, ...SMALL_ORDER);
    expect(statusOf(state).ending.results.map(({ table }) => table)).toEqual(['2x4-0-clues-time', '2x4-0-clues-undos']);
  });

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

describe('Set aside', () => {
  it('keeps its order, is rubbed out by a second tap, and gives way to a move', () => {
    const state = smallGame();
    expect(send(state, aside(7), aside(1), aside(4), aside(1))).toEqual([
      'setAside',
      'setAside',
      'setAside',
      'rubbedOut',
    ]);
    expect(statusOf(state).aside).toEqual([7, 4]);
    expect(send(state, 7, aside(7))).toEqual(['played', 'refused']);
    expect(statusOf(state).aside).toEqual([4]);
  });

  it('shows needs from the first mark on, one less beside it', () => {
    const state = smallGame();
    expect(statusOf(state).needs).toEqual(Array(8).fill(null));
    send(state, aside(7), aside(5));
    expect(statusOf(state).needs).toEqual([2, 3, 2, 1, 3, null, 3, null]);
  });

  it('is played out last first, and only when the rest is done', () => {
    const state = smallGame();
    expect(send(state, aside(7), aside(1), aside(6), PLAY_OUT)).toHaveLength(3);
    expect(send(state, ...SMALL_ORDER.slice(0, 5), PLAY_OUT).slice(-2)).toEqual(['playedOut', 'solved']);
    expect(movesOf(state)).toEqual(SMALL_ORDER);
  });

  it('is undone and redone for free', () => {
    const state = smallGame();
    send(state, aside(7), aside(1), UNDO, UNDO, REDO);
    expect(statusOf(state)).toMatchObject({ aside: [7], undos: 0 });
  });
});

describe('the bookmark', () => {
  const [BOOKMARK, BACK] = [{ kind: 'bookmark' }, { kind: 'toBookmark' }];

  it('brings back moves and marks as one undo, as often as it is asked', () => {
    const state = smallGame();
    send(state, 0, aside(7), BOOKMARK, 1, aside(7), aside(2), 3);
    expect(statusOf(state).tried).toEqual([1, 7, 2, 3]);
    send(state, BACK, BACK, 5, BACK);
    expect(statusOf(state)).toMatchObject({ moves: [0], aside: [7], undos: 2, tried: [] });
  });

  it('goes when its line is kept, or its own place is undone', () => {
    const [kept, undone] = [smallGame(), smallGame()];
    send(kept, BOOKMARK, 0, BOOKMARK, BACK);
    send(undone, 0, BOOKMARK, UNDO);
    expect([statusOf(kept), statusOf(undone)]).toMatchObject([{ moves: [0], tried: null }, { tried: null }]);
  });
});

describe('a save', () => {
  it('restores the game exactly', () => {
    fc.assert(
      fc.property(boards, fc.boolean(), inputs, (board, addsClues, played) => {
        const state = start({ kind: 'dealt', board, seed: 'save', addsClues });
        send(state, 1, { kind: 'bookmark' }, ...played);
        expect(v.parse(stateSchema, JSON.parse(JSON.stringify(state)))).toEqual(state);
      }),
    );
  });

  it('of a lesson in version 1 goes on as an ordinary goal', () => {
    const lesson = {
      puzzle: SMALL,
      orders: [SMALL_ORDER],
      history: { past: [null, 0], present: 5, future: [] },
      seconds: 0,
      undos: 0,
      aids: { warn: false, timer: true, scores: true },
      hinted: false,
      warned: false,
      hint: null,
      stage: 0,
    };
    const { state } = restore(save, { version: 1, state: lesson });
    expect(send(state, ...SMALL_ORDER.slice(2)).at(-1)).toBe('solved');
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
    ['a mark on a filled square', { history: { past: [null, 1], present: { aside: 1 }, future: [] } }],
    ['a bookmark ahead of the game', { bookmark: 1 }],
    ['a clue that its goal rules out', { puzzle: { ...SMALL, clues: [1, ...Array(7).fill(null)] } }],
    ['a board that the journey does not have', { journey: 49 }],
  ])('is refused with %s', (_, damage) => {
    expect(v.safeParse(stateSchema, { ...smallGame(), ...damage }).success).toBe(false);
  });
});
