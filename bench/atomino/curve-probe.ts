import { LEVELS } from '../../src/games/atomino/rules/levels.ts';
import { range } from '../../src/lib/numbers.ts';
import { type Figure, median } from '../support/figures.ts';
import { trial } from './trial.ts';

const SEEDS = range(20).map((index) => `bench ${index}`);
/** Seconds for a move: a practised player, and a newcomer. */
const PACES = [1.5, 2.5];

function levelFigure(level: number, pace: number): Figure {
  const phases = SEEDS.map((seed) => trial({ mode: 'a', level, seed }, pace).position.phase);
  const finished = phases.filter((phase) => phase === 'cleared' || phase === 'won').length;
  return { name: `level ${level} finished, a move every ${pace} s`, value: (100 * finished) / SEEDS.length, unit: '%' };
}

function endlessFigures(pace: number): Figure[] {
  const trials = SEEDS.map((seed) => trial({ mode: 'b', seed }, pace));
  const name = `mode B, a move every ${pace} s`;
  return [
    { name: `${name}, lasts`, value: median(trials.map((one) => one.seconds)), unit: 's' },
    { name: `${name}, earns`, value: median(trials.map((one) => one.extraRounds)), unit: 'Extra Rounds' },
  ];
}

export function probe(): Figure[] {
  return PACES.flatMap((pace) => [...LEVELS.map((_, index) => levelFigure(index + 1, pace)), ...endlessFigures(pace)]);
}
