// Games in progress in a backup: one record each, with its latest snapshot.
import * as v from 'valibot';
import type { Records } from '../../storage/backup-file.ts';
import { type BackupSection, decodeIncoming, type MergePlan } from '../../storage/backup-section.ts';
import type { Entries } from '../../storage/database.ts';
import { encode, type Format, isNewer } from '../../storage/format.ts';
import { STATES } from './journal.ts';
import { gamesOfSlot, SLOTS, slotFormat } from './legacy-slots.ts';
import { entriesUnder, finishedIn, gamesIn, mergeGames, type WholeGame } from './merge.ts';
import { repairOf, withWrites } from './repair.ts';
import { type SaveStore, wholeGameIn } from './save-store.ts';
import { GAMES_PREFIX, headerKey, savedGameSchema, snapshotSchema } from './saved-game.ts';

const exportedSchema = v.object({ ...v.omit(savedGameSchema, ['holder']).entries, snapshot: snapshotSchema });

const exportedFormat: Format<v.InferOutput<typeof exportedSchema> | null> = {
  version: 1,
  schema: exportedSchema,
  initial: null,
};

function exportGames(store: SaveStore, found: Entries): Records {
  const { disk } = store;
  const stored = withWrites(found, repairOf(found, disk).writes);
  const games = store.withUnwritten(gamesIn(stored, disk).flatMap(({ id }) => wholeGameIn(stored, disk, id) ?? []));
  const records: Records = {};
  for (const { id, holder, snapshots, ...header } of games) {
    const snapshot = snapshots.find(({ version }) => version > 0);
    if (snapshot) records[headerKey(disk, id)] = encode(exportedFormat, { ...header, snapshot });
  }
  // What a later version wrote cannot be read here, but it travels along untouched.
  for (const prefix of [GAMES_PREFIX, STATES, SLOTS]) {
    for (const [key, record] of entriesUnder(stored, `${prefix}${disk}/`)) {
      if (isNewer(exportedFormat, record)) records[key] = record;
    }
  }
  return records;
}

function gamesInBackup(incoming: Records, disk: string): WholeGame[] {
  const [gamePrefix, slotPrefix] = [headerKey(disk, ''), `${SLOTS}${disk}/`];
  return Object.entries(incoming).flatMap(([key, record]) => {
    if (key.startsWith(slotPrefix))
      return gamesOfSlot(key.slice(slotPrefix.length), decodeIncoming(slotFormat, key, record));
    const isOurs = key.startsWith(gamePrefix) || key.startsWith(`${STATES}${disk}/`);
    const game = isOurs && decodeIncoming(exportedFormat, key, record);
    if (!game) return [];
    const { snapshot, ...header } = game;
    // An id with a slash would reach into another game's steps.
    return { ...header, id: key.slice(gamePrefix.length).replaceAll('/', '-'), holder: '', snapshots: [snapshot] };
  });
}

function importGames(disk: string, found: Entries, incoming: Records): MergePlan {
  const theirs = gamesInBackup(incoming, disk);
  if (theirs.length === 0) return { writes: new Map(), gains: [] };
  const repair = repairOf(found, disk).writes;
  const stored = withWrites(found, repair);
  const finished = [stored, new Map(Object.entries(incoming))].flatMap((entries) => finishedIn(entries, disk));
  const { added, writes } = mergeGames(stored, disk, theirs, finished);
  if (added.length === 0) return { writes: new Map(), gains: [] };
  return { writes: new Map([...repair, ...writes]), gains: [{ kind: 'saves', game: disk, count: added.length }] };
}

export function savesSection(store: SaveStore): BackupSection {
  return {
    prefixes: [GAMES_PREFIX, STATES, SLOTS].map((prefix) => `${prefix}${store.disk}/`),
    export: (stored) => exportGames(store, stored),
    merge: (stored, incoming) => importGames(store.disk, stored, incoming),
    refresh: () => store.refresh(),
  };
}
