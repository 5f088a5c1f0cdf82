import { type Level, levelShape } from './format.ts';

const INDENT = '  ';

/** The text of a level file: JSON with one row, block or thing to a line, so that it can be read and edited. */
export function writeLevel(level: Level): string {
  const fields = (Object.keys(levelShape.entries) as (keyof Level)[])
    .filter((field) => level[field] !== undefined)
    .map((field) => `"${field}": ${fieldText(level, field)}`);
  return `${listed('{', fields, '}', '')}\n`;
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
