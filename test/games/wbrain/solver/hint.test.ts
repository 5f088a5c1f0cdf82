import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { squaresOf } from '../../../../src/games/wbrain/rules/board.ts';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { isSolved, movesOf } from '../../../../src/games/wbrain/rules/state.ts';
import { advise } from '../../../../src/games/wbrain/solver/advise.ts';
import { finish } from '../../../../src/games/wbrain/solver/finish.ts';
import { seededChance, shuffled } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { boards, digits, plausibleMoves, SMALL, send, smallGame } from '../support.ts';

const adviceFor = (state) => advise({ puzzle: state.puzzle, moves: movesOf(state), orders: state.orders });

function ask(state) {
  send(state, { kind: 'advise', advice: adviceFor(state) });
  return state.hint;
}

/** One step back at most, and then every hint is a move. */
function followHints(state) {
  if (!isSolved(state) && ask(state).kind === 'back') send(state, { kind: 'take-back' });
  for (const _ of range(state.puzzle.goal.length - movesOf(state).length)) send(state, ask(state).square);
}

describe('following hints wins', () => {
  const sides = range(9).map((side) => side + 2);

  it.each([0, 1, 2, 3])('at every size of level %i', (level) => {
    for (const rows of sides) {
      for (const cols of sides.filter((side) => side * rows >= 8)) {
        const state = start({ kind: 'dealt', board: { rows, cols, level }, seed: 'every' });
        send(state, ...plausibleMoves(state.puzzle, 3, 'size'));
        followHints(state);
        expect(isSolved(state), `${rows}x${cols}`).toBe(true);
      }
    }
  });

  it('from any position', () => {
    fc.assert(
      fc.property(boards, fc.string(), fc.nat(40), fc.nat(100), (board, seed, careful, careless) => {
        const state = start({ kind: 'dealt', board, seed });
        send(state, ...plausibleMoves(state.puzzle, careful, seed));
        send(state, ...shuffled(seededChance(`${seed}!`), squaresOf(board)).slice(0, careless));
        followHints(state);
        expect(isSolved(state)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a hint', () => {
  it('goes on from a sound position that is not on the order it holds', () => {
    for (const level of [1, 2, 3]) {
      const state = start({ kind: 'dealt', board: { rows: 8, cols: 8, level }, seed: 'own way' });
      const another = finish(state.puzzle, [], [], { steps: 1e8 });
      const moves = another.slice(0, 20);
      expect(finish(state.puzzle, moves, state.orders, { steps: 0 })).toBe('undecided');
      send(state, ...moves);
      expect(ask(state).kind).toBe('play');
    }
  });

  it('takes back no more than it must, and says that it has a proof', () => {
    const state = smallGame();
    send(state, 3, 0, 1, 7);
    expect(ask(state)).toEqual({ kind: 'back', count: 2, hopeless: true });
    send(state, { kind: 'take-back' });
    expect(movesOf(state)).toEqual([3, 0]);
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
    expect(ask(state)).toEqual({ kind: 'none', hopeless: true });
  });

  it('is dropped if play has gone on, or if its order does not win', () => {
    const state = smallGame();
    const advice = adviceFor(state);
    send(state, 1, { kind: 'advise', advice });
    send(state, {
      kind: 'advise',
      advice: { ...advice, moves: [1], order: [1, 0, 2, 3, 4, 5, 6, 7], hopeless: false },
    });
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
