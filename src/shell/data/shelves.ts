import { GAMES } from '../../games/index.ts';
import type { Change, Shelf } from '../../storage/backup.ts';
import { dailiesOf } from '../../storage/dailies.ts';
import { preferences } from '../../storage/preferences.ts';
import { resultsOf } from '../../storage/results.ts';
import { slots } from '../../storage/saves.ts';
import { scoresOf, type Table } from '../../storage/scores.ts';
import type { Disk } from '../../ui/disk.ts';

/** Every place where the app or a game stores anything. */
export async function loadShelves(): Promise<Shelf[]> {
  const disks = await Promise.all(GAMES.map(async ({ load }) => (await load()).disk as Disk));
  const gamesOwn = disks.flatMap((disk) => [disk.options, ...(disk.records ?? [])]);
  return [preferences, scoresOf, resultsOf, dailiesOf, slots, ...gamesOwn];
}

function scoresGained({ before, after }: Change): number {
  const idsIn = (tables: unknown): string[] =>
    (tables as Table[]).flatMap(({ table, entries }) => entries.map(({ id }) => `${table}/${id}`));
  const known = new Set(idsIn(before));
  return idsIn(after).filter((id) => !known.has(id)).length;
}

export interface Tally {
  /** The first part of the key, such as `scores`. */
  kind: string;
  /** The game's title, where the key names one. */
  title: string | undefined;
  count: number;
}

/** What an import will change, counted by kind and game. */
export function tally(changes: Change[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const change of changes) {
    const [kind = '', game] = change.kept.key.split('/');
    const title = GAMES.find(({ id }) => id === game)?.title;
    const entry = tallies.get(`${kind}/${title}`) ?? { kind, title, count: 0 };
    entry.count += kind === 'scores' ? scoresGained(change) : 1;
    tallies.set(`${kind}/${title}`, entry);
  }
  return [...tallies.values()];
}
