import type { Deal, Dealt } from '../../ui/disk.ts';
import { type Link, randomSeed } from '../../ui/link.ts';
import { searchesOf } from '../../ui/search.ts';
import { readLink } from './link.ts';
import { type Options, storedOptions } from './options.ts';
import type { AntiMatter } from './shapes.ts';
import type { Order } from './solver/deal.ts';

/** A friend's puzzle, a lesson and a puzzle being set each have a slot, and leave the game in progress alone. */
export const SLOTS = { game: 'main', puzzle: 'puzzle', lesson: 'lesson', setting: 'setting' } as const;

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
