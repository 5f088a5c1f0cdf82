import { OWN } from '../../contract/origin.ts';
import { type Day, weekdayOf } from '../../engine/days.ts';
import { at } from '../../engine/numbers.ts';
import type { Deal, Description, Play } from '../../ui/disk.ts';
import { type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { searchesOf } from '../../ui/search.ts';
import { currentLanguage } from '../../ui/text.ts';
import { words } from '../../ui/words.ts';
import { parametersOf, readLink } from './link.ts';
import { isSameBoard, type Options } from './options.ts';
import type { Board } from './rules/board.ts';
import { STAGES } from './rules/lesson.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { WBrain } from './shapes.ts';
import { wbrainText } from './text.ts';

export const PARAMETERS = ['rows', 'cols', 'level', 'seed', 'goal'];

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

export function dealFresh({ board }: Options): Deal<WBrain> {
  return { origin: OWN, setup: { kind: 'dealt', board, seed: randomSeed() } };
}

export async function dealLink(link: Link): Promise<Deal<WBrain> | undefined> {
  const setup = await readLink(link, (puzzle) => search('examine', puzzle));
  return setup && { origin: { kind: 'link' }, setup };
}

export function needsNewGame(options: Options, before: Options): boolean {
  return !isSameBoard(options.board, before.board);
}

export function boardOf({ puzzle }: State): LinkParameters {
  return parametersOf(puzzle);
}

export function daily(day: Day): Setup {
  return { kind: 'dealt', board: at(WEEK, weekdayOf(day)), seed: `daily-${day}` };
}

export function openLesson(play: Play<WBrain>): void {
  const origin = { kind: 'lesson' } as const;
  play.resume(origin, () => ({ origin, setup: { kind: 'lesson', stage: 0 } }));
}

export function describe({ puzzle, history, stage }: State): Description {
  const { saved } = wbrainText[currentLanguage()];
  const name = saved.name(puzzle.rows, puzzle.cols, puzzle.level);
  if (stage !== null) return { name, progress: words[currentLanguage()].lesson(stage + 1, STAGES.length) };
  return { name, progress: saved.progress(history.past.length, puzzle.goal.length) };
}
