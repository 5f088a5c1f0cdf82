// What is stored of a game in progress beside its state, and which games are kept.
import * as v from 'valibot';
import { isSameMode, originSchema } from '../../contract/origin.ts';
import { finite, whole, within } from '../../lib/schemas.ts';
import type { Format } from '../../storage/format.ts';
import { LAST_DATE } from '../../storage/scores.ts';
import { recordFamily } from '../../storage/stored-record.ts';

export const GAMES_KEPT = 30;
const WRITERS_KEPT = 20;
const ENDED_KEPT = 1000;

export const GAMES_PREFIX = 'games/';

export const snapshotSchema = v.object({ version: v.number(), state: v.unknown() });

export const savedGameSchema = v.object({
  origin: originSchema,
  /** The lowest speed at which any of it was played, in per cent, if below full. */
  slowed: v.optional(whole(1, 99)),
  /** When it was last played. */
  time: within(0, LAST_DATE),
  /** As `time`, but above every other game's whenever it is opened, so that a clock set back changes no order. */
  recency: finite,
  /** Each opening of a game makes a writer. Only the latest may write to it, so a stale tab cannot. */
  holder: v.string(),
  /** Each writer that has saved it, and how often. They tell which of two copies is the later. */
  lineage: v.pipe(v.array(v.tuple([v.string(), finite])), v.minLength(1)),
});

export type Header = v.InferOutput<typeof savedGameSchema>;
export type SavedGame = Header & { id: string };

export const headerFormat: Format<Header | null> = { version: 1, schema: savedGameSchema, initial: null };

/** The ids of each disk's latest finished games, so that an older copy cannot bring one back. */
export const endedGames = recordFamily<string[]>('ended/', {
  version: 1,
  schema: v.array(v.string()),
  initial: [],
  merge: (mine, theirs) => [...theirs.filter((id) => !mine.includes(id)), ...mine].slice(-ENDED_KEPT),
});

export function withEnded(ids: string[], id: string): string[] {
  return ids.includes(id) ? ids : [...ids, id].slice(-ENDED_KEPT);
}

export function headerKey(disk: string, id: string): string {
  return `${GAMES_PREFIX}${disk}/${id}`;
}

export function latestFirst(games: readonly SavedGame[]): SavedGame[] {
  return [...games].sort((one, other) => other.recency - one.recency);
}

/** Past the limit the longest unplayed go, but never the latest of the player's own in any mode. */
export function surplusOf(games: readonly SavedGame[]): SavedGame[] {
  const ordered = latestFirst(games);
  const isSpared = (game: SavedGame): boolean =>
    ['own', 'journey', 'setting'].includes(game.origin.kind) &&
    ordered.find(({ origin }) => isSameMode(origin, game.origin)) === game;
  const excess = games.length - GAMES_KEPT;
  return excess > 0 ? ordered.filter((game) => !isSpared(game)).slice(-excess) : [];
}

export function withSave(lineage: Header['lineage'], writer: string): Header['lineage'] {
  const [last, saves = 0] = lineage.at(-1) ?? [];
  if (last === writer) return [...lineage.slice(0, -1), [writer, saves + 1]];
  // The first stays, since a migrated game is known by it.
  return [...lineage.slice(0, 1), ...lineage.slice(1).slice(2 - WRITERS_KEPT), [writer, 1]];
}

/** Whether `game` is `earlier`, or was played on from it. */
export function descendsFrom(game: Pick<Header, 'lineage'>, earlier: Pick<Header, 'lineage'>): boolean {
  const [last, lastSaves = 0] = earlier.lineage.at(-1) ?? [];
  return game.lineage.some(([writer, saves]) => writer === last && saves >= lastSaves);
}
