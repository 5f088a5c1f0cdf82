import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allRays, fits } from '../../../../src/games/antimatter/rules/rays.ts';
import { deal, isFair } from '../../../../src/games/antimatter/solver/deal.ts';
import { solverFor } from '../../../../src/games/antimatter/solver/layouts.ts';
import { anyLayout, drawn, everyLayout, layoutsOf } from '../support.ts';

const EVERYTHING = { wanted: Infinity, nodes: Infinity };
const sorted = (layouts) => layouts.map(String).sort();

describe('the solver', () => {
  it('finds the same 24 twins as brute force among the 7,140 layouts of 3 atoms on 6x6', () => {
    const layouts = [...everyLayout(6, 3)];
    const signatures = layouts.map((layout) => JSON.stringify(allRays(layout)));
    const counts = new Map();
    for (const signature of signatures) counts.set(signature, (counts.get(signature) ?? 0) + 1);
    const twins = layouts.filter((_, index) => counts.get(signatures[index]) > 1);

    expect(layouts).toHaveLength(7140);
    expect(twins).toHaveLength(24);
    expect(layouts.filter((layout) => !isFair(layout))).toEqual(twins);
  });

  it.each([
    [4, 5],
    [5, 3],
    [5, 4],
  ])('finds just what brute force finds from some of the rays, at size %i with %i atoms', (size, atomCount) => {
    const all = [...everyLayout(size, atomCount)];
    const evidence = layoutsOf(size, atomCount).chain((layout) => fc.shuffledSubarray(allRays(layout)));
    fc.assert(
      fc.property(evidence, (rays) => {
        const { layouts, complete } = solverFor({ size, atomCount, rays })(EVERYTHING);
        expect(complete).toBe(true);
        expect(sorted(layouts)).toEqual(sorted(all.filter((one) => fits(one, rays)).map(({ atoms }) => atoms)));
      }),
      { numRuns: 25 },
    );
  });

  it('finds the hidden layout at every size, and only layouts that fit', () => {
    fc.assert(
      fc.property(anyLayout, (layout) => {
        const { size, atoms } = layout;
        const rays = allRays(layout);
        const { layouts } = solverFor({ size, atomCount: atoms.length, rays })(EVERYTHING);
        expect(layouts).toContainEqual(atoms);
        expect(layouts.every((found) => fits({ size, atoms: found }, rays))).toBe(true);
      }),
    );
  });

  it('keeps to the squares that a query fixes', () => {
    const { layouts } = solverFor({ size: 2, atomCount: 2, rays: [] })({ ...EVERYTHING, atoms: [3], empty: [0] });
    expect(sorted(layouts)).toEqual(['1,3', '2,3']);
  });

  it('claims no proof when it runs out of nodes', () => {
    const layout = deal({ size: 14, atomCount: 8, seed: 'abc', fair: true });
    expect(isFair(layout, 5)).toBe(false);
  });

  it('sees that an atom can hide behind four others', () => {
    expect(isFair(drawn('......', '.o..o.', '..o...', '......', '.o..o.', '......'))).toBe(false);
  });
});

describe('a deal', () => {
  it.each([
    [8, 4, true, [0, 5, 12, 26]],
    [14, 8, true, [2, 18, 38, 44, 70, 77, 95, 145]],
    [6, 8, true, [8, 9, 10, 11, 12, 18, 34, 35]],
    [6, 8, false, [0, 3, 6, 9, 14, 15, 19, 27]],
  ])('keeps the board of a seed at size %i with %i atoms, fair: %s', (size, atomCount, fair, atoms) => {
    expect(deal({ size, atomCount, seed: 'abc', fair })).toEqual({ size, atoms });
  });

  it('is fair at every size and count', () => {
    for (let size = 6; size <= 14; size++) {
      for (let atomCount = 3; atomCount <= 8; atomCount++) {
        const layout = deal({ size, atomCount, seed: 'every', fair: true });
        expect(solverFor({ size, atomCount, rays: allRays(layout) })(EVERYTHING).layouts).toEqual([layout.atoms]);
      }
    }
  });
});
