import * as v from 'valibot';
import { whole } from '../../../lib/schemas.ts';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { ATOM_COUNTS, SIZES } from '../rules/chamber.ts';
import { GRADES } from '../rules/techniques.ts';

const schema = v.object({
  size: v.optional(whole(SIZES.least, SIZES.most), SIZES.usual),
  atomCount: v.optional(whole(ATOM_COUNTS.least, ATOM_COUNTS.most), ATOM_COUNTS.usual),
  fair: v.optional(v.boolean(), true),
  /** New games are of Deduce, and not free play. */
  deduce: v.optional(v.boolean(), false),
  grade: v.optional(v.picklist(GRADES), 'easy'),
});

export type Options = v.InferOutput<typeof schema>;

export const storedOptions = new StoredRecord<Options>('options/antimatter', settingsFormat(schema));
