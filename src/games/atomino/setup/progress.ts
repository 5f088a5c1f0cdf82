// The highest level reached. It is kept apart from the saved games, and outlasts them all.

import * as v from 'valibot';
import type { Origin } from '../../../contract/origin.ts';
import { whole } from '../../../lib/schemas.ts';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { LEVELS } from '../rules/levels.ts';
import { isPuzzle } from '../rules/position.ts';
import type { Status } from '../rules/status.ts';
import { storedOptions } from './options.ts';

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

/** Unlocks each level as it is reached. The options follow the player's own game, so that New game starts from there. */
export function noteProgress({ mode, stage, phase }: Status, origin: Origin): void {
  const level = stage && stage.level + (phase === 'cleared' || phase === 'won' ? 1 : 0);
  if (level && Math.min(level, LEVELS.length) > progress.value.level) unlock(Math.min(level, LEVELS.length));
  if (origin.kind !== 'own' || isPuzzle(mode)) return;
  const options = storedOptions.value;
  const next = { mode, level: level && level > LEVELS.length ? 1 : (level ?? options.level) };
  if (next.mode !== options.mode || next.level !== options.level)
    storedOptions.update((before) => ({ ...before, ...next }));
}
