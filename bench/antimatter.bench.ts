import { allMarked } from '../src/games/antimatter/rules/marks.ts';
import { parFor } from '../src/games/antimatter/rules/par.ts';
import { allRays } from '../src/games/antimatter/rules/rays.ts';
import { statusOf } from '../src/games/antimatter/rules/status.ts';
import { GRADES, TECHNIQUES } from '../src/games/antimatter/rules/techniques.ts';
import { deal } from '../src/games/antimatter/solver/deal.ts';
import { dealDeduction } from '../src/games/antimatter/solver/deduce.ts';
import { hint } from '../src/games/antimatter/solver/hint.ts';
import { seededChance, shuffled } from '../src/lib/chance.ts';
import { range } from '../src/lib/numbers.ts';
import { board, deduceBoard, deduceRequest, followHints, hintFor } from '../test/games/antimatter/support.ts';
import type { Samples } from './antimatter/frame-probe.ts';
import { scoreByTechniques } from './antimatter/plain-player.ts';
import { type Figure, median, percentile } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';
import { processorMs } from './support/processor-time.ts';

const DEALS = 200;
const GAMES = 10;
const POSITIONS = 200;
const DEDUCTIONS = { timed: 60, solved: 1000 };
const PAR_GAMES = 100;
const LARGEST = { size: 14, atomCount: 8, fair: true };

export const method =
  `Processor time in Node. Boards: ${DEALS} seeds at each size. Hints, on 14x14 with 8 atoms: every hint of ${GAMES} ` +
  `games played by hints alone, and ${POSITIONS} positions with 1 to 40 random rays fired. Deduce: ` +
  `${DEDUCTIONS.timed} seeds timed at each grade, and ${DEDUCTIONS.solved} boards of every size, atom count and grade ` +
  `played by hints alone. Par: ${PAR_GAMES} games each by a bot that knows only the techniques. Frames: the fastest of ` +
  'many, in Chromium at 780x1688, painted by software.';

function dealing(size: number, atomCount: number, atMost: number): Figure {
  const times = range(DEALS).map((seed) => processorMs(() => deal({ size, atomCount, seed: `${seed}`, fair: true })));
  const name = `fair ${size}x${size} board with ${atomCount} atoms, 95th percentile`;
  return { name, value: percentile(times, 95), unit: 'ms', atMost };
}

/** Plays a board by hints alone, and adds the time of each to `times`. */
function timedHints(state, times: number[]) {
  return followHints(state, () => {
    const found = [];
    times.push(processorMs(() => found.push(hintFor(state))));
    return found[0];
  });
}

function hintedGames(): Figure[] {
  const times: number[] = [];
  const states = range(GAMES).map((seed) => board(deal({ ...LARGEST, seed: `${seed}` })));
  const claims = states
    .flatMap((state) => timedHints(state, times))
    .filter(({ kind }) => !['fire', 'done'].includes(kind));
  const verdicts = states.map((state) => statusOf(state).verdict);
  return [
    { name: 'hint in a hinted game, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: 200 },
    { name: 'hints with a reason in free play, of those that mark', value: reasonedShare(claims), unit: '%' },
    { name: 'atoms missed by hints', value: verdicts.flatMap(({ missed }) => missed).length, unit: 'atoms', atMost: 0 },
    { name: 'score of a hinted game, median', value: median(verdicts.map(({ score }) => score)), unit: 'points' },
  ];
}

function reasonedShare(hints): number {
  return (100 * hints.filter(({ kind }) => kind === 'step').length) / hints.length;
}

function dealingDeductions(): Figure[] {
  return [8, 3].flatMap((atomCount) =>
    GRADES.map((grade) => {
      const request = { size: LARGEST.size, atomCount, grade };
      const times = range(DEDUCTIONS.timed).map((seed) =>
        processorMs(() => dealDeduction({ ...request, seed: `${seed}` })),
      );
      const name = `${grade} Deduce board, 14x14 with ${atomCount} atoms, 95th percentile`;
      return { name, value: percentile(times, 95), unit: 'ms', atMost: 200 };
    }),
  );
}

function solvingDeductions(): Figure[] {
  const largest: number[] = [];
  const states = range(DEDUCTIONS.solved).map((index) => deduceBoard(deduceRequest(index)));
  const hints = states.flatMap((state) => timedHints(state, state.layout.size === LARGEST.size ? largest : []));
  const solved = states.filter((state) => statusOf(state).ending.won && state.takeBacks === 0).length;
  const reasoned = reasonedShare(hints.filter(({ kind }) => kind !== 'done'));
  return [
    { name: 'Deduce boards solved with no undo', value: solved, unit: 'boards', atLeast: DEDUCTIONS.solved },
    { name: 'hints with a reason in Deduce', value: reasoned, unit: '%', atLeast: 100 },
    { name: 'hint in Deduce at 14x14, 95th percentile', value: percentile(largest, 95), unit: 'ms', atMost: 200 },
  ];
}

function makingPar(size: number, atomCount: number): Figure {
  const par = parFor(size, atomCount);
  const scores = range(PAR_GAMES).map((seed) =>
    scoreByTechniques(deal({ size, atomCount, seed: `${seed}`, fair: true })),
  );
  const value = (100 * scores.filter((score) => score <= par).length) / PAR_GAMES;
  return { name: `games at par ${par} or better, ${size}x${size} with ${atomCount} atoms`, value, unit: '%' };
}

function randomPositions(): Figure[] {
  const times = range(POSITIONS).map((index) => {
    const layout = deal({ ...LARGEST, seed: `position ${index}` });
    const rays = shuffled(seededChance(`${index}`), allRays(layout)).slice(0, 1 + (index % 40));
    return processorMs(() =>
      hint({ ...LARGEST, rays, marks: allMarked(LARGEST.size, 'none'), shown: [], techniques: TECHNIQUES }),
    );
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
  const pars = [makingPar(6, 3), makingPar(8, 4), makingPar(10, 6), makingPar(14, 8)];
  return [...searches, ...dealingDeductions(), ...solvingDeductions(), ...pars, ...(await frames())];
}
