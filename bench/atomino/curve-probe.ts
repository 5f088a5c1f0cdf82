import { LEVELS } from '../../src/games/atomino/rules/levels.ts';
import { at, range } from '../../src/lib/numbers.ts';
import { type Figure, median } from '../support/figures.ts';
import { trial } from './trial.ts';

const SEEDS = range(200).map((index) => `bench ${index}`);
/** Seconds for a move: a practised player, and a newcomer. */
const PACES = [1.5, 2.5];

/** At a newcomer's pace. */
const SMOOTH = { pace: 2.5, greatestFall: 25, level: 20, leastRate: 50 };

function rateOf(level: number, pace: number): number {
  const phases = SEEDS.map((seed) => trial({ mode: 'a', level, seed }, pace).position.phase);
  return (100 * phases.filter((phase) => phase === 'cleared' || phase === 'won').length) / SEEDS.length;
}

function levelFigures(pace: number): Figure[] {
  const rates = LEVELS.map((_, index) => rateOf(index + 1, pace));
  const figures = rates.map(
    (value, index): Figure => ({
      name: `level ${index + 1} finished, a move every ${pace} s`,
      value,
      unit: '%',
      ...(pace === SMOOTH.pace && index + 1 === SMOOTH.level && { atLeast: SMOOTH.leastRate }),
    }),
  );
  if (pace !== SMOOTH.pace) return figures;
  const falls = rates.slice(1).map((rate, index) => at(rates, index) - rate);
  const name = `greatest fall from one level to the next, a move every ${pace} s`;
  return [...figures, { name, value: Math.max(...falls), unit: 'points', atMost: SMOOTH.greatestFall }];
}

function endlessFigures(pace: number): Figure[] {
  const trials = SEEDS.map((seed) => trial({ mode: 'b', seed }, pace));
  const name = `mode B, a move every ${pace} s`;
  return [
    { name: `${name}, lasts`, value: median(trials.map((one) => one.seconds)), unit: 's' },
    { name: `${name}, scores`, value: median(trials.map((one) => one.position.score)), unit: 'points' },
    { name: `${name}, earns`, value: median(trials.map((one) => one.extraRounds)), unit: 'Extra Rounds' },
  ];
}

export function probe(): Figure[] {
  return PACES.flatMap((pace) => [...levelFigures(pace), ...endlessFigures(pace)]);
}
