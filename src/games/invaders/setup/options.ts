import * as v from 'valibot';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { PALETTES } from '../view/palette.ts';

const schema = v.object({
  /** Not on the form: it follows the player's last choice. `main` is Classic. */
  mode: v.optional(v.picklist(['week', 'main']), 'week'),
  scheme: v.optional(v.picklist(['drag', 'stick', 'buttons']), 'drag'),
  palette: v.optional(v.picklist(PALETTES), 'colour'),
  withBunkers: v.optional(v.boolean(), true),
});

export type Options = v.InferOutput<typeof schema>;

export const storedOptions = new StoredRecord<Options>('options/invaders', settingsFormat(schema));
