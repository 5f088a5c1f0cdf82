// The player's own levels, each a record of its own.
import * as v from 'valibot';
import { finite } from '../../../lib/schemas.ts';
import { BadLink, randomSeed } from '../../../links/link.ts';
import { readKey } from '../../../storage/database.ts';
import { decode } from '../../../storage/format.ts';
import { recordFamily } from '../../../storage/stored-record.ts';
import type { Level } from '../level/format.ts';
import { levelSchema } from '../level/read.ts';

const shelvedSchema = v.object({
  /** Any level that can be read, whatever its faults. */
  level: levelSchema,
  time: finite,
  /** New with each edit, so that a tab can tell whether the record is still the one that it has seen. */
  stamp: v.string(),
});

export type Shelved = v.InferOutput<typeof shelvedSchema>;

/** By a level's id. One that has been deleted is null. */
export const shelf = recordFamily<Shelved | null>('levels/', {
  version: 1,
  schema: v.nullable(shelvedSchema),
  initial: null,
});

/** They stay in the list, and can be taken back, for as long as this page is open. */
export const deletedLevels = new Map<string, Shelved>();

/** The level may well be there, but storage will not say. */
export class LevelUnread extends BadLink {
  constructor() {
    super({
      en: 'This level cannot be read just now: storage is blocked.',
      de: 'Dieses Level lässt sich gerade nicht lesen: Der Speicher ist gesperrt.',
    });
  }
}

/** Null if there is no such level. Throws `LevelUnread`. */
export async function loadShelved(id: string): Promise<Shelved | null> {
  const shelved = await shelf(id).load();
  if (!shelved && shelf(id).status.value === 'failed') throw new LevelUnread();
  return shelved;
}

/** For a glance: unlike `loadShelved` it does not keep the level in memory. */
export async function peekLevel(id: string): Promise<Level | undefined> {
  const kept = shelf(id);
  if (kept.hasUnwritten) return kept.value?.level;
  const reading = decode(shelf.format, await readKey(kept.key).catch(() => undefined));
  return (reading.kind === 'good' ? reading.value : kept.value)?.level;
}

/** Returns its id. */
export async function shelve(level: Level): Promise<string> {
  const id = randomSeed();
  const shelved = { level, time: Date.now(), stamp: id };
  await shelf(id).update(() => shelved);
  return id;
}

/** Throws `LevelUnread`. */
export async function unshelve(id: string): Promise<void> {
  const shelved = await loadShelved(id);
  if (!shelved) return;
  deletedLevels.set(id, shelved);
  await shelf(id).update((stored) => (stored?.stamp === shelved.stamp ? null : stored));
}

export async function reshelve(id: string): Promise<void> {
  const shelved = deletedLevels.get(id) ?? null;
  await shelf(id).update((stored) => stored ?? shelved);
}
