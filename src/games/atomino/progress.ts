import * as v from 'valibot';
import { settingsFormat } from '../../storage/format.ts';
import { Kept } from '../../storage/kept.ts';
import { level } from './options.ts';

/** The highest level reached. It outlasts every game. */
export const progress = new Kept<{ level: number }>('progress/atomino', {
  ...settingsFormat(v.object({ level })),
  merge: (mine, theirs) => (theirs.level > mine.level ? theirs : mine),
});

export function unlock(reached: number): void {
  progress.update((before) => (before.level >= reached ? before : { level: reached }));
}
