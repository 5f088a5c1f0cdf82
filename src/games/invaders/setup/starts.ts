import type { Starts } from '../../../contract/disk.ts';
import type { Origin } from '../../../contract/origin.ts';
import { type Day, weekdayOf } from '../../../lib/days.ts';
import { randomSeed } from '../../../links/link.ts';
import type { Setup } from '../rules/start.ts';
import type { Status } from '../rules/status.ts';
import type { Invaders } from '../types.ts';
import type { Options } from './options.ts';

const PARAMETERS = ['seed', 'bunkers'];
const SATURDAY = 5;

function needsNewGame(options: Options, before: Options, status: Status, origin: Origin): boolean {
  return options.withBunkers !== before.withBunkers && !status.begun && origin.kind === 'own';
}

/** The weekend has no bunkers. */
export function daily(day: Day): Setup {
  return { seed: `daily-${day}`, withBunkers: weekdayOf(day) < SATURDAY };
}

export const starts: Starts<Invaders, Options> = {
  modes: { main: { setup: ({ withBunkers }) => ({ seed: randomSeed(), withBunkers }) } },
  needsNewGame,
  parameters: PARAMETERS,
  fromLink: (link) => ({ setup: { seed: link.seed() ?? randomSeed(), withBunkers: link.onOff('bunkers') ?? true } }),
};
