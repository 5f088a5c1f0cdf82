// How far the campaign has got. It is kept apart from the saved game, so that nothing played later can undo it.

import * as v from 'valibot';
import { range } from '../../../lib/numbers.ts';
import { whole } from '../../../lib/schemas.ts';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { CAMPAIGN } from '../campaign/index.ts';
import type { Status } from '../rules/status.ts';

export const CHAPTERS = range(CAMPAIGN.length).map((index) => index + 1);

const schema = v.object({ finished: v.optional(v.array(whole(1)), []) });
type Progress = v.InferOutput<typeof schema>;

function mergeProgress(mine: Progress, theirs: Progress): Progress {
  return { finished: [...new Set([...mine.finished, ...theirs.finished])] };
}

export const progress = new StoredRecord<Progress>('progress/wolfclone', {
  ...settingsFormat(schema),
  merge: mergeProgress,
});

export function noteProgress({ chapter, ending }: Status): void {
  if (chapter === null || !ending) return;
  progress.update((before) =>
    before.finished.includes(chapter) ? before : { finished: [...before.finished, chapter] },
  );
}

export function isReached({ finished }: Progress, chapter: number): boolean {
  return chapter === 1 || finished.includes(chapter) || finished.includes(chapter - 1);
}

/** Once all are finished, the campaign begins again. */
export function nextChapter({ finished }: Progress): number {
  return CHAPTERS.find((chapter) => !finished.includes(chapter)) ?? 1;
}
