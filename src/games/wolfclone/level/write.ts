import { type Level, LIMITS, levelShape } from './format.ts';

const INDENT = '  ';

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** The size that counts against the limit: that of its JSON with no spacing, as a link carries it. */
export function bytesOf(level: Level): number {
  return byteLength(JSON.stringify(level));
}

/** The text of a level file: one row, block or thing to a line, unless the spacing would take it past the limit. */
export function writeLevel(level: Level): string {
  const fields = (Object.keys(levelShape.entries) as (keyof Level)[])
    .filter((field) => level[field] !== undefined)
    .map((field) => `"${field}": ${fieldText(level, field)}`);
  const spaced = `${listed('{', fields, '}', '')}\n`;
  return byteLength(spaced) > LIMITS.bytes ? JSON.stringify(level) : spaced;
}

function fieldText(level: Level, field: keyof Level): string {
  const value = level[field];
  if (Array.isArray(value)) {
    const items = value.map((item) => JSON.stringify(item));
    return listed('[', items, ']', INDENT);
  }
  if (field !== 'legend') return JSON.stringify(value);
  const entries = Object.entries(level.legend).map((entry) => entry.map((part) => JSON.stringify(part)).join(': '));
  return listed('{', entries, '}', INDENT);
}

function listed(opening: string, lines: string[], closing: string, indent: string): string {
  if (lines.length === 0) return opening + closing;
  return `${opening}\n${lines.map((line) => indent + INDENT + line).join(',\n')}\n${indent}${closing}`;
}
