import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allRays, fits, rayAt, shoot } from '../../../../src/games/antimatter/rules/rays.ts';
import { statusOf } from '../../../../src/games/antimatter/rules/status.ts';
import { deal } from '../../../../src/games/antimatter/solver/deal.ts';
import { board, drawn, everyLayout, followHints, hintFor, layoutsOf, named, play } from '../support.ts';

const guess = (squares) => ({ kind: 'mark', squares, mark: 'guess' });
const fire = (entrance) => ({ kind: 'fire', entrance });

describe('a hint', () => {
  const layout = drawn('......', '..o...', '......', '....o.', '.o....', '......');

  it('names a ray to fire when nothing is known', () => {
    expect(hintFor(board(layout)).kind).toBe('fire');
  });

  it('names a ray that the guesses contradict, even before they are complete', () => {
    const state = board(layout);
    const entrance = named(6, 'Top 2');
    play(state, fire(entrance), guess([1]));
    expect(hintFor(state)).toEqual({ kind: 'contradiction', ray: shoot(layout, entrance) });
  });

  it('names the squares that a ray has shown to be empty', () => {
    const state = board(drawn('o.....', '......', 'o.....', '......', 'o.....', '......'));
    play(state, fire(named(6, 'Top 4')));
    const { kind, squares } = hintFor(state);
    expect(kind).toBe('empty');
    expect(squares).toEqual(expect.arrayContaining([2, 3, 4]));
  });

  it('names an atom once the rays force it', () => {
    const state = board(layout);
    play(state, ...allRays(layout).map(({ entrance }) => fire(entrance)));
    expect(hintFor(state)).toEqual({ kind: 'atom', square: 8 });
  });

  it('holds for every layout that fits the rays fired', () => {
    const all = [...everyLayout(5, 3)];
    const kinds = new Set();
    const games = layoutsOf(5, 3).chain((hidden) =>
      fc.tuple(fc.constant(hidden), fc.shuffledSubarray(allRays(hidden)), layoutsOf(5, 0, 4), fc.boolean()),
    );
    fc.assert(
      fc.property(games, ([hidden, rays, { atoms: guesses }, noted]) => {
        const state = board(hidden);
        play(state, ...rays.map(({ entrance }) => fire(entrance)), guess(guesses));
        const first = hintFor(state);
        if (noted && first.kind === 'empty') play(state, { kind: 'mark', squares: first.squares, mark: 'empty' });
        const hint = hintFor(state);
        const fitting = all.filter((one) => fits(one, rays));
        const withGuesses = all.filter(({ atoms }) => guesses.every((square) => atoms.includes(square)));
        kinds.add(hint.kind);

        if (hint.kind === 'atom') expect(fitting.every(({ atoms }) => atoms.includes(hint.square))).toBe(true);
        if (hint.kind === 'empty') {
          expect(fitting.flatMap(({ atoms }) => atoms).filter((atom) => hint.squares.includes(atom))).toEqual([]);
        }
        if (hint.kind === 'contradiction') expect(withGuesses.some((one) => fits(one, [hint.ray]))).toBe(false);
        if (hint.kind === 'fire') expect(rayAt(rays, hint.entrance)).toBeUndefined();
      }),
      { numRuns: 200 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining(['atom', 'contradiction', 'empty', 'fire']));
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
