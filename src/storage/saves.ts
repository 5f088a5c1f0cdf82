import * as v from 'valibot';
import { finite } from '../engine/schemas.ts';
import { keysUnder } from './database.ts';
import { type Kept, keptFamily } from './kept.ts';

export const SAVES = 'saves/';

const saveSchema = v.object({
  id: v.string(),
  /** The parameters of the link that began this game, in a standard form. */
  link: v.nullable(v.string()),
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
export type Slot = v.InferOutput<typeof slotSchema>;

export interface SlotInUse {
  name: string;
  save: Save;
}

export const slotAt = keptFamily<Slot>(SAVES, {
  version: 1,
  schema: slotSchema,
  initial: { holder: '', current: null, replaced: null },
});

/** Slots opened in this page, which the database does not know of while it cannot be written. */
const opened = new Set<string>();

export function slotOf(game: string, name: string): Kept<Slot> {
  opened.add(`${SAVES}${game}/${name}`);
  return slotAt(`${game}/${name}`);
}

/** A game's unfinished saves, the latest first. */
export async function slotsInUse(game: string): Promise<SlotInUse[]> {
  const prefix = `${SAVES}${game}/`;
  const keys = new Set([...(await keysUnder(prefix)), ...opened]);
  const names = [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const slots = await Promise.all(
    names.map(async (name) => ({ name, save: (await slotOf(game, name).load()).current })),
  );
  return slots.filter((slot): slot is SlotInUse => slot.save !== null).sort((a, b) => b.save.time - a.save.time);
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
