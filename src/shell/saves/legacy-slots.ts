// Reads the saves of the first release, which kept two games in each named slot.
import * as v from 'valibot';
import type { Origin } from '../../contract/origin.ts';
import { fingerprint } from '../../lib/chance.ts';
import { clamp } from '../../lib/numbers.ts';
import { daySchema, finite, whole } from '../../lib/schemas.ts';
import type { Format } from '../../storage/format.ts';
import { LAST_DATE } from '../../storage/scores.ts';
import type { WholeGame } from './merge.ts';
import { snapshotSchema } from './saved-game.ts';

/** Each is at `saves/<disk>/<name>`. */
export const SLOTS = 'saves/';
/** All that the first release did to a game counts as one writer, with its time for the number of saves. */
export const FIRST_RELEASE = 'slot';

const saveSchema = v.object({
  id: v.string(),
  link: v.nullable(v.string()),
  day: v.optional(daySchema),
  toBeat: v.optional(finite),
  slowed: v.optional(whole(1, 99)),
  time: finite,
  begun: v.boolean(),
  snapshot: snapshotSchema,
});

const slotSchema = v.object({ current: v.nullable(saveSchema), replaced: v.nullable(saveSchema) });

type Save = v.InferOutput<typeof saveSchema>;
export type Slot = v.InferOutput<typeof slotSchema>;

export const slotFormat: Format<Slot> = { version: 1, schema: slotSchema, initial: { current: null, replaced: null } };

function originOf(name: string, { link, day, toBeat }: Save): Origin {
  if (day) return { kind: 'daily', day, toBeat };
  if (name === 'lesson' || name === 'setting') return { kind: name };
  const parameters = new URLSearchParams(link ?? '');
  const linked = { link: link === null ? undefined : fingerprint(link), toBeat };
  if (name === 'test') return { ...linked, kind: 'test', level: parameters.get('test') ?? '' };
  if (name === 'friend' || parameters.has('map')) return { ...linked, kind: 'level' };
  if (toBeat !== undefined) return { ...linked, kind: 'challenge' };
  return link === null ? { kind: 'own', mode: name } : { ...linked, kind: 'link' };
}

/** A board on which nothing was ever done is no game in progress. `spare` is the slot as it was one save earlier. */
export function gamesOfSlot(name: string, { current, replaced }: Slot, spare?: Slot): WholeGame[] {
  const saves = [replaced, current].filter((save): save is Save => save?.begun === true);
  return saves.map((save) => ({
    id: encodeURIComponent(save.id),
    origin: originOf(name, save),
    slowed: save.slowed,
    time: clamp(save.time, 0, LAST_DATE),
    recency: save.time,
    holder: '',
    lineage: [[FIRST_RELEASE, save.time]],
    snapshots: [save.snapshot, ...(spare?.current?.id === save.id ? [spare.current.snapshot] : [])],
  }));
}
