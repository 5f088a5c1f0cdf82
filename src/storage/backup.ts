import { clear } from 'idb-keyval';
import * as v from 'valibot';
import { BackupRefused, type Records } from './backup-file.ts';
import type { BackupSection, Entries, Gain, Merger } from './backup-section.ts';
import { readEntries, transactOnAll, withStore } from './database.ts';
import { envelopeSchema } from './format.ts';
import { ASIDE, SPARE } from './stored-record.ts';

export type { BackupSection, Entries };

function isClaimed(sections: readonly BackupSection[], key: string): boolean {
  return sections.some(({ prefixes }) => prefixes.some((prefix) => key.startsWith(prefix)));
}

/** Everything that the player has, also what a full disk has kept from being written. Rejects sooner than leave any out. */
export async function gatherRecords(sections: readonly BackupSection[]): Promise<Records> {
  const stored = await readEntries();
  const records: Records = Object.assign({}, ...sections.map((section) => section.export(stored)));
  // A later version may keep records of a kind unknown here. They travel along untouched.
  for (const [key, record] of stored) {
    if (key.startsWith(SPARE) || key.startsWith(ASIDE) || isClaimed(sections, key)) continue;
    if (v.is(envelopeSchema, record)) records[key] = record;
  }
  return records;
}

function merge(sections: readonly BackupSection[], stored: Entries, incoming: Records): Merger {
  if (!Object.keys(incoming).every((key) => isClaimed(sections, key))) throw new BackupRefused({ cause: 'newer' });
  const mergers = sections.map((section) => section.merge(stored, incoming));
  return {
    writes: new Map(mergers.flatMap(({ writes }) => [...writes])),
    gains: mergers.flatMap(({ gains }) => gains),
  };
}

/** What an import would bring. Checks every record, and writes nothing. Throws `BackupRefused`. */
export async function planImport(sections: readonly BackupSection[], incoming: Records): Promise<Gain[]> {
  const stored = await readEntries().catch(() => {
    throw new BackupRefused({ cause: 'not-written' });
  });
  return merge(sections, stored, incoming).gains;
}

/** All or nothing. It merges afresh, since another tab may have written since the plan was made. */
export async function applyImport(sections: readonly BackupSection[], incoming: Records): Promise<void> {
  try {
    await transactOnAll((stored, records) => {
      for (const [key, value] of merge(sections, stored, incoming).writes) {
        if (value === undefined) records.delete(key);
        else records.put(value, key);
      }
    });
  } catch (error) {
    throw error instanceof BackupRefused ? error : new BackupRefused({ cause: 'not-written' });
  }
  for (const section of sections) section.refresh();
}

/** The records that could not be read, just as they were found. */
export async function setAsideRecords(): Promise<Record<string, unknown>> {
  return Object.fromEntries(await readEntries(ASIDE));
}

export function eraseEverything(): Promise<void> {
  return withStore((store) => clear(store));
}
