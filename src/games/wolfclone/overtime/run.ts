// A run is one game: each floor is an ordinary level, which the next one replaces in the same state.
import type { Day } from '../../../lib/days.ts';
import { generateFloor } from '../generator/generate.ts';
import { GENERATOR, type Order, ordersAt } from '../generator/orders.ts';
import type { Difficulty } from '../level/format.ts';
import { arenaOf } from '../rules/arena.ts';
import { revealMap } from '../rules/seen.ts';
import { startLevel } from '../rules/start.ts';
import type { State } from '../rules/state.ts';
import { tallyOf } from '../rules/status.ts';
import { PLAYER } from '../rules/tuning.ts';
import { offersOf } from './lift.ts';
import { healthFrom, type Perk } from './perks.ts';
import { pointsOnFloor } from './score.ts';
import type { Run } from './state.ts';

export interface RunSetup {
  seed: string;
  difficulty: Difficulty;
  day?: Day;
  briefing?: boolean;
}

/** The player's two choices in the lift. */
export interface Descent {
  kind: 'descend';
  perk: Perk;
  isRisky: boolean;
}

export function startRun({ seed, difficulty, day, briefing }: RunSetup): State {
  const [order] = ordersAt(seed, 1);
  return {
    ...startLevel({ level: generateFloor(order).level, difficulty, briefing }),
    run: {
      seed,
      generator: GENERATOR,
      day: day ?? null,
      floor: 1,
      isRisky: false,
      perks: [],
      points: 0,
      machines: 0,
      seconds: 0,
    },
  };
}

/** Anything that the lift does not offer is ignored, such as the second of a double tap. */
export function descend(state: State, { perk, isRisky }: Descent): void {
  const offers = offersOf(state);
  if (state.run && offers?.perks.includes(perk)) goDown(state, state.run, perk, offers.floors[isRisky ? 1 : 0]);
}

export function goDown(state: State, run: Run, perk: Perk, order: Order): void {
  const { difficulty, aids } = state;
  const tally = tallyOf(state);
  const next = {
    ...run,
    floor: run.floor + 1,
    isRisky: order.risk !== 'usual',
    perks: [...run.perks, perk],
    points: run.points + pointsOnFloor(state, run),
    machines: run.machines + tally.enemies.found,
    seconds: run.seconds + tally.seconds,
  };
  state.run = next;

  const { health, ammo, weapons, weapon } = state.world.player;
  const rested = Math.min(PLAYER.health, health + healthFrom(state, 'teaBreak'));
  const { level } = generateFloor(order);
  const arrived = startLevel({ level, difficulty, carried: { health: rested, ammo, weapons, weapon } });
  Object.assign(state, arrived, { aids, run: next });
  if (next.perks.includes('plan')) revealMap(arenaOf(state));
}
