import * as v from 'valibot';
import { whole } from '../../../lib/schemas.ts';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { LEVELS } from '../rules/levels.ts';
import { ARCADE_MODES } from '../rules/position.ts';

const schema = v.object({
  music: v.optional(v.boolean(), true),
  effects: v.optional(v.boolean(), true),
  colours: v.optional(v.picklist(['1', '2']), '1'),
  /** What New game starts. Both follow the player's own game. */
  mode: v.optional(v.picklist(ARCADE_MODES), 'a'),
  level: v.optional(whole(1, LEVELS.length), 1),
});

export type Options = v.InferOutput<typeof schema>;

export const storedOptions = new StoredRecord<Options>('options/atomino', settingsFormat(schema));
