// The highest level reached. It is kept apart from the saved games, and outlasts them all.
import * as v from 'valibot';
import { whole } from '../../engine/schemas.ts';
import { settingsFormat } from '../../storage/format.ts';
import { StoredRecord } from '../../storage/stored-record.ts';
import { LEVELS } from './rules/levels.ts';

const schema = v.object({ level: v.optional(whole(1, LEVELS.length), 1) });
type Progress = v.InferOutput<typeof schema>;

function mergeProgress(mine: Progress, theirs: Progress): Progress {
  return theirs.level > mine.level ? theirs : mine;
}

export const progress = new StoredRecord<Progress>('progress/atomino', {
  ...settingsFormat(schema),
  merge: mergeProgress,
});

export function unlock(reached: number): void {
  progress.update((before) => (before.level >= reached ? before : { level: reached }));
}
