import * as v from 'valibot';
import { LANGUAGES } from '../i18n/language.ts';
import { within } from '../lib/schemas.ts';
import { settingsFormat } from './format.ts';
import { StoredRecord } from './stored-record.ts';

/** In per cent. */
export const SPEEDS = { full: 100, slower: 75, half: 50 } as const;
/** In per cent of a stick's travel. A worn one rests as far out as 30. */
export const DEAD_ZONE = { least: 4, usual: 32, most: 60, step: 4 } as const;

const schema = v.object({
  soundVolume: v.optional(within(0, 1), 0.8),
  musicVolume: v.optional(within(0, 1), 0.6),
  vibration: v.optional(v.boolean(), true),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  language: v.optional(v.picklist(['system', ...LANGUAGES]), 'system'),
  leftHanded: v.optional(v.boolean(), false),
  /** Of the games against the clock. */
  speed: v.optional(v.picklist(['full', 'slower', 'half']), 'full'),
  flickerGuard: v.optional(v.boolean(), false),
  deadZone: v.optional(within(DEAD_ZONE.least, DEAD_ZONE.most), DEAD_ZONE.usual),
  /** For each game, the actions that the player has given other keys. */
  keys: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string()))), {}),
  /** What is printed on each key that the player has chosen, by its code. */
  keycaps: v.optional(v.record(v.string(), v.string()), {}),
  /** The name last entered in a score table. */
  name: v.optional(v.string(), ''),
  /** The first-run hints that the player has acted on. */
  hintsLearnt: v.optional(v.array(v.string()), []),
  askedToPersist: v.optional(v.boolean(), false),
});

export type Preferences = v.InferOutput<typeof schema>;

export const preferences = new StoredRecord<Preferences>('preferences', settingsFormat(schema));
