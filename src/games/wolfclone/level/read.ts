import * as v from 'valibot';
import { FORMAT, type Level, levelShape, type Place, VERSION, widthOf } from './format.ts';

/** Why a level was not read. `path` names the place in the file, such as `things[3].kind`. */
export type Refusal =
  | { cause: 'too-large'; limit: number }
  /** `line` counts from 1, and is left out for an empty text. */
  | { cause: 'not-json'; line?: number }
  | { cause: 'too-deep'; line: number }
  | { cause: 'not-a-level' }
  | { cause: 'newer-version'; version: number }
  | { cause: 'missing' | 'unknown-field'; path: string }
  /** A list or a text with more than `limit` items or characters. */
  | { cause: 'too-many'; path: string; limit: number }
  | { cause: 'unknown-name' | 'bad-value'; path: string; found: string }
  | { cause: 'uneven-row'; path: string; length: number; width: number }
  | { cause: 'unknown-block'; path: string; symbol: string; x: number; y: number }
  | { cause: 'outside'; path: string; x: number; y: number };

export type Reading = { level: Level; refusal?: undefined } | { level?: undefined; refusal: Refusal };

const LONGEST_QUOTE = 40;

/** Whatever passes can be drawn and played. */
export const levelSchema: v.GenericSchema<unknown, Level> = v.pipe(
  levelShape,
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.issues && dataset.typed && mismatchIn(dataset.value)) addIssue();
  }),
);

export function readLevelData(data: unknown): Reading {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) return { refusal: { cause: 'not-a-level' } };
  if ('version' in data && typeof data.version === 'number' && data.version > VERSION) {
    return { refusal: { cause: 'newer-version', version: data.version } };
  }
  const result = v.safeParse(levelShape, data, { abortEarly: true });
  if (!result.success) return { refusal: refusalOf(result.issues[0]) };
  const refusal = mismatchIn(result.output);
  return refusal ? { refusal } : { level: result.output };
}

function refusalOf(issue: v.BaseIssue<unknown>): Refusal {
  const path = (issue.path ?? []).map(({ key }, depth) => pathStep(key, depth)).join('');
  const found = issue.received.slice(0, LONGEST_QUOTE);
  if (issue.input === undefined) return { cause: 'missing', path };
  if (issue.expected === 'never') return { cause: 'unknown-field', path };
  if (issue.type === 'max_length' || issue.type === 'max_entries') {
    return { cause: 'too-many', path, limit: Number(issue.requirement) };
  }
  const isName = typeof issue.input === 'string' && (issue.type === 'picklist' || issue.type === 'variant');
  return { cause: isName ? 'unknown-name' : 'bad-value', path, found };
}

function pathStep(key: unknown, depth: number): string {
  if (typeof key === 'number') return `[${key}]`;
  const name = String(key).slice(0, LONGEST_QUOTE);
  if (name === 'x' || name === 'y' || /^[a-z]{2,}$/i.test(name)) return depth === 0 ? name : `.${name}`;
  return `[${JSON.stringify(name)}]`;
}

function mismatchIn(level: Level): Refusal | undefined {
  return mismatchInRows(level) ?? placeOutside(level) ?? unknownSwap(level);
}

function mismatchInRows(level: Level): Refusal | undefined {
  const width = widthOf(level);
  for (const [y, row] of level.rows.entries()) {
    const path = `rows[${y}]`;
    if (row.length !== width) return { cause: 'uneven-row', path, length: row.length, width };
    const x = row.split('').findIndex((symbol) => !level.legend[symbol]);
    if (x >= 0) return { cause: 'unknown-block', path, symbol: row.charAt(x), x, y };
  }
  return undefined;
}

function placeOutside(level: Level): Refusal | undefined {
  const lists: [string, readonly Place[]][] = [
    ['things', level.things],
    ['switches', level.switches],
    ['messages', level.messages],
    ...level.things.map(({ route = [] }, index): [string, Place[]] => [`things[${index}].route`, route]),
    ...level.switches.map(({ targets }, index): [string, Place[]] => [`switches[${index}].targets`, targets]),
  ];
  for (const [path, places] of lists) {
    for (const [index, { x, y }] of places.entries()) {
      if (x >= widthOf(level) || y >= level.rows.length) return { cause: 'outside', path: `${path}[${index}]`, x, y };
    }
  }
  return undefined;
}

function unknownSwap(level: Level): Refusal | undefined {
  for (const [index, { targets }] of level.switches.entries()) {
    for (const [target, { x, y, becomes }] of targets.entries()) {
      if (becomes === undefined || level.legend[becomes]) continue;
      return { cause: 'unknown-block', path: `switches[${index}].targets[${target}].becomes`, symbol: becomes, x, y };
    }
  }
  return undefined;
}
