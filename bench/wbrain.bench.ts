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
import { withClues } from '../src/games/wbrain/rules/clues.ts';
import { decisionOf, type Finding } from '../src/games/wbrain/rules/hint.ts';
import type { Position } from '../src/games/wbrain/rules/tally.ts';
import { TECHNIQUES } from '../src/games/wbrain/rules/techniques.ts';
import { advise, examine } from '../src/games/wbrain/solver/searches.ts';
import { below, type Chance, pick, seededChance } from '../src/lib/chance.ts';
import { range } from '../src/lib/numbers.ts';
import { type Figure, percentile } from './support/figures.ts';
import { processorMs } from './support/processor-time.ts';

const SIDE = 10;
const GOALS = 100;
const TIMINGS = 2;
const MOST_SOUND_MOVES = 60;
const MOST_GUESSED_MOVES = 40;
const HINT_MS = 200;
const DEAL_MS = 200;
/** So many of the goals are played through by hints alone. */
const PLAYED_THROUGH = 10;

export const method =
  `In Node, ${GOALS} seeded ${SIDE}x${SIDE} goals at each level, each first solved without its order, as for a link. ` +
  `A sound position is 1 to ${MOST_SOUND_MOVES} moves along one winning order while the hint holds only another. ` +
  `A guessed one is 1 to ${MOST_GUESSED_MOVES} random moves, each of which gives its own square the right value. ` +
  `Each goal is also given clues and guessed at, and ${PLAYED_THROUGH} are played through by hints, with clues and without. ` +
  `A time is processor time, the least of ${TIMINGS} runs.`;

interface Trial {
  finding: Finding;
  time: number;
}

function leastMs(work: () => unknown): number {
  return Math.min(...range(TIMINGS).map(() => processorMs(work)));
}

function ask(puzzle: Puzzle, moves: Square[], order: Square[]): Trial {
  const request = { position: { puzzle, moves, aside: [] }, orders: [order], techniques: TECHNIQUES };
  return { finding: advise(request).finding, time: leastMs(() => advise(request)) };
}

function playThrough(puzzle: Puzzle, order: Square[]): Trial[] {
  const position: Position = { puzzle, moves: [], aside: [] };
  const request = { position, orders: [order], techniques: TECHNIQUES };
  return squaresOf(puzzle).map(() => {
    const { finding } = advise(request);
    const time = processorMs(() => advise(request));
    const decision = decisionOf(finding);
    if (decision) position[decision.action === 'play' ? 'moves' : 'aside'].push(decision.square);
    return { finding, time };
  });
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

function share(trials: Trial[], counts: (finding: Finding) => boolean): number {
  return (100 * trials.filter(({ finding }) => counts(finding)).length) / trials.length;
}

const hasReason = ({ kind }: Finding): boolean => kind === 'deduced';
const goesOn = ({ kind }: Finding): boolean => kind === 'deduced' || kind === 'searched';
const namesLoss = (finding: Finding): boolean => finding.kind === 'wrongMove' && finding.verdict === 'lost';
const hasProof = (finding: Finding): boolean => finding.kind === 'wrongMove' && finding.proof.length > 0;

function measureLevel(level: number): Figure[] {
  const chance = seededChance(`level ${level}`);
  const sound: Trial[] = [];
  const guessed: Trial[] = [];
  const guessedOnClues: Trial[] = [];
  const played = { plain: [] as Trial[], clued: [] as Trial[] };
  const dealTimes: number[] = [];
  const clueCounts: number[] = [];
  for (let dealt = 0; dealt < GOALS; dealt++) {
    const { puzzle, order } = deal({ rows: SIDE, cols: SIDE, level }, chance);
    const verdict = examine(puzzle);
    const moves = order.slice(0, 1 + below(chance, MOST_SOUND_MOVES));
    if ('order' in verdict && verdict.order) sound.push(ask(puzzle, moves, verdict.order));
    const guesses = guess(puzzle, chance);
    guessed.push(ask(puzzle, guesses, order));

    const clued = withClues(puzzle, order);
    dealTimes.push(leastMs(() => withClues(puzzle, order)));
    clueCounts.push(clued.clues?.filter((clue) => clue !== null).length ?? 0);
    guessedOnClues.push(ask(clued, guesses, order));
    if (dealt >= PLAYED_THROUGH) continue;
    played.plain.push(...playThrough(puzzle, order));
    played.clued.push(...playThrough(clued, order));
  }
  const times = [...sound, ...guessed, ...guessedOnClues].map(({ time }) => time);
  const reasonTimes = played.clued.map(({ time }) => time);
  const lost = guessed.filter(({ finding }) => namesLoss(finding));
  const figures: Figure[] = [
    { name: 'no-guess board, 95th percentile', value: percentile(dealTimes, 95), unit: 'ms', atMost: DEAL_MS },
    { name: 'no-guess board, median clues', value: percentile(clueCounts, 50), unit: '' },
    { name: 'hints with a reason, no-guess', value: share(played.clued, hasReason), unit: '%', atLeast: 100 },
    { name: 'hints with a reason, no clues', value: share(played.plain, hasReason), unit: '%' },
    { name: 'sound no-guess hint, 95th percentile', value: percentile(reasonTimes, 95), unit: 'ms', atMost: HINT_MS },
    { name: 'goals solved without their order', value: (100 * sound.length) / GOALS, unit: '%', atLeast: 98 },
    { name: 'sound positions, goes on', value: share(sound, goesOn), unit: '%', atLeast: 95 },
    { name: 'guessed positions, goes on', value: share(guessed, goesOn), unit: '%' },
    { name: 'guessed positions, losing move named', value: share(guessed, namesLoss), unit: '%' },
    { name: 'named losses, proof lit', value: share(lost, hasProof), unit: '%' },
    { name: 'hint, median', value: percentile(times, 50), unit: 'ms' },
    { name: 'hint, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: HINT_MS },
    { name: 'hint, slowest', value: Math.max(...times), unit: 'ms', atMost: HINT_MS },
  ];
  return figures.map((figure) => ({ ...figure, name: `level ${level}: ${figure.name}` }));
}

export function measure(): Figure[] {
  return range(TOP_LEVEL + 1).flatMap(measureLevel);
}
