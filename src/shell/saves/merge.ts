// How games from elsewhere join a disk's own: from a backup, from the first release's slots, or back from the bin.
import type { Snapshot } from '../../contract/messages.ts';
import type { Entries } from '../../storage/database.ts';
import { decode, encode, type Format } from '../../storage/format.ts';
import { resultsOf } from '../../storage/results.ts';
import { scoresOf } from '../../storage/scores.ts';
import { appended, type Journal, stepPrefix } from './journal.ts';
import { descendsFrom, endedGames, headerFormat, headerKey, type SavedGame, surplusOf } from './saved-game.ts';

/** A game with its state. The latest snapshot comes first, and any others are to fall back on. */
export type WholeGame = SavedGame & { snapshots: Snapshot[] };

/** By key. Undefined deletes. */
export type Writes = Map<string, unknown>;

export function entriesUnder(entries: Entries, prefix: string): [string, unknown][] {
  return [...entries].filter(([key]) => key.startsWith(prefix));
}

/** Those whose header can be read. */
export function gamesIn(entries: Entries, disk: string): SavedGame[] {
  const prefix = headerKey(disk, '');
  return entriesUnder(entries, prefix).flatMap(([key, stored]) => {
    const reading = decode(headerFormat, stored);
    return reading.kind === 'good' && reading.value ? { ...reading.value, id: key.slice(prefix.length) } : [];
  });
}

/** The records that tell which games are finished. The first release kept no list of them, but its results name them. */
export function endingKeys(disk: string): string[] {
  return [endedGames(disk).key, resultsOf(disk).key, scoresOf(disk).key];
}

export function finishedIn(entries: Entries, disk: string): string[] {
  function read<Value>({ key, format }: { key: string; format: Format<Value> }): Value {
    const reading = decode(format, entries.get(key));
    return reading.kind === 'good' ? reading.value : format.initial;
  }
  const results = [...read(resultsOf(disk)), ...read(scoresOf(disk)).flatMap((table) => table.entries)];
  return [...read(endedGames(disk)), ...results.map(({ id }) => id)];
}

/** The id to store it under, or nothing if it is here already. Two copies that were both played on are both kept. */
function placeFor(game: WholeGame, known: ReadonlyMap<string, SavedGame>, finished: Set<string>): string | undefined {
  const copyId = `${game.id}~${game.lineage.at(-1)?.[0]}`;
  if (finished.has(game.id) || finished.has(copyId)) return undefined;
  const copies = [...known.values()].filter(({ id }) => id.split('~')[0] === game.id.split('~')[0]);
  if (copies.some((copy) => descendsFrom(copy, game))) return undefined;
  const earlier = copies.find((copy) => descendsFrom(game, copy));
  return earlier?.id ?? (known.has(game.id) ? copyId : game.id);
}

function recordsOf(disk: string, { id, snapshots, ...header }: WholeGame): Writes {
  // With no holder, any tab that is still playing an earlier copy stops.
  const records: Writes = new Map([[headerKey(disk, id), encode(headerFormat, { ...header, holder: '' })]]);
  let journal: Journal | null = null;
  for (const snapshot of [...snapshots].reverse()) {
    const next = appended(stepPrefix(disk, id), journal, snapshot);
    if (next) records.set(next.key, next.step);
    journal = next?.journal ?? journal;
  }
  return records;
}

/** `stored` must hold all of the disk's games and their steps. Returns the games that join, and what to write for that. */
export function mergeGames(
  stored: Entries,
  disk: string,
  incoming: readonly WholeGame[],
  finishedIds: readonly string[],
): { added: WholeGame[]; writes: Writes } {
  const finished = new Set(finishedIds);
  const known = new Map(gamesIn(stored, disk).map((game) => [game.id, game]));
  const joining = new Map<string, WholeGame>();
  for (const game of incoming) {
    const id = placeFor(game, known, finished);
    if (id === undefined) continue;
    known.set(id, { ...game, id });
    joining.set(id, { ...game, id });
  }

  const surplus = surplusOf([...known.values()]).map(({ id }) => id);
  const added = [...joining.values()].filter(({ id }) => !surplus.includes(id));
  const writes: Writes = new Map();
  for (const id of [...surplus, ...joining.keys()]) {
    if (stored.has(headerKey(disk, id))) writes.set(headerKey(disk, id), undefined);
    for (const [key] of entriesUnder(stored, stepPrefix(disk, id))) writes.set(key, undefined);
  }
  for (const game of added) {
    for (const [key, record] of recordsOf(disk, game)) writes.set(key, record);
  }
  return { added, writes };
}
