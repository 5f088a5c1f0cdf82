import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { squaresOf } from '../../../../src/games/wbrain/rules/board.ts';
import { withoutClues } from '../../../../src/games/wbrain/rules/clues.ts';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { isSolved, positionOf } from '../../../../src/games/wbrain/rules/state.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { finish } from '../../../../src/games/wbrain/solver/finish.ts';
import { seededChance, shuffled } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';
import {
  adviceFor,
  aside,
  ask,
  boards,
  canFinish,
  digits,
  followHints,
  plausibleMoves,
  SMALL,
  send,
  smallBoards,
  smallGame,
} from '../support.ts';

const EXPLAIN = { kind: 'explain' };
const check = (state) => send(state, { kind: 'check', advice: adviceFor(state) });

describe('following hints wins', () => {
  it.each([0, 1, 2, 3])('at every length of side of level %i', (level) => {
    for (const rows of range(9).map((side) => side + 2)) {
      const state = start({ kind: 'dealt', board: { rows, cols: 12 - rows, level }, seed: 'every' });
      send(state, ...plausibleMoves(state.puzzle, 3, 'size'));
      followHints(state);
      expect(isSolved(state), `${rows} rows`).toBe(true);
    }
  });

  it('from any moves and marks, with clues or without', () => {
    const mess = fc.record({
      careful: fc.nat(40),
      careless: fc.nat(100),
      marks: fc.array(fc.nat(30), { maxLength: 4 }),
    });
    fc.assert(
      fc.property(boards, fc.string(), fc.boolean(), mess, (board, seed, addsClues, { careful, careless, marks }) => {
        const state = start({ kind: 'dealt', board, seed, addsClues });
        send(state, ...marks.map(aside), ...plausibleMoves(state.puzzle, careful, seed));
        send(state, ...shuffled(seededChance(`${seed}!`), squaresOf(board)).slice(0, careless));
        expect(followHints(state).filter(({ kind }) => kind === 'wrongMove').length).toBeLessThanOrEqual(1);
      }),
      { numRuns: 30 },
    );
  }, 60_000);

  it('with a reason for every step, where there are clues', () => {
    fc.assert(
      fc.property(boards, fc.string(), (board, seed) => {
        const findings = followHints(start({ kind: 'dealt', board, seed, addsClues: true }));
        expect(findings.filter(({ kind }) => kind !== 'deduced' && kind !== 'playOut')).toEqual([]);
      }),
      { numRuns: 12 },
    );
  });
});

describe('against every order', () => {
  it('the move that is named lost the game, and the squares that are lit prove it', () => {
    let proofs = 0;
    fc.assert(
      fc.property(smallBoards, fc.string(), fc.boolean(), (board, seed, addsClues) => {
        const state = start({ kind: 'dealt', board, seed, addsClues });
        const moves = plausibleMoves(state.puzzle, board.rows * board.cols - 1, seed);
        send(state, ...moves);
        const plain = withoutClues(state.puzzle);
        const after = (count, puzzle = plain) => ({ puzzle, moves: moves.slice(0, count), aside: [] });
        const { kind, move, verdict, proof, lostBy } = ask(state);
        expect(kind === 'wrongMove').toBe(!canFinish(after(moves.length, state.puzzle)));
        if (kind !== 'wrongMove') return;

        const judged = verdict === 'lost' ? plain : state.puzzle;
        expect([canFinish(after(move, judged)), canFinish(after(move + 1, judged))]).toEqual([true, false]);
        if (lostBy !== undefined)
          expect([canFinish(after(lostBy)), canFinish(after(lostBy + 1))]).toEqual([true, false]);
        if (proof.length === 0) return;
        proofs++;
        expect(canFinish(after(move + 1, judged), proof)).toBe(false);
      }),
      { numRuns: 120 },
    );
    expect(proofs).toBeGreaterThan(20);
  }, 60_000);

  it('the mark that is named is the first wrong one', () => {
    fc.assert(
      fc.property(smallBoards, fc.string(), fc.boolean(), fc.nat(5), (board, seed, addsClues, sound) => {
        const state = start({ kind: 'dealt', board, seed, addsClues });
        const lastFirst = state.orders[0].toReversed();
        const marks = [
          ...lastFirst.slice(0, sound),
          ...shuffled(seededChance(seed), lastFirst.slice(sound)).slice(0, 2),
        ];
        send(state, ...marks.map(aside));
        const firstWrong = marks.find((_, at) => !canFinish({ ...positionOf(state), aside: marks.slice(0, at + 1) }));
        const { kind, square } = ask(state);
        expect(kind === 'wrongMark' ? square : undefined).toBe(firstWrong);
      }),
      { numRuns: 60 },
    );
  });
});

