import type { Deal } from '../../ui/disk.ts';
import type { Link, LinkParameters } from '../../ui/link.ts';
import { dealLevel, LEVEL_PARAMETERS, mapInAddress } from './editor/links.ts';
import { DIFFICULTIES, type Difficulty } from './level/format.ts';
import type { Options } from './options.ts';
import { CHAPTERS, nextChapter, progress } from './progress.ts';
import type { Status } from './rules/status.ts';
import type { WolfClone } from './shapes.ts';

export const PARAMETERS = ['level', 'difficulty', ...LEVEL_PARAMETERS];

export function dealChapter(chapter: number, difficulty: Difficulty, briefing: boolean): Deal<WolfClone> {
  return { setup: { chapter, difficulty, briefing }, slot: 'campaign' };
}

/** New game goes back to the beginning. The levels that have been reached stay open. */
export async function dealFresh({ difficulty }: Options, from: Status | null): Promise<Deal<WolfClone>> {
  return dealChapter(from ? 1 : nextChapter(await progress.load()), difficulty, true);
}

export async function dealLink(link: Link, options: Options): Promise<Deal<WolfClone>> {
  const difficulty = link.oneOf('difficulty', DIFFICULTIES) ?? options.difficulty;
  const chapter = link.whole('level', 1, CHAPTERS.length) ?? 1;
  return (await dealLevel(link, difficulty)) ?? dealChapter(chapter, difficulty, false);
}

export function boardOf({ chapter, difficulty }: Status): LinkParameters | null {
  if (chapter !== null) return { level: chapter, difficulty };
  const map = mapInAddress();
  return map ? { difficulty, map } : null;
}
