import { GAMES } from '../../games/index.ts';
import { type AnyRecord, type BackupSection, familySection, recordSection } from '../../storage/backup-section.ts';
import { dailiesOf } from '../../storage/dailies.ts';
import { preferences } from '../../storage/preferences.ts';
import { resultsOf } from '../../storage/results.ts';
import { slots } from '../../storage/saves.ts';
import { scoresOf, type Table } from '../../storage/scores.ts';
import type { Disk } from '../../ui/disk.ts';

/** Every place where the app or a game stores anything. */
export async function loadSections(): Promise<BackupSection[]> {
  const disks = await Promise.all(GAMES.map(async ({ load }) => (await load()).disk as Disk));
  return [
    recordSection(preferences),
    familySection(scoresOf, scoresGained),
    familySection(resultsOf),
    familySection(dailiesOf),
    familySection(slots),
    ...disks.flatMap((disk) => [disk.options, ...(disk.records ?? [])]).map(asSection),
  ];
}

function asSection(kept: AnyRecord | BackupSection): BackupSection {
  return 'prefixes' in kept ? kept : recordSection(kept);
}

function scoresGained(before: Table[], after: Table[]): number {
  const idsIn = (tables: Table[]): string[] =>
    tables.flatMap(({ table, entries }) => entries.map(({ id }) => `${table}/${id}`));
  const known = new Set(idsIn(before));
  return idsIn(after).filter((id) => !known.has(id)).length;
}
