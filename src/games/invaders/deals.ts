import { weekdayOf } from '../../engine/days.ts';
import type { DailyChallenge, Deal } from '../../ui/disk.ts';
import { type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import type { Options } from './options.ts';
import type { Status } from './rules/status.ts';
import type { Invaders } from './shapes.ts';

export const PARAMETERS = ['seed', 'bunkers'];
const SLOT = 'main';
const SATURDAY = 5;

export function dealFresh({ withBunkers }: Options): Deal<Invaders> {
  return { slot: SLOT, setup: { seed: randomSeed(), withBunkers } };
}

export function dealLink(link: Link): Deal<Invaders> {
  return { slot: SLOT, setup: { seed: link.seed() ?? randomSeed(), withBunkers: link.onOff('bunkers') ?? true } };
}

export function needsNewGame(options: Options, before: Options, status: Status): boolean {
  return options.withBunkers !== before.withBunkers && !status.begun;
}

export function boardOf({ seed, withBunkers }: Status): LinkParameters | null {
  return seed === undefined ? null : { seed, bunkers: withBunkers ? 'on' : 'off' };
}

/** The weekend has no bunkers. */
export const daily: DailyChallenge<Invaders> = {
  setup: (day) => ({ seed: `daily-${day}`, withBunkers: weekdayOf(day) < SATURDAY }),
  counts: 'highest',
};
