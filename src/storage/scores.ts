import * as v from 'valibot';
import { finite, within } from '../lib/schemas.ts';
import { recordFamily } from './stored-record.ts';

const TABLE_LENGTH = 10;
export const LONGEST_NAME = 16;
export const LAST_DATE = 8.64e15;
const HINTED = 'hinted';

export const entrySchema = v.object({
  /** The game that made it. One game enters a table once. */
  id: v.string(),
  value: finite,
  name: v.string(),
  time: within(0, LAST_DATE),
  marks: v.array(v.string()),
  /** The parameters of a link to the same board. */
  board: v.optional(v.string()),
});

const tableSchema = v.object({
  table: v.string(),
  unit: v.picklist(['points', 'seconds', 'count']),
  best: v.picklist(['highest', 'lowest']),
  entries: v.array(entrySchema),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Table = v.InferOutput<typeof tableSchema>;
/** A result, with who made it, when, and on which board. */
export type Outcome = Entry & Pick<Table, 'unit' | 'best'> & { table: string | null };

export function isBetter(best: Table['best'], value: number, other: number): boolean {
  return best === 'highest' ? value > other : value < other;
}

/** A game's tables, the one played last first. */
export const scoresOf = recordFamily<Table[]>('scores/', {
  version: 1,
  // The first release ranked a hinted result like any other.
  schema: v.array(
    v.pipe(
      tableSchema,
      v.transform((table) => withEntries(table, [])),
    ),
  ),
  initial: [],
  merge: (mine, theirs) => [
    ...mine.map((one) => withEntries(one, theirs.find(({ table }) => table === one.table)?.entries ?? [])),
    ...theirs.filter(({ table }) => !mine.some((one) => one.table === table)),
  ],
});

/** A result with such a mark beats nobody, and does not make par. */
export function isCaveat(mark: string): boolean {
  return mark === 'unsolved' || mark === HINTED;
}

function isHinted({ marks }: Pick<Entry, 'marks'>): boolean {
  return marks.includes(HINTED);
}

/** Adds entries to a table, keeping the best. Hinted ones come after all others, and of two equals the earlier first. */
function withEntries(table: Table, added: Entry[]): Table {
  const fresh = added.filter((entry) => !table.entries.some(({ id }) => id === entry.id));
  const sign = table.best === 'highest' ? -1 : 1;
  const entries = [...table.entries, ...fresh].sort(
    (a, b) => Number(isHinted(a)) - Number(isHinted(b)) || sign * (a.value - b.value) || a.time - b.time,
  );
  return { ...table, entries: entries.slice(0, TABLE_LENGTH) };
}

export function withOutcomes(tables: Table[], outcomes: Outcome[]): Table[] {
  const played = outcomes.flatMap(({ table, unit, best, ...entry }) => {
    if (table === null) return [];
    const before = tables.find((one) => one.table === table) ?? { table, unit, best, entries: [] };
    return withEntries(before, [entry]);
  });
  if (played.length === 0) return tables;
  return [...played, ...tables.filter(({ table }) => !played.some((one) => one.table === table))];
}

export function withName(tables: Table[], id: string, name: string): Table[] {
  return tables.map((table) => ({
    ...table,
    entries: table.entries.map((entry) => (entry.id === id ? { ...entry, name } : entry)),
  }));
}

/** A game's place in each table that it entered without hints, from 1. */
export function placesOf(tables: Table[], id: string): Record<string, number> {
  const places = tables.map(({ table, entries }) => [
    table,
    entries.findIndex((entry) => entry.id === id && !isHinted(entry)) + 1,
  ]);
  return Object.fromEntries(places.filter(([, place]) => place !== 0));
}
