import { GAMES } from '../../games/index.ts';
import {
  type AnyRecord,
  type BackupSection,
  familySection,
  type MergePlan,
  recordSection,
} from '../../storage/backup-section.ts';
import { dailiesOf } from '../../storage/dailies.ts';
import { preferences } from '../../storage/preferences.ts';
import { resultsOf } from '../../storage/results.ts';
import { scoresOf, type Table } from '../../storage/scores.ts';
import { standings } from '../../storage/standings.ts';
import { starsOf } from '../../storage/stars.ts';
import { savesSection } from '../saves/backup.ts';
import { savesOf } from '../saves/save-store.ts';
import { endedGames } from '../saves/saved-game.ts';

/** Every place where the app or a game stores anything. */
export async function loadSections(): Promise<BackupSection[]> {
  const disks = await Promise.all(GAMES.map(async ({ load }) => (await load()).disk));
  return [
    recordSection(preferences),
    familySection(scoresOf, scoresGained),
    familySection(resultsOf),
    familySection(dailiesOf),
    familySection(starsOf),
    asStatistics(familySection(standings)),
    asStatistics(familySection(endedGames)),
    ...GAMES.map(({ id }) => savesSection(savesOf(id))),
    ...disks.flatMap((disk) => [disk.options, ...(disk.records ?? [])]).map(asSection),
  ];
}

function asSection(kept: AnyRecord | BackupSection): BackupSection {
  return 'prefixes' in kept ? kept : recordSection(kept);
}

/** To the player, which boards and games are finished is part of the statistics. */
function asStatistics(section: BackupSection): BackupSection {
  return {
    ...section,
    merge(stored, incoming): MergePlan {
      const { writes, gains } = section.merge(stored, incoming);
      return { writes, gains: gains.map((gain) => ({ ...gain, kind: 'results' })) };
    },
  };
}

function scoresGained(before: Table[], after: Table[]): number {
  const idsIn = (tables: Table[]): string[] =>
    tables.flatMap(({ table, entries }) => entries.map(({ id }) => `${table}/${id}`));
  const known = new Set(idsIn(before));
  return idsIn(after).filter((id) => !known.has(id)).length;
}
