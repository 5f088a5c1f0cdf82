// The player's own levels and those kept from friends, each a record of its own.

import * as v from 'valibot';
import { phrase } from '../../../i18n/catalogue.ts';
import { fingerprint } from '../../../lib/chance.ts';
import { finite } from '../../../lib/schemas.ts';
import { BadLink, randomSeed } from '../../../links/link.ts';
import { readKey } from '../../../storage/database.ts';
import { decode } from '../../../storage/format.ts';
import { recordFamily } from '../../../storage/stored-record.ts';
import type { Level } from '../level/format.ts';
import { levelSchema } from '../level/read.ts';
import { refusalText } from '../text/index.ts';

const savedLevelSchema = v.object({
  /** Any level that can be read, whatever its faults. */
  level: levelSchema,
  time: finite,
  /** New with each edit, so that a tab can tell whether the record is still the one that it has seen. */
  stamp: v.string(),
});

export type SavedLevel = v.InferOutput<typeof savedLevelSchema>;

/** By a level's id. One that has been deleted is null. */
export const savedLevels = recordFamily<SavedLevel | null>('levels/', {
  version: 1,
  schema: v.nullable(savedLevelSchema),
  initial: null,
});

/** They stay in the list, and can be taken back, for as long as this page is open. */
export const deletedLevels = new Map<string, SavedLevel>();

/** The level may well be there, but storage will not say. */
export class LevelUnread extends BadLink {
  constructor() {
    super(phrase(refusalText, (text) => text.unread));
  }
}

/** Null if there is no such level. Throws `LevelUnread`. */
export async function loadSavedLevel(id: string): Promise<SavedLevel | null> {
  const saved = await savedLevels(id).load();
  if (!saved && savedLevels(id).status.value === 'failed') throw new LevelUnread();
  return saved;
}

/** For a glance: unlike `loadSavedLevel` it does not keep the level in memory. */
export async function peekLevel(id: string): Promise<Level | undefined> {
  const storedRecord = savedLevels(id);
  if (storedRecord.hasUnwritten) return storedRecord.value?.level;
  const reading = decode(savedLevels.format, await readKey(storedRecord.key).catch(() => undefined));
  return (reading.kind === 'good' ? reading.value : storedRecord.value)?.level;
}

/** Returns its id. */
export async function saveNewLevel(level: Level): Promise<string> {
  const id = randomSeed();
  const saved = { level, time: Date.now(), stamp: id };
  await savedLevels(id).update(() => saved);
  return id;
}

/** A friend's level is stored under an id made from its content, so that there is only ever one of it. */
const FRIEND = 'friend-';

export function isFromFriend(id: string): boolean {
  return id.startsWith(FRIEND);
}

export function friendsIdOf(level: Level): string {
  return FRIEND + fingerprint(JSON.stringify(level));
}

export async function keepFriendsLevel(level: Level): Promise<void> {
  const id = friendsIdOf(level);
  const saved = { level, time: Date.now(), stamp: id };
  await savedLevels(id).update((stored) => stored ?? saved);
}

/** Throws `LevelUnread`. */
export async function deleteLevel(id: string): Promise<void> {
  const saved = await loadSavedLevel(id);
  if (!saved) return;
  deletedLevels.set(id, saved);
  await savedLevels(id).update((stored) => (stored?.stamp === saved.stamp ? null : stored));
}

export async function restoreLevel(id: string): Promise<void> {
  const saved = deletedLevels.get(id) ?? null;
  await savedLevels(id).update((stored) => stored ?? saved);
}
