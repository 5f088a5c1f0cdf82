import * as v from 'valibot';
import { whole } from '../../engine/schemas.ts';
import { settingsFormat } from '../../storage/format.ts';
import { Kept } from '../../storage/kept.ts';
import { LEVELS } from './rules/levels.ts';
import { MODES } from './rules/play.ts';

const level = v.optional(whole(1, LEVELS.length), 1);

const optionsSchema = v.object({
  music: v.optional(v.boolean(), true),
  effects: v.optional(v.boolean(), true),
  colours: v.optional(v.picklist(['1', '2']), '1'),
  /** What New game starts. Both follow the game last played. */
  mode: v.optional(v.picklist(MODES), 'a'),
  level,
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const storedOptions = new Kept('options/atomino', settingsFormat(optionsSchema));

/** The highest level reached. It outlasts every game. */
export const progress = new Kept<{ level: number }>('progress/atomino', {
  ...settingsFormat(v.object({ level })),
  merge: (mine, theirs) => (theirs.level > mine.level ? theirs : mine),
});

export function unlock(reached: number): void {
  progress.update((before) => (before.level >= reached ? before : { level: reached }));
}
