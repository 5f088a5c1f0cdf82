import * as v from 'valibot';
import { BackupRefused, type Records } from './backup-file.ts';
import type { BackupSection, Entries, Gain, MergePlan } from './backup-section.ts';
import { applyWrites, forgetStall, readEntries, transactOnAll } from './database.ts';
import { envelopeSchema } from './format.ts';
import { ASIDE, SPARE } from './stored-record.ts';

export type { BackupSection, Entries };

function isClaimed(sections: readonly BackupSection[], key: string): boolean {
  return sections.some(({ prefixes }) => prefixes.some((prefix) => key.startsWith(prefix)));
}

function readEverything(): Promise<Entries> {
  forgetStall();
  return readEntries().catch(() => {
    throw new BackupRefused({ cause: 'not-read' });
  });
}

/** All that the player has, also what a full disk has kept from being written. Throws `BackupRefused` sooner than leave any out. */
export async function gatherRecords(sections: readonly BackupSection[]): Promise<Records> {
  const stored = await readEverything();
  const records: Records = Object.assign({}, ...sections.map((section) => section.export(stored)));
  // A later version may keep records of a kind unknown here. They travel along untouched.
  for (const [key, record] of stored) {
    if (key.startsWith(SPARE) || key.startsWith(ASIDE) || isClaimed(sections, key)) continue;
    if (v.is(envelopeSchema, record)) records[key] = record;
  }
  return records;
}

function merge(sections: readonly BackupSection[], stored: Entries, incoming: Records): MergePlan {
  if (!Object.keys(incoming).every((key) => isClaimed(sections, key))) throw new BackupRefused({ cause: 'newer' });
  const plans = sections.map((section) => section.merge(stored, incoming));
  return {
    writes: new Map(plans.flatMap(({ writes }) => [...writes])),
    gains: plans.flatMap(({ gains }) => gains),
  };
}

/** What an import would bring. Checks every record, and writes nothing. Throws `BackupRefused`. */
export async function planImport(sections: readonly BackupSection[], incoming: Records): Promise<Gain[]> {
  return merge(sections, await readEverything(), incoming).gains;
}

/** All or nothing. It merges afresh, since another tab may have written since the plan was made. */
export async function applyImport(sections: readonly BackupSection[], incoming: Records): Promise<void> {
  forgetStall();
  try {
    await transactOnAll((stored, records) => applyWrites(records, merge(sections, stored, incoming).writes));
  } catch (error) {
    throw error instanceof BackupRefused ? error : new BackupRefused({ cause: 'not-written' });
  }
  for (const section of sections) section.refresh();
}

/** The records that could not be read, just as they were found. Rejects if storage cannot be read. */
export async function setAsideRecords(): Promise<Record<string, unknown>> {
  return Object.fromEntries(await readEntries(ASIDE));
}
