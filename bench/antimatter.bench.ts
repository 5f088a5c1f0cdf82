import { seededChance, shuffled } from '../src/engine/chance.ts';
import { range } from '../src/engine/numbers.ts';
import { allMarked } from '../src/games/antimatter/rules/marks.ts';
import { allRays } from '../src/games/antimatter/rules/rays.ts';
import { status } from '../src/games/antimatter/rules/status.ts';
import { deal, isFair } from '../src/games/antimatter/solver/deal.ts';
import { hint } from '../src/games/antimatter/solver/hint.ts';
import { board, everyLayout, followHints, hintFor } from '../test/games/antimatter/support.ts';
import { type Figure, median, milliseconds, percentile } from './support/figures.ts';

const DEALS = 200;
const GAMES = 10;
const POSITIONS = 200;
const LARGEST = { size: 14, atomCount: 8, fair: true };

export const method =
  `In Node. Boards: ${DEALS} seeds at each size. Hints, on 14x14 with 8 atoms: every hint of ${GAMES} games played by ` +
  `hints alone, and ${POSITIONS} positions with 1 to 40 random rays fired. Twins: every layout of 4 atoms on 8x8, by ` +
  'comparing all their rays, and again by the solver.';

function dealing(size: number, atomCount: number, atMost: number): Figure {
  const times = range(DEALS).map((seed) => milliseconds(() => deal({ size, atomCount, seed: `${seed}`, fair: true })));
  const name = `fair ${size}x${size} board with ${atomCount} atoms, 95th percentile`;
  return { name, value: percentile(times, 95), unit: 'ms', atMost };
}

function hintedGames(): Figure[] {
  const times: number[] = [];
  const verdicts = range(GAMES).map((seed) => {
    const state = board(deal({ ...LARGEST, seed: `${seed}` }));
    followHints(state, () => {
      const start = performance.now();
      const found = hintFor(state);
      times.push(performance.now() - start);
      return found;
    });
    return status(state).verdict;
  });
  return [
    { name: 'hint in a hinted game, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: 200 },
    { name: 'atoms missed by hints', value: verdicts.flatMap(({ missed }) => missed).length, unit: 'atoms', atMost: 0 },
    { name: 'score of a hinted game, median', value: median(verdicts.map(({ score }) => score)), unit: 'points' },
  ];
}

function randomPositions(): Figure[] {
  const times = range(POSITIONS).map((index) => {
    const layout = deal({ ...LARGEST, seed: `position ${index}` });
    const rays = shuffled(seededChance(`${index}`), allRays(layout)).slice(0, 1 + (index % 40));
    return milliseconds(() => hint({ ...LARGEST, rays, marks: allMarked(LARGEST.size, 'none') }));
  });
  return [
    { name: 'hint after random rays, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: 200 },
    { name: 'hint after random rays, slowest', value: Math.max(...times), unit: 'ms' },
  ];
}

function twins(): Figure[] {
  const counts = new Map<string, number>();
  let unfair = 0;
  for (const layout of everyLayout(8, 4)) {
    const signature = String.fromCharCode(...allRays(layout).map(({ exit }) => exit + 1));
    counts.set(signature, (counts.get(signature) ?? 0) + 1);
    if (!isFair(layout)) unfair++;
  }
  const shared = [...counts.values()].filter((count) => count > 1).reduce((sum, count) => sum + count, 0);
  const exactly = { unit: 'of 635,376 layouts', atLeast: 4532, atMost: 4532 };
  return [
    { name: 'twins by brute force', value: shared, ...exactly },
    { name: 'twins by the solver', value: unfair, ...exactly },
  ];
}

export function measure(): Figure[] {
  return [dealing(8, 4, 50), dealing(14, 8, 1000), ...hintedGames(), ...randomPositions(), ...twins()];
}
