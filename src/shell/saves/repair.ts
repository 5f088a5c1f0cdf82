// Brings a disk's saves into today's form. It runs whenever they are listed, as a tab of the first release may
// write a slot at any time.
import { OWN } from '../../contract/origin.ts';
import type { Entries } from '../../storage/database.ts';
import { decode, encode } from '../../storage/format.ts';
import { asideKey, SPARE } from '../../storage/stored-record.ts';
import { STATES, stepPrefix } from './journal.ts';
import { FIRST_RELEASE, gamesOfSlot, SLOTS, slotFormat } from './legacy-slots.ts';
import { endingKeys, entriesUnder, finishedIn, gamesIn, mergeGames, type WholeGame, type Writes } from './merge.ts';
import { headerFormat, headerKey } from './saved-game.ts';

export interface Repair {
  writes: Writes;
  /** The key of a record that could not be read. */
  setAside?: string;
}

const slotPrefix = (disk: string): string => `${SLOTS}${disk}/`;

/** What must be read to list a disk's games, and to tell whether they need repair. */
export function listingPrefixes(disk: string): string[] {
  return [headerKey(disk, ''), slotPrefix(disk)];
}

/** What must be read to change which games a disk has. */
export function everyPrefix(disk: string): string[] {
  return [...listingPrefixes(disk), `${STATES}${disk}/`, SPARE + slotPrefix(disk), ...endingKeys(disk)];
}

function readings(stored: Entries, disk: string): { slots: string[]; headers: string[] } {
  return {
    slots: entriesUnder(stored, slotPrefix(disk)).map(([, slot]) => decode(slotFormat, slot).kind),
    headers: entriesUnder(stored, headerKey(disk, '')).map(([, header]) => decode(headerFormat, header).kind),
  };
}

export function needsRepair(stored: Entries, disk: string): boolean {
  const { slots, headers } = readings(stored, disk);
  return slots.some((kind) => kind !== 'newer') || headers.includes('damaged');
}

export function holdsNewer(stored: Entries, disk: string): boolean {
  const { slots, headers } = readings(stored, disk);
  return [...slots, ...headers].includes('newer');
}

/** A damaged header does not take the state with it: that becomes a game of the player's own. */
function mendHeaders(stored: Entries, disk: string, repair: Repair): void {
  const prefix = headerKey(disk, '');
  for (const [key, header] of entriesUnder(stored, prefix)) {
    if (decode(headerFormat, header).kind !== 'damaged') continue;
    const hasState = entriesUnder(stored, stepPrefix(disk, key.slice(prefix.length))).length > 0;
    const time = Date.now();
    const mended = encode(headerFormat, { origin: OWN, time, recency: time, holder: '', lineage: [['mended', time]] });
    repair.writes.set(asideKey(key), header).set(key, hasState ? mended : undefined);
    repair.setAside = key;
  }
}

function emptySlots(stored: Entries, disk: string, repair: Repair): WholeGame[] {
  return entriesUnder(stored, slotPrefix(disk)).flatMap(([key, found]) => {
    const [slot, spare] = [found, stored.get(SPARE + key)].map((each) => decode(slotFormat, each));
    if (!slot || slot.kind === 'newer') return [];
    repair.writes.set(key, undefined).set(SPARE + key, undefined);
    const name = key.slice(slotPrefix(disk).length);
    const lastGood = spare?.kind === 'good' ? spare.value : undefined;
    if (slot.kind === 'good') return gamesOfSlot(name, slot.value, lastGood);
    repair.writes.set(asideKey(key), found);
    repair.setAside = key;
    return lastGood ? gamesOfSlot(name, lastGood) : [];
  });
}

/** Games that were migrated, have not been played since, and have then been finished in a tab of the first release. */
function dropFinished(stored: Entries, disk: string, finished: string[], repair: Repair): void {
  for (const { id, lineage } of gamesIn(stored, disk)) {
    if (lineage.at(-1)?.[0] !== FIRST_RELEASE || !finished.includes(id)) continue;
    repair.writes.set(headerKey(disk, id), undefined);
    for (const [key] of entriesUnder(stored, stepPrefix(disk, id))) repair.writes.set(key, undefined);
  }
}

/** `stored` holds what `everyPrefix` names. */
export function repairOf(stored: Entries, disk: string): Repair {
  const repair: Repair = { writes: new Map() };
  const finished = finishedIn(stored, disk);
  mendHeaders(stored, disk, repair);
  dropFinished(stored, disk, finished, repair);
  const { writes } = mergeGames(stored, disk, emptySlots(stored, disk, repair), finished);
  return { ...repair, writes: new Map([...repair.writes, ...writes]) };
}

export function withWrites(stored: Entries, writes: Writes): Entries {
  const entries = [...new Map([...stored, ...writes])].filter(([, value]) => value !== undefined);
  return new Map(entries.sort(([one], [other]) => (one < other ? -1 : 1)));
}
