import { weekdayOf } from '../../engine/days.ts';
import { at } from '../../engine/numbers.ts';
import type { DailyChallenge, Deal, Play } from '../../ui/disk.ts';
import { type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { searchesOf } from '../../ui/search.ts';
import { parametersOf, readLink } from './link.ts';
import { isSameBoard, type Options } from './options.ts';
import type { Board } from './rules/board.ts';
import type { Setup } from './rules/start.ts';
import type { Status } from './rules/status.ts';
import type { WBrain } from './shapes.ts';

export const PARAMETERS = ['rows', 'cols', 'level', 'seed', 'goal'];

const SLOTS = { game: 'main', lesson: 'lesson' } as const;

/** The daily challenge grows harder from Monday to Sunday. */
const WEEK: Board[] = [
  { rows: 4, cols: 4, level: 0 },
  { rows: 5, cols: 5, level: 0 },
  { rows: 6, cols: 6, level: 0 },
  { rows: 7, cols: 7, level: 0 },
  { rows: 4, cols: 4, level: 1 },
  { rows: 4, cols: 4, level: 2 },
  { rows: 5, cols: 5, level: 1 },
];

export const search = searchesOf<typeof import('./searches.ts')>('wbrain');

function dealOf(setup: Setup): Deal<WBrain> {
  return { setup, slot: setup.kind === 'lesson' ? SLOTS.lesson : SLOTS.game };
}

export function dealFresh({ board }: Options): Deal<WBrain> {
  return dealOf({ kind: 'dealt', board, seed: randomSeed() });
}

export async function dealLink(link: Link): Promise<Deal<WBrain> | undefined> {
  const setup = await readLink(link, (puzzle) => search('examine', puzzle));
  return setup && dealOf(setup);
}

export function needsNewGame(options: Options, before: Options): boolean {
  return !isSameBoard(options.board, before.board);
}

export function boardOf({ puzzle }: Status): LinkParameters {
  return parametersOf(puzzle);
}

export const daily: DailyChallenge<WBrain> = {
  setup: (day) => ({ kind: 'dealt', board: at(WEEK, weekdayOf(day)), seed: `daily-${day}` }),
  counts: 'first',
};

export function openLesson(play: Play<WBrain>): void {
  play.resume(SLOTS.lesson, () => dealOf({ kind: 'lesson', stage: 0 }));
}

export function leaveLesson(play: Play<WBrain>): void {
  play.goBack(SLOTS.game);
}
