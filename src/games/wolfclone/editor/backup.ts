// How levels take part in a backup. No clock is trusted: two different levels with one id are both kept.
import type { Records } from '../../../storage/backup-file.ts';
import {
  type BackupSection,
  decodeIncoming,
  type Entries,
  familySection,
  type MergePlan,
} from '../../../storage/backup-section.ts';
import { decode, encode } from '../../../storage/format.ts';
import type { Level } from '../level/format.ts';
import { savedLevels } from './saved-levels.ts';
import { SUMMARIES, summaryOf } from './summaries.ts';

/** Leaves room for a number, within the length that a link allows an id. */
const LONGEST_STEM = 50;

/** Of a level that has passed its schema, which puts the fields in one order. */
function contentOf(level: Level): string {
  return JSON.stringify(level);
}

function firstFreeId(id: string, isTaken: (key: string) => boolean): string {
  for (let number = 2; ; number++) {
    const free = `${id.slice(0, LONGEST_STEM)}-${number}`;
    if (!isTaken(savedLevels.prefix + free)) return free;
  }
}

function merge(stored: Entries, incoming: Records): MergePlan {
  const contents = new Set<string>();
  const occupied = new Set<string>();
  for (const member of savedLevels.among(stored.keys())) {
    const { key } = member;
    const mine = member.valueIn(stored);
    if (mine) contents.add(contentOf(mine.level));
    // A record that cannot be read here is not written over either.
    if (mine || !['good', 'missing'].includes(decode(savedLevels.format, stored.get(key)).kind)) occupied.add(key);
  }

  const writes = new Map<string, unknown>();
  const isTaken = (key: string): boolean => occupied.has(key) || writes.has(key) || key in incoming;
  let count = 0;
  for (const [key, record] of Object.entries(incoming)) {
    if (!key.startsWith(savedLevels.prefix)) continue;
    const theirs = decodeIncoming(savedLevels.format, key, record);
    if (!theirs || contents.has(contentOf(theirs.level))) continue;
    const theirId = key.slice(savedLevels.prefix.length);
    const id = occupied.has(key) ? firstFreeId(theirId, isTaken) : theirId;
    writes.set(savedLevels.prefix + id, encode(savedLevels.format, theirs));
    writes.set(SUMMARIES + id, summaryOf(theirs));
    count++;
  }
  return { writes, gains: count > 0 ? [{ kind: 'levels', count }] : [] };
}

export const levelsSection: BackupSection = { ...familySection(savedLevels), merge };
