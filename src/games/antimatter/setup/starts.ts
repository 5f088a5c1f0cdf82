import type { Starts } from '../../../contract/disk.ts';
import { searchesOf } from '../../../engine/search-client.ts';
import { type Day, weekdayOf } from '../../../lib/days.ts';
import { at } from '../../../lib/numbers.ts';
import { type Link, randomSeed } from '../../../links/link.ts';
import { LESSONS } from '../rules/lessons.ts';
import type { Setup } from '../rules/start.ts';
import type { DealRequest } from '../solver/deal.ts';
import type { AntiMatter } from '../types.ts';
import { readLink } from './link.ts';
import type { Options } from './options.ts';

const PARAMETERS = ['size', 'atoms', 'seed', 'fair', 'layout', 'puzzle'];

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

export const search = searchesOf<typeof import('../solver/searches.ts')>('antimatter');

function needsNewGame(options: Options, before: Options): boolean {
  return options.size !== before.size || options.atomCount !== before.atomCount || options.fair !== before.fair;
}

async function dealBoard(order: DealRequest): Promise<Setup | undefined> {
  const layout = await search('deal', order);
  return layout && { kind: 'board', layout, origin: order.fair ? 'fair' : 'unproved' };
}

async function fromLink(link: Link): Promise<{ setup: Setup } | undefined> {
  const wanted = readLink(link);
  if ('layout' in wanted) return { setup: { kind: 'board', layout: wanted.layout, origin: 'set' } };
  const setup = await dealBoard(wanted.order);
  return setup && { setup };
}

export function daily(day: Day): Promise<Setup | undefined> {
  return dealBoard({ ...at(WEEK, weekdayOf(day)), seed: `daily-${day}`, fair: true });
}

export const starts: Starts<AntiMatter, Options> = {
  modes: {
    main: { setup: (options) => dealBoard({ ...options, seed: randomSeed() }) },
    lesson: { kind: 'lesson', boards: LESSONS.length, setup: (_, board) => ({ kind: 'lesson', lesson: board - 1 }) },
    setting: { kind: 'setting', setup: ({ size }) => ({ kind: 'setting', size }) },
  },
  needsNewGame,
  parameters: PARAMETERS,
  fromLink,
};
