import {
  deal,
  EMPTY,
  finalValue,
  gridAfter,
  type Puzzle,
  type Square,
  squaresOf,
  TOP_LEVEL,
} from '../src/games/wbrain/rules/board.ts';
import { hintFrom } from '../src/games/wbrain/rules/hint.ts';
import type { Position } from '../src/games/wbrain/solver/advise.ts';
import { advise, examine } from '../src/games/wbrain/solver/searches.ts';
import { below, type Chance, pick, seededChance } from '../src/lib/chance.ts';
import { range } from '../src/lib/numbers.ts';
import { type Figure, percentile } from './support/figures.ts';

const SIDE = 10;
const GOALS = 100;
const TIMINGS = 2;
const MOST_SOUND_MOVES = 60;
const MOST_GUESSED_MOVES = 40;
const HINT_MS = 200;

export const method =
  `In Node, ${GOALS} seeded ${SIDE}x${SIDE} goals at each level, each first solved without its order, as for a link. ` +
  `A sound position is 1 to ${MOST_SOUND_MOVES} moves along one winning order while the hint holds only another. ` +
  `A guessed one is 1 to ${MOST_GUESSED_MOVES} random moves, each of which gives its own square the right value. ` +
  `A hint's time is processor time, the least of ${TIMINGS} runs.`;

interface Trial {
  goesOn: boolean;
  hopeless: boolean;
  time: number;
}

function processorMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function ask(position: Position): Trial {
  const advice = advise(position);
  const time = Math.min(...range(TIMINGS).map(() => processorMs(() => advise(position))));
  return { goesOn: hintFrom(advice).kind === 'play', hopeless: advice.hopeless, time };
}

function guess(puzzle: Puzzle, chance: Chance): Square[] {
  const moves: Square[] = [];
  for (let left = 1 + below(chance, MOST_GUESSED_MOVES); left > 0; left--) {
    const grid = gridAfter(puzzle, moves);
    const fitting = squaresOf(puzzle).filter(
      (square) => grid[square] === EMPTY && finalValue(puzzle, grid, square) === puzzle.goal[square],
    );
    if (fitting.length > 0) moves.push(pick(chance, fitting));
  }
  return moves;
}

function share(trials: Trial[], counts: (trial: Trial) => boolean): number {
  return (100 * trials.filter(counts).length) / trials.length;
}

function measureLevel(level: number): Figure[] {
  const chance = seededChance(`level ${level}`);
  const sound: Trial[] = [];
  const guessed: Trial[] = [];
  for (let dealt = 0; dealt < GOALS; dealt++) {
    const { puzzle, order } = deal({ rows: SIDE, cols: SIDE, level }, chance);
    const verdict = examine(puzzle);
    const moves = order.slice(0, 1 + below(chance, MOST_SOUND_MOVES));
    if ('order' in verdict && verdict.order) sound.push(ask({ puzzle, moves, orders: [verdict.order] }));
    guessed.push(ask({ puzzle, moves: guess(puzzle, chance), orders: [order] }));
  }
  const times = [...sound, ...guessed].map((trial) => trial.time);
  const figures: Figure[] = [
    { name: 'goals solved without their order', value: (100 * sound.length) / GOALS, unit: '%', atLeast: 98 },
    { name: 'sound positions, goes on', value: share(sound, (trial) => trial.goesOn), unit: '%', atLeast: 95 },
    { name: 'guessed positions, goes on', value: share(guessed, (trial) => trial.goesOn), unit: '%' },
    { name: 'guessed positions, proved lost', value: share(guessed, (trial) => trial.hopeless), unit: '%' },
    { name: 'hint, median', value: percentile(times, 50), unit: 'ms' },
    { name: 'hint, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: HINT_MS },
    { name: 'hint, slowest', value: Math.max(...times), unit: 'ms', atMost: HINT_MS },
  ];
  return figures.map((figure) => ({ ...figure, name: `level ${level}: ${figure.name}` }));
}

export function measure(): Figure[] {
  return range(TOP_LEVEL + 1).flatMap(measureLevel);
}
