// How far the campaign has got. It is kept apart from the saved game, so that nothing played later can undo it.

import * as v from 'valibot';
import { at, range } from '../../../lib/numbers.ts';
import { whole } from '../../../lib/schemas.ts';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { BONUS, CAMPAIGN, STORY } from '../campaign/index.ts';
import type { Count, Status } from '../rules/status.ts';

export const CHAPTERS = range(CAMPAIGN.length).map((index) => index + 1);

const schema = v.object({
  finished: v.optional(v.array(whole(1)), []),
  /** Each golden disk that was ever picked up: `3-2` is the second of level 3. */
  disks: v.optional(v.array(v.string()), []),
});
export type Progress = v.InferOutput<typeof schema>;

function mergeProgress(mine: Progress, theirs: Progress): Progress {
  return {
    finished: [...new Set([...mine.finished, ...theirs.finished])],
    disks: [...new Set([...mine.disks, ...theirs.disks])],
  };
}

export const progress = new StoredRecord<Progress>('progress/wolfclone', {
  ...settingsFormat(schema),
  merge: mergeProgress,
});

/** A disk counts from the moment that it is picked up, whether or not the level is finished. */
export function noteProgress({ chapter, ending, disks }: Status): void {
  if (chapter === null) return;
  const made = { finished: ending ? [chapter] : [], disks: disks.map((disk) => `${chapter}-${disk}`) };
  const isKnown = (known: Progress): boolean =>
    made.finished.every((one) => known.finished.includes(one)) && made.disks.every((one) => known.disks.includes(one));
  if (!isKnown(progress.value)) progress.update((before) => mergeProgress(before, made));
}

/** The golden disks of one level, or of all. */
export function countDisks({ disks }: Progress, chapters: readonly number[] = CHAPTERS): Count {
  const all = chapters.flatMap((chapter) =>
    at(CAMPAIGN, chapter - 1)
      .things.filter(({ kind }) => kind === 'treasure')
      .map((_, index) => `${chapter}-${index + 1}`),
  );
  return { found: all.filter((disk) => disks.includes(disk)).length, of: all.length };
}

/** How many golden disks open it, if it is a bonus level. */
export function disksToOpen(chapter: number): number | undefined {
  return BONUS[chapter - STORY.length - 1]?.disks;
}

export function isReached(made: Progress, chapter: number): boolean {
  const disks = disksToOpen(chapter);
  if (made.finished.includes(chapter)) return true;
  if (disks !== undefined) return countDisks(made).found >= disks;
  return chapter === 1 || made.finished.includes(chapter - 1);
}

/** The first that is open and not finished. Once there is none, the campaign begins again. */
export function nextChapter(made: Progress): number {
  return CHAPTERS.find((chapter) => !made.finished.includes(chapter) && isReached(made, chapter)) ?? 1;
}
