import { allMarked } from '../src/games/antimatter/rules/marks.ts';
import { allRays } from '../src/games/antimatter/rules/rays.ts';
import { statusOf } from '../src/games/antimatter/rules/status.ts';
import { deal } from '../src/games/antimatter/solver/deal.ts';
import { hint } from '../src/games/antimatter/solver/hint.ts';
import { seededChance, shuffled } from '../src/lib/chance.ts';
import { range } from '../src/lib/numbers.ts';
import { board, followHints, hintFor } from '../test/games/antimatter/support.ts';
import type { Samples } from './antimatter/frame-probe.ts';
import { type Figure, median, percentile } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';

const DEALS = 200;
const GAMES = 10;
const POSITIONS = 200;
const LARGEST = { size: 14, atomCount: 8, fair: true };

export const method =
  `Processor time in Node. Boards: ${DEALS} seeds at each size. Hints, on 14x14 with 8 atoms: every hint of ${GAMES} ` +
  `games played by hints alone, and ${POSITIONS} positions with 1 to 40 random rays fired. Frames: the fastest of ` +
  'many, in Chromium at 780x1688, painted by software.';

/** Unlike the clock, it leaves out the time that other programs take. */
function processorMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function dealing(size: number, atomCount: number, atMost: number): Figure {
  const times = range(DEALS).map((seed) => processorMs(() => deal({ size, atomCount, seed: `${seed}`, fair: true })));
  const name = `fair ${size}x${size} board with ${atomCount} atoms, 95th percentile`;
  return { name, value: percentile(times, 95), unit: 'ms', atMost };
}

function hintedGames(): Figure[] {
  const times: number[] = [];
  const verdicts = range(GAMES).map((seed) => {
    const state = board(deal({ ...LARGEST, seed: `${seed}` }));
    followHints(state, () => {
      const found = [];
      times.push(processorMs(() => found.push(hintFor(state))));
      return found[0];
    });
    return statusOf(state).verdict;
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
    return processorMs(() => hint({ ...LARGEST, rays, marks: allMarked(LARGEST.size, 'none') }));
  });
  return [
    { name: 'hint after random rays, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: 200 },
    { name: 'hint after random rays, slowest', value: Math.max(...times), unit: 'ms' },
  ];
}

async function frames(): Promise<Figure[]> {
  const { first, later } = await inChromium<Samples>(new URL('./antimatter/frame-probe.ts', import.meta.url));
  return [
    { name: 'first frame at 14x14', value: Math.min(...first), unit: 'ms' },
    { name: 'later frame at 14x14', value: Math.min(...later), unit: 'ms' },
  ];
}

export async function measure(): Promise<Figure[]> {
  const searches = [dealing(8, 4, 50), dealing(14, 8, 1000), ...hintedGames(), ...randomPositions()];
  return [...searches, ...(await frames())];
}
