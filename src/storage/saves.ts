import * as v from 'valibot';
import { daySchema, finite, whole } from '../engine/schemas.ts';
import { recordFamily, type StoredRecord } from './stored-record.ts';

const saveSchema = v.object({
  id: v.string(),
  /** The parameters of the link that began this game, in a standard form. */
  link: v.nullable(v.string()),
  /** For a daily challenge, its date. */
  day: v.optional(daySchema),
  /** The result of the friend who sent this board. */
  toBeat: v.optional(finite),
  /** The lowest speed at which any of it was played, in per cent, if below full. */
  slowed: v.optional(whole(1, 99)),
  time: finite,
  begun: v.boolean(),
  snapshot: v.object({ version: v.number(), state: v.unknown() }),
});

const slotSchema = v.object({
  /** Whoever opened the slot last. Only they may write to it, so a stale tab cannot. */
  holder: v.string(),
  current: v.nullable(saveSchema),
  /** The game that `current` pushed out, which can be taken back. */
  replaced: v.nullable(saveSchema),
});

export type Save = v.InferOutput<typeof saveSchema>;
/** What a save says of its game apart from the state: which game it is, and on what terms it is played. */
export type Terms = Omit<Save, 'time' | 'begun' | 'snapshot'>;
export type Slot = v.InferOutput<typeof slotSchema>;

export interface SlotInUse {
  name: string;
  save: Save;
}

/** Each is named `<game>/<slot>`. */
export const slots = recordFamily<Slot>('saves/', {
  version: 1,
  schema: slotSchema,
  initial: { holder: '', current: null, replaced: null },
  merge: mergeSlots,
});

export function slotOf(game: string, name: string): StoredRecord<Slot> {
  return slots(`${game}/${name}`);
}

/** A game's unfinished saves, the latest first. */
export async function slotsInUse(game: string): Promise<SlotInUse[]> {
  const prefix = `${game}/`;
  const names = (await slots.names()).filter((name) => name.startsWith(prefix));
  const found = await Promise.all(
    names.map(async (name) => ({ name: name.slice(prefix.length), save: (await slots(name).load()).current })),
  );
  return found.filter((slot): slot is SlotInUse => slot.save !== null).sort((a, b) => b.save.time - a.save.time);
}

/** The game played last goes on, and the other can be taken back. */
function mergeSlots(mine: Slot, theirs: Slot): Slot {
  const latestFirst = (saves: (Save | null)[]): Save[] =>
    saves.filter((save): save is Save => save?.begun === true).sort((a, b) => b.time - a.time);
  const unfinished = latestFirst([mine.current, theirs.current]);
  const current = unfinished[0] ?? mine.current;
  const others = [...unfinished, ...latestFirst([mine.replaced, theirs.replaced])];
  const replaced = others.find(({ id }) => id !== current?.id) ?? null;
  // A new holder stops any tab that is still playing the game that was here.
  return { holder: current === mine.current ? mine.holder : 'backup', current, replaced };
}

/** Puts a game in the slot. One that was never begun is not worth keeping, and does not push out one that was. */
export function withOpened(slot: Slot, holder: string, save: Save): Slot {
  const pushedOut = slot.current?.begun && slot.current.id !== save.id ? slot.current : null;
  return { holder, current: save, replaced: pushedOut ?? slot.replaced };
}

/** `save` is null once the game is over. */
export function withProgress(slot: Slot, holder: string, save: Save | null): Slot {
  return slot.holder === holder || slot.holder === '' ? { ...slot, holder, current: save } : slot;
}

export function withTakenBack(slot: Slot): Slot {
  if (!slot.replaced) return slot;
  return { ...slot, current: slot.replaced, replaced: slot.current?.begun ? slot.current : null };
}

export function withPutAway(slot: Slot): Slot {
  return slot.current ? { ...slot, current: null, replaced: slot.current } : slot;
}
