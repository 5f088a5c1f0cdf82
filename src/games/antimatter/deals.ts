import { weekdayOf } from '../../engine/days.ts';
import { at } from '../../engine/numbers.ts';
import type { DailyChallenge, Deal, Dealt } from '../../ui/disk.ts';
import { type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { searchesOf } from '../../ui/search.ts';
import { parametersOf, readLink } from './link.ts';
import { type Options, storedOptions } from './options.ts';
import type { Status } from './rules/status.ts';
import type { AntiMatter } from './shapes.ts';
import type { Order } from './solver/deal.ts';

export const PARAMETERS = ['size', 'atoms', 'seed', 'fair', 'layout', 'puzzle'];

/** A friend's puzzle, a lesson and a puzzle being set each have a slot, and leave the game in progress alone. */
export const SLOTS = { game: 'main', puzzle: 'puzzle', lesson: 'lesson', setting: 'setting' } as const;

/** The daily challenge grows from Monday to Sunday. */
const WEEK = [
  { size: 7, atomCount: 3 },
  { size: 8, atomCount: 4 },
  { size: 9, atomCount: 4 },
  { size: 8, atomCount: 5 },
  { size: 9, atomCount: 5 },
  { size: 10, atomCount: 5 },
  { size: 10, atomCount: 6 },
];

export const search = searchesOf<typeof import('./searches.ts')>('antimatter');

async function dealOrder(order: Order): Promise<Deal<AntiMatter> | undefined> {
  const layout = await search('deal', order);
  return layout && { slot: SLOTS.game, setup: { kind: 'board', layout, origin: order.fair ? 'fair' : 'unproved' } };
}

export function dealFresh(options: Options): Dealt<AntiMatter> {
  return dealOrder({ ...options, seed: randomSeed() });
}

export function dealLink(link: Link): Dealt<AntiMatter> {
  const wanted = readLink(link);
  if ('layout' in wanted) return { slot: SLOTS.puzzle, setup: { kind: 'board', layout: wanted.layout, origin: 'set' } };

  // A link that names them sets the options, so that New game gives another board like it.
  const { size, atomCount } = wanted.order;
  if (link.identity(['size', 'atoms'])) storedOptions.update((before) => ({ ...before, size, atomCount }));
  return dealOrder(wanted.order);
}

export function dealLesson(lesson: number): Deal<AntiMatter> {
  return { slot: SLOTS.lesson, setup: { kind: 'lesson', lesson } };
}

export function dealSetting(size: number): Deal<AntiMatter> {
  return { slot: SLOTS.setting, setup: { kind: 'setting', size } };
}

export function needsNewGame(options: Options, before: Options): boolean {
  return options.size !== before.size || options.atomCount !== before.atomCount || options.fair !== before.fair;
}

export function boardOf({ visible }: Status): LinkParameters | null {
  return visible && parametersOf(visible);
}

export const daily: DailyChallenge<AntiMatter> = {
  setup: async (day) => (await dealOrder({ ...at(WEEK, weekdayOf(day)), seed: `daily-${day}`, fair: true }))?.setup,
  counts: 'first',
};
