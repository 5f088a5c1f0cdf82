// The working week's brightest moments, for the benchmark of flashes.
import { game } from '../../src/games/invaders/game.ts';
import { FIELD } from '../../src/games/invaders/rules/field.ts';
import { UPGRADES } from '../../src/games/invaders/rules/names.ts';
import type { WeekState } from '../../src/games/invaders/rules/state.ts';
import { fitInside } from '../../src/lib/geometry.ts';
import { range } from '../../src/lib/numbers.ts';
import { NEVER, weekAt } from '../../test/games/invaders/stage.ts';
import type { Scene } from '../flashes/scenes.ts';

const WINDOW = { x: 0, y: 0, width: 1280, height: 720 };

/** With every upgrade, coffee, and fire held. */
function barrage(name: string, palette: string, level: number, prepare = (_: WeekState) => {}): Scene {
  const state = Object.assign(weekAt(level, { upgrades: UPGRADES, withBunkers: true }), {
    coffeeTicks: NEVER,
    bombIn: 0,
  });
  prepare(state);
  game.apply(state, { kind: 'fire', held: true }, () => {});
  const step: Scene['step'] = (_frame, emit) => {
    for (const _ of range(2)) if (game.clock?.runs(state)) game.clock.tick(state, emit);
  };
  const look = { field: fitInside(WINDOW, FIELD.width, FIELD.height), palette };
  return { name: `Desk Invaders: ${name}, ${palette}`, game, state, look, step, moves: true, scale: 1 / 2 };
}

export const WEEK_SCENES: Scene[] = ['colour', 'mono'].flatMap((palette) => [
  barrage('All hands under rapid fire', palette, 19),
  barrage('the Shredder under rapid fire', palette, 16, ({ boss }) => boss?.healths.fill(0, 0, 2)),
  barrage('the Computer’s end', palette, 20, ({ boss }) => boss?.healths.fill(0, 0, 4).fill(8, 4)),
]);
