// Saved games as the database holds them, for tests that look in or set one up.

import { readJournal, stepPrefix } from '../../../src/shell/saves/journal.ts';
import { entriesUnder, gamesIn } from '../../../src/shell/saves/merge.ts';
import { latestFirst } from '../../../src/shell/saves/saved-game.ts';

/** A disk's saved games with their states, the latest first. */
export function savedGamesIn(records: Record<string, unknown>, game: string) {
  const entries = new Map(Object.entries(records).toSorted(([one], [other]) => (one < other ? -1 : 1)));
  return latestFirst(gamesIn(entries, game)).map((saved) => ({
    ...saved,
    state: readJournal(entriesUnder(entries, stepPrefix(game, saved.id))).snapshots[0]?.state,
  }));
}

/** The records of one game in progress. */
export function recordsOfGame(game: string, state: unknown, { id = crypto.randomUUID(), version = 1, ...header }) {
  const time = Date.now();
  return {
    [`games/${game}/${id}`]: { version: 1, data: { time, recency: time, holder: '', lineage: [[id, 1]], ...header } },
    [`states/${game}/${id}/00000000`]: { version: 1, data: { whole: { version, state } } },
  };
}
