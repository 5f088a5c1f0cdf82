import { game } from '../../src/games/atomino/game.ts';
import { openSquares } from '../../src/games/atomino/rules/board.ts';
import { JOURNEY } from '../../src/games/atomino/rules/journey.ts';
import type { Setup } from '../../src/games/atomino/rules/start.ts';
import { ROUND_WIDTHS } from '../../src/games/atomino/rules/tuning.ts';
import { pick, seededChance } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import { type Figure, milliseconds, percentile } from '../support/figures.ts';

const TRIES = 80;
const MOST_STRAY_MOVES = 4;
const LONGEST_MS = 200;

const ignore = (): void => {};
const fullRound = (index: number): Setup => ({
  role: 'game',
  mode: 'extra',
  number: ROUND_WIDTHS.length,
  seed: `bench ${index}`,
});

/** Off the known solution, where a hint has to search. */
function timeHint(setup: Setup, index: number): number {
  const state = game.start(setup);
  const chance = seededChance(`stray ${index}`);
  for (const _ of range(1 + (index % MOST_STRAY_MOVES))) {
    game.apply(state, { kind: 'place', square: pick(chance, openSquares(state.history.present.board)) }, ignore);
  }
  return milliseconds(() => game.apply(state, { kind: 'hint' }, ignore));
}

function figure(name: string, time: (index: number) => number): Figure {
  return {
    name: `${name}, 95th percentile`,
    value: percentile(range(TRIES).map(time), 95),
    unit: 'ms',
    atMost: LONGEST_MS,
  };
}

export function probe(): Figure[] {
  return [
    figure('dealing a full Extra Round of its own', (index) => milliseconds(() => game.start(fullRound(index)))),
    figure('a hint in it', (index) => timeHint(fullRound(index), index)),
    figure('a hint on the journey', (index) =>
      timeHint({ role: 'game', mode: 'journey', number: 1 + (index % JOURNEY.length) }, index),
    ),
    figure('a hint in Zen', (index) => timeHint({ role: 'game', mode: 'zen', seed: `bench ${index}` }, index)),
  ];
}
