import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { squaresMarked } from '../../../../src/games/antimatter/rules/marks.ts';
import { allRays, fits, rayAt, shoot } from '../../../../src/games/antimatter/rules/rays.ts';
import { statusOf } from '../../../../src/games/antimatter/rules/status.ts';
import { moveFor } from '../../../../src/games/antimatter/screen/hints.ts';
import { evidenceOf } from '../../../../src/games/antimatter/screen/lighting.ts';
import { deal } from '../../../../src/games/antimatter/solver/deal.ts';
import { board, drawn, everyLayout, followHints, hintFor, journeyState, layoutsOf, named, play } from '../support.ts';

const guess = (squares) => ({ kind: 'mark', squares, mark: 'guess' });
const fire = (entrance) => ({ kind: 'fire', entrance });

function claimOf(hint, guesses) {
  if (hint.kind === 'step') return hint.step;
  if (hint.kind === 'empty') return { atoms: [], empty: hint.squares };
  if (hint.kind === 'mistake' && guesses.includes(hint.square)) return { atoms: [], empty: [hint.square] };
  return { atoms: ['atom', 'mistake'].includes(hint.kind) ? [hint.square] : [], empty: [] };
}

describe('a hint', () => {
  const layout = drawn('......', '..o...', '......', '....o.', '.o....', '......');

  it('names a ray to fire when nothing is known', () => {
    expect(hintFor(board(layout)).kind).toBe('fire');
  });

  it('points out a wrong mark first, with the ray that it spoils', () => {
    const state = board(layout);
    const entrance = named(6, 'Top 2');
    play(state, fire(entrance), guess([1]));
    expect(hintFor(state)).toMatchObject({ kind: 'mistake', square: 1, ray: shoot(layout, entrance) });
  });

  it('points out a wrong note', () => {
    const state = journeyState(24);
    const [square] = state.layout.atoms;
    play(state, { kind: 'mark', squares: [square], mark: 'empty' });
    expect(hintFor(state)).toMatchObject({ kind: 'mistake', square });
  });

  it('offers the easiest technique, and goes on from what is marked', () => {
    const state = board(drawn('o.....', '......', 'o.....', '......', 'o.....', '......'));
    play(state, fire(named(6, 'Top 4')), { kind: 'mark', squares: [2, 3], mark: 'empty' });
    expect(hintFor(state).step).toMatchObject({ technique: 'entrance', empty: [4, 32, 33, 34] });
    play(state, moveFor(hintFor(state)));
    expect(hintFor(state).step).toMatchObject({ technique: 'trace', empty: [9, 27] });
  });

  it('is true, and is proved by what it lights with the sound marks, whatever the player has marked', () => {
    const all = [...everyLayout(5, 3)];
    const kinds = new Set();
    const games = layoutsOf(5, 3).chain((hidden) =>
      fc.tuple(
        fc.constant(hidden),
        fc.shuffledSubarray(allRays(hidden), { maxLength: 8 }),
        fc.nat(6),
        fc.oneof(fc.constant({ atoms: [] }), layoutsOf(5, 0, 2)),
        fc.constantFrom('guess', 'empty'),
      ),
    );
    fc.assert(
      fc.property(games, ([hidden, rays, followed, { atoms: squares }, mark]) => {
        const state = board(hidden);
        play(state, ...rays.map(({ entrance }) => fire(entrance)));
        for (let steps = 0; steps < followed && hintFor(state).kind === 'step'; steps++) {
          play(state, moveFor(hintFor(state)));
        }
        play(state, { kind: 'mark', squares, mark });
        const hint = hintFor(state);
        kinds.add(hint.kind);

        const fitting = all.filter((one) => fits(one, rays));
        const marked = (kind) => squaresMarked(state.marks.present, kind);
        const soundGuesses = marked('guess').filter((square) => fitting.every(({ atoms }) => atoms.includes(square)));
        const soundNotes = marked('empty').filter((square) => !fitting.some(({ atoms }) => atoms.includes(square)));
        const lit = evidenceOf(hint, statusOf(state));
        const possible = all.filter(
          (one) =>
            soundGuesses.every((square) => one.atoms.includes(square)) &&
            !soundNotes.some((square) => one.atoms.includes(square)) &&
            fits(one, lit),
        );
        const claim = claimOf(hint, marked('guess'));
        expect(claim.atoms.filter((square) => !possible.every(({ atoms }) => atoms.includes(square)))).toEqual([]);
        expect(claim.empty.filter((square) => possible.some(({ atoms }) => atoms.includes(square)))).toEqual([]);
        if (hint.kind === 'contradiction') {
          expect(possible.some(({ atoms }) => marked('guess').every((square) => atoms.includes(square)))).toBe(false);
        }
        if (hint.kind === 'fire') expect(rayAt(rays, hint.entrance)).toBeUndefined();
      }),
      { numRuns: 300, seed: 14 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining(['step', 'mistake', 'fire', 'done']));
  });

  it.each([
    [6, 3, true],
    [6, 8, false],
    [8, 4, true],
    [10, 6, false],
    [14, 4, true],
  ])('leads to every atom at size %i with %i atoms, fair: %s', (size, atomCount, fair) => {
    const state = board(deal({ size, atomCount, seed: 'follow', fair }));
    followHints(state);
    expect(statusOf(state).verdict.found).toHaveLength(atomCount);
  });

  it('leads there from Set all too', () => {
    const state = board(layout);
    play(state, { kind: 'setAll' });
    followHints(state);
    expect(statusOf(state).verdict.found).toEqual(layout.atoms);
  });

  it('offers a choice between layouts that no ray tells apart', () => {
    const state = board(drawn('......', '.o..o.', '..o...', '......', '.o..o.', '......'), 'set');
    expect(followHints(state).map(({ kind }) => kind)).toContain('choice');
    expect(statusOf(state).verdict.missed).toEqual([]);
  });

  it('takes back a guess that belongs to another of those layouts', () => {
    const state = board(drawn('......', '.o..o.', '..o...', '......', '.o..o.', '......'), 'set');
    play(state, { kind: 'setAll' });
    expect(followHints(state).map(({ kind }) => kind)).toContain('surplus');
    expect(statusOf(state).verdict.missed).toEqual([]);
  });
});
