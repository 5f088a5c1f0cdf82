import { type Origin, OWN } from '../../contract/origin.ts';
import { type Day, weekdayOf } from '../../engine/days.ts';
import type { Deal, Description } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';
import { type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { currentLanguage } from '../../ui/text.ts';
import type { Options } from './options.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Invaders } from './shapes.ts';
import { invadersText } from './text.ts';

export const PARAMETERS = ['seed', 'bunkers'];
const SATURDAY = 5;

export function dealFresh({ withBunkers }: Options): Deal<Invaders> {
  return { origin: OWN, setup: { seed: randomSeed(), withBunkers } };
}

export function dealLink(link: Link): Deal<Invaders> {
  const setup = { seed: link.seed() ?? randomSeed(), withBunkers: link.onOff('bunkers') ?? true };
  return { origin: { kind: 'link' }, setup };
}

export function needsNewGame(options: Options, before: Options, status: Status, origin: Origin): boolean {
  return options.withBunkers !== before.withBunkers && !status.begun && origin.kind === 'own';
}

export function boardOf({ seed, withBunkers }: State): LinkParameters | null {
  return seed === undefined ? null : { seed, bunkers: withBunkers ? 'on' : 'off' };
}

/** The weekend has no bunkers. */
export function daily(day: Day): Setup {
  return { seed: `daily-${day}`, withBunkers: weekdayOf(day) < SATURDAY };
}

export function replay({ seed = randomSeed(), withBunkers }: State): Setup {
  return { seed, withBunkers };
}

export function describe({ withBunkers, level, score, lives }: State): Description {
  const text = invadersText[currentLanguage()].saved;
  return { name: text.name(withBunkers), progress: text.progress(level, resultText(score, 'points'), lives) };
}
