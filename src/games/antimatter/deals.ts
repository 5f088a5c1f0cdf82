import { type Origin, OWN } from '../../contract/origin.ts';
import { type Day, weekdayOf } from '../../engine/days.ts';
import { at } from '../../engine/numbers.ts';
import type { Deal, Dealt, Description, Play } from '../../ui/disk.ts';
import { type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { searchesOf } from '../../ui/search.ts';
import { currentLanguage } from '../../ui/text.ts';
import { words } from '../../ui/words.ts';
import { parametersOf, readLink } from './link.ts';
import type { Options } from './options.ts';
import { LESSONS } from './rules/lessons.ts';
import { squaresMarked } from './rules/marks.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { AntiMatter } from './shapes.ts';
import type { Order } from './solver/deal.ts';
import { antimatterText } from './text.ts';

export const PARAMETERS = ['size', 'atoms', 'seed', 'fair', 'layout', 'puzzle'];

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

async function dealOrder(order: Order, origin: Origin): Promise<Deal<AntiMatter> | undefined> {
  const layout = await search('deal', order);
  return layout && { origin, setup: { kind: 'board', layout, origin: order.fair ? 'fair' : 'unproved' } };
}

export function dealFresh(options: Options): Dealt<AntiMatter> {
  return dealOrder({ ...options, seed: randomSeed() }, OWN);
}

export function dealLink(link: Link): Dealt<AntiMatter> {
  const wanted = readLink(link);
  const origin = { kind: 'link' } as const;
  if ('order' in wanted) return dealOrder(wanted.order, origin);
  return { origin, setup: { kind: 'board', layout: wanted.layout, origin: 'set' } };
}

export function dealLesson(lesson: number): Deal<AntiMatter> {
  return { origin: { kind: 'lesson' }, setup: { kind: 'lesson', lesson }, continues: lesson > 0 };
}

export function openLesson(play: Play<AntiMatter>): void {
  play.resume({ kind: 'lesson' }, () => dealLesson(0));
}

export function openSetting(play: Play<AntiMatter>, size: number): void {
  const origin = { kind: 'setting' } as const;
  play.resume(origin, () => ({ origin, setup: { kind: 'setting', size } }));
}

export function needsNewGame(options: Options, before: Options): boolean {
  return options.size !== before.size || options.atomCount !== before.atomCount || options.fair !== before.fair;
}

export function boardOf({ layout }: State): LinkParameters {
  return parametersOf(layout);
}

export async function daily(day: Day): Promise<Setup | undefined> {
  const order = { ...at(WEEK, weekdayOf(day)), seed: `daily-${day}`, fair: true };
  return (await dealOrder(order, { kind: 'daily', day }))?.setup;
}

export function describe({ layout, phase, lesson, fired, marks }: State): Description {
  const { saved } = antimatterText[currentLanguage()];
  const guesses = squaresMarked(marks.present, 'guess').length;
  if (phase === 'setting') return { name: saved.size(layout.size), progress: saved.placed(guesses) };
  const name = saved.name(layout.size, layout.atoms.length);
  if (lesson !== null) return { name, progress: words[currentLanguage()].lesson(lesson + 1, LESSONS.length) };
  return { name, progress: saved.progress(fired.length, guesses) };
}
