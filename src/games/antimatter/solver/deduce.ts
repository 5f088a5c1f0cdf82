import { seededChance, shuffled } from '../../../lib/chance.ts';
import { inOrder, type Layout, squares } from '../rules/chamber.ts';
import { allRays, type Ray } from '../rules/rays.ts';
import { type Grade, type Technique, techniquesUpTo } from '../rules/techniques.ts';
import type { Evidence } from './layouts.ts';
import { positionOf } from './position.ts';
import { reason } from './steps.ts';

/** Rays are dropped by handfuls first, which is quicker. */
const HANDFULS = [8, 3, 1];
/** A hard board has lost up to this many of the rays that Only route would need. */
const WITHHELD = 2;

export interface DeduceRequest {
  size: number;
  atomCount: number;
  seed: string;
  grade: Grade;
}

export interface Deduction {
  layout: Layout;
  rays: Ray[];
}

export function isSolvedBy(hardest: Technique, evidence: Evidence): boolean {
  const position = positionOf(evidence, { atoms: [], empty: [] });
  reason(position, techniquesUpTo(hardest));
  return position.atomsLeft === 0;
}

/**
 * A medium board has just the rays that the techniques up to Only route need. An easy one has one more for each atom.
 * A hard one has fewer, and needs What if or Short chain.
 */
export function dealDeduction({ size, atomCount, seed, grade }: DeduceRequest): Deduction {
  const chance = seededChance(`deduce ${grade} ${seed}`);
  const byRoutes = (rays: Ray[]): boolean => isSolvedBy('route', { size, atomCount, rays });
  const bySupposing = (rays: Ray[]): boolean => isSolvedBy('chain', { size, atomCount, rays });

  for (;;) {
    const layout = { size, atoms: inOrder(shuffled(chance, squares(size)).slice(0, atomCount)) };
    const all = shuffled(chance, allRays(layout));
    if (!byRoutes(all)) continue;
    let rays = thinned(all, byRoutes);
    if (grade === 'easy') rays = [...rays, ...all.filter((ray) => !rays.includes(ray)).slice(0, atomCount)];
    if (grade === 'hard') rays = withheld(rays, bySupposing);
    if (grade === 'hard' && byRoutes(rays)) continue;
    // In the order of their entrances, the numbers on the markers tell nothing.
    return { layout, rays: rays.sort((a, b) => a.entrance - b.entrance) };
  }
}

/** Drops every ray that the rest can do without. */
function thinned(all: Ray[], suffice: (rays: Ray[]) => boolean): Ray[] {
  let kept = all;
  for (const handful of HANDFULS) {
    for (let from = 0; from < kept.length; ) {
      const rest = [...kept.slice(0, from), ...kept.slice(from + handful)];
      if (suffice(rest)) kept = rest;
      else from += handful;
    }
  }
  return kept;
}

function withheld(needed: Ray[], suffice: (rays: Ray[]) => boolean): Ray[] {
  let kept = needed;
  for (const ray of needed) {
    const rest = kept.filter((other) => other !== ray);
    if (needed.length - rest.length <= WITHHELD && suffice(rest)) kept = rest;
  }
  return kept;
}
