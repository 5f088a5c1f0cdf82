import { allRays } from '../src/games/antimatter/rules/rays.ts';
import { isFair } from '../src/games/antimatter/solver/deal.ts';
import { everyLayout } from '../test/games/antimatter/support.ts';
import type { Figure } from './support/figures.ts';

export const method = 'Every layout of 4 atoms on 8x8 is compared by all its rays. The solver then judges each twin.';

export function measure(): Figure[] {
  const byRays = new Map<string, number[][]>();
  for (const layout of everyLayout(8, 4)) {
    const signature = String.fromCharCode(...allRays(layout).map(({ exit }) => exit + 1));
    byRays.set(signature, [...(byRays.get(signature) ?? []), layout.atoms]);
  }
  const shared = [...byRays.values()].filter((layouts) => layouts.length > 1).flat();
  const calledFair = shared.filter((atoms) => isFair({ size: 8, atoms }));
  return [
    { name: 'twins among 635,376 layouts', value: shared.length, unit: 'layouts', atLeast: 4532, atMost: 4532 },
    { name: 'twins that the solver calls fair', value: calledFair.length, unit: 'layouts', atMost: 0 },
  ];
}
