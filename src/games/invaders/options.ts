import * as v from 'valibot';
import { settingsFormat } from '../../storage/format.ts';
import { Kept } from '../../storage/kept.ts';
import { PALETTES } from './view/palette.ts';

const schema = v.object({
  scheme: v.optional(v.picklist(['drag', 'stick', 'buttons']), 'drag'),
  palette: v.optional(v.picklist(PALETTES), 'colour'),
  withBunkers: v.optional(v.boolean(), true),
});

export type Options = v.InferOutput<typeof schema>;

export const storedOptions = new Kept<Options>('options/invaders', settingsFormat(schema));
