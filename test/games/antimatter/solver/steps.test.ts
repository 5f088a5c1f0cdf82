import { expect, it } from 'vitest';
import { squares } from '../../../../src/games/antimatter/rules/chamber.ts';
import { squaresMarked } from '../../../../src/games/antimatter/rules/marks.ts';
import { allRays, fits } from '../../../../src/games/antimatter/rules/rays.ts';
import { TECHNIQUES } from '../../../../src/games/antimatter/rules/techniques.ts';
import { positionOf } from '../../../../src/games/antimatter/solver/position.ts';
import { nextStep } from '../../../../src/games/antimatter/solver/steps.ts';
import { exampleOf } from '../../../../src/games/antimatter/view/examples.ts';
import { below, happens, pick, seededChance, shuffled } from '../../../../src/lib/chance.ts';
import { everyLayout } from '../support.ts';

const SIZE = 5;
const STEPS_EACH = 60;
const LAYOUTS = [1, 2, 3, 4].map((atomCount) => [...everyLayout(SIZE, atomCount)]);

/** Some rays of a layout, and some true knowledge of it. */
function anyPosition(chance) {
  const all = pick(chance, LAYOUTS);
  const hidden = pick(chance, all);
  const rays = shuffled(chance, allRays(hidden)).slice(0, 1 + below(chance, 6));
  const odds = pick(chance, [0, 0.3, 0.6, 0.95]);
  const atoms = hidden.atoms.filter(() => happens(chance, 0.2));
  const empty = squares(SIZE).filter((square) => !hidden.atoms.includes(square) && happens(chance, odds));
  return { all, evidence: { size: SIZE, atomCount: hidden.atoms.length, rays }, known: { atoms, empty } };
}

function holds({ atoms, empty }, layout) {
  return (
    atoms.every((square) => layout.atoms.includes(square)) && !empty.some((square) => layout.atoms.includes(square))
  );
}

it.each(TECHNIQUES)(
  '%s holds in every layout that has what was known and gives the rays that it cites',
  (technique) => {
    const chance = seededChance(technique);
    for (let steps = 0; steps < STEPS_EACH; ) {
      const { all, evidence, known } = anyPosition(chance);
      const step = nextStep(positionOf(evidence, known), [technique]);
      if (!step) continue;
      steps++;
      const against = all.find((layout) => holds(known, layout) && !holds(step, layout) && fits(layout, step.rays));
      expect(against, JSON.stringify({ evidence, known, step })).toBeUndefined();
      expect(step.atoms.length + step.empty.length).toBeGreaterThan(0);
    }
  },
);

it.each(TECHNIQUES)('the help pictures a true case of %s', (technique) => {
  const { layout, rays, marks, step } = exampleOf(technique);
  const known = { atoms: [], empty: squaresMarked(marks, 'empty') };
  expect(holds(known, layout)).toBe(true);
  expect(nextStep(positionOf({ size: SIZE, atomCount: layout.atoms.length, rays }, known), [technique])).toEqual(step);
});
