import * as v from 'valibot';
import { within } from '../engine/schemas.ts';
import { settingsFormat } from './format.ts';
import { Kept } from './kept.ts';

const schema = v.object({
  soundVolume: v.optional(within(0, 1), 0.8),
  musicVolume: v.optional(within(0, 1), 0.6),
  vibration: v.optional(v.boolean(), true),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  language: v.optional(v.picklist(['system', 'en', 'de']), 'system'),
  leftHanded: v.optional(v.boolean(), false),
  /** The name last entered in a score table. */
  name: v.optional(v.string(), ''),
  /** The first-run hints that the player has acted on. */
  hintsLearnt: v.optional(v.array(v.string()), []),
  askedToPersist: v.optional(v.boolean(), false),
});

export type Preferences = v.InferOutput<typeof schema>;

export const preferences = new Kept<Preferences>('preferences', settingsFormat(schema));
