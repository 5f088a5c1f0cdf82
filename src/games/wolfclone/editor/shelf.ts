// The player's own levels, each a record of its own.
import * as v from 'valibot';
import { finite } from '../../../engine/schemas.ts';
import { recordFamily } from '../../../storage/stored-record.ts';
import { randomSeed } from '../../../ui/link.ts';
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
export type Listed = Shelved & { id: string };

/** By a level's id. One that has been deleted is null. */
export const shelf = recordFamily<Shelved | null>('levels/', {
  version: 1,
  schema: v.nullable(shelvedSchema),
  initial: null,
  merge: (mine, theirs) => (!mine || (theirs && theirs.time > mine.time) ? theirs : mine),
});

const deleted = new Map<string, Shelved>();

/** Returns its id. */
export async function shelve(level: Level): Promise<string> {
  const id = randomSeed();
  const shelved = { level, time: Date.now(), stamp: id };
  await shelf(id).update(() => shelved);
  return id;
}

/** It stays in the list, and can be taken back, for as long as this page is open. */
export async function unshelve(id: string): Promise<void> {
  const shelved = await shelf(id).load();
  if (!shelved) return;
  deleted.set(id, shelved);
  await shelf(id).update((stored) => (stored?.stamp === shelved.stamp ? null : stored));
}

export async function reshelve(id: string): Promise<void> {
  const shelved = deleted.get(id) ?? null;
  await shelf(id).update((stored) => stored ?? shelved);
}

/** The last one worked on comes first. */
export async function shelvedLevels(): Promise<Listed[]> {
  const found = await Promise.all(
    (await shelf.names()).map(async (id) => {
      const shelved = (await shelf(id).load()) ?? deleted.get(id);
      return shelved ? [{ ...shelved, id }] : [];
    }),
  );
  return found.flat().sort((one, other) => other.time - one.time);
}