describe('a hint', () => {
  it('says where, why and what in three taps', () => {
    const state = smallGame();
    expect(ask(state)).toMatchObject({ kind: 'deduced', technique: 'nowOrNever', square: 0, evidence: [0, 1, 4] });
    const shown = range(3).map(() => {
      const now = state.hint.shown;
      send(state, EXPLAIN);
      return now;
    });
    expect([shown, state.hinted]).toEqual([['where', 'why', 'move'], true]);
  });

  it('keeps to the techniques that the journey has taught', () => {
    expect(followHints(start({ kind: 'journey', board: 16 })).filter(({ action }) => action === 'aside')).toEqual([]);
  });

  it('falls back on the search, also off the order that it holds', () => {
    for (const level of [1, 2, 3]) {
      const state = start({ kind: 'dealt', board: { rows: 8, cols: 8, level }, seed: 'own way' });
      const another = finish(positionOf(state), [], { steps: 1e8 });
      send(state, ...another.slice(0, 20));
      expect(finish(positionOf(state), state.orders, { steps: 0 })).toBe('undecided');
      const kinds = followHints(state).map(({ kind }) => kind);
      expect(kinds).toContain('searched');
      expect(kinds).not.toContain('wrongMove');
    }
  });

  it('takes back no more than it must, with the marks made since', () => {
    const state = smallGame();
    send(state, 3, aside(7), 0, 1, aside(4), 6);
    expect(ask(state)).toEqual({ kind: 'wrongMove', move: 2, verdict: 'lost', proof: [1] });
    send(state, { kind: 'takeBack' });
    expect(positionOf(state)).toMatchObject({ moves: [3, 0], aside: [7] });
    expect(state).toMatchObject({ undos: 2, hinted: true, hint: null });
  });

  it('finds an order for a goal that came with none', () => {
    const state = start({ kind: 'given', puzzle: SMALL, order: null });
    send(state, 1);
    followHints(state);
    expect(isSolved(state)).toBe(true);
  });

  it('offers nothing where there is no order', () => {
    const state = start({ kind: 'given', puzzle: { ...SMALL, goal: digits('31223211') }, order: null });
    expect(ask(state)).toEqual({ kind: 'noOrder', isProved: true });
  });

  it('is dropped if play has gone on, or if its order does not win', () => {
    const state = smallGame();
    const advice = adviceFor(state);
    send(state, 1, { kind: 'advise', advice });
    send(state, { kind: 'advise', advice: { ...adviceFor(state), order: [1, 0, 2, 3, 4, 5, 6, 7] } });
    expect(state).toMatchObject({ hint: null, hinted: false });
  });

  it('keeps the order that made the goal', () => {
    const state = start({ kind: 'dealt', board: { rows: 6, cols: 6, level: 3 }, seed: 'keep' });
    const [dealt] = state.orders;
    send(state, ...plausibleMoves(state.puzzle, 5, 'keep'));
    followHints(state);
    expect(state.orders).toEqual([expect.any(Array), dealt]);
  });
});

describe('a check', () => {
  it('is wanted at a dead end, and names the losing move without counting as a hint', () => {
    const state = smallGame();
    send(state, 0, 1);
    expect(statusOf(state).wantsCheck).toBe(false);
    send(state, 2, 3, 4, 5, 6, 7);
    expect(statusOf(state).wantsCheck).toBe(true);
    check(state);
    expect(statusOf(state)).toMatchObject({
      hint: { finding: { move: 1 }, shown: 'where' },
      flagged: [1, 3, 4, 5],
      marks: [],
      wantsCheck: false,
    });
  });

  it('under Warn me flags a losing move whose own square comes out right, and no sound move', () => {
    const state = start({
      kind: 'given',
      puzzle: { rows: 3, cols: 4, level: 0, goal: digits('233131121332') },
      order: null,
    });
    send(state, { kind: 'aids', aids: { warn: true, timer: true, scores: true } }, 6);
    expect([statusOf(state).wantsCheck, check(state), state.hint]).toEqual([true, [], null]);
    send(state, { kind: 'undo' }, 5);
    expect(statusOf(state).flagged).toEqual([]);
    expect(check(state)).toEqual(['warned']);
    expect(state.hint.finding).toMatchObject({ move: 0, verdict: 'lost' });
  });
});
