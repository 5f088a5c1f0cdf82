import * as v from 'valibot';
import { parse } from '../lib/schemas.ts';

export interface Format<Value> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** What stands in while nothing is stored. */
  initial: Value;
  /** Brings data of an earlier version up to date, before the schema reads it. */
  migrate?(data: unknown, version: number): unknown;
  /**
   * Joins a backup's record to this device's. Without it, a backup only fills in a record that is missing.
   * `reset` is all that `resetBetween` has ever answered on this device.
   */
  merge?(mine: Value, theirs: Value, reset: readonly string[]): Value;
  /** The settings that a change puts back to their default. Their value alone would not show that they were chosen. */
  resetBetween?(before: Value, after: Value): string[];
}

export const envelopeSchema = v.object({ version: v.number(), data: v.unknown() });
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export type Decoded<Value> = { kind: 'good'; value: Value } | { kind: 'missing' | 'damaged' | 'newer' };

export function decode<Value>(format: Format<Value>, stored: unknown): Decoded<Value> {
  if (stored === undefined) return { kind: 'missing' };
  try {
    const { version, data } = v.parse(envelopeSchema, stored);
    if (version > format.version) return { kind: 'newer' };
    const current = version === format.version ? data : format.migrate?.(data, version);
    return { kind: 'good', value: parse(format.schema, current) };
  } catch {
    return { kind: 'damaged' };
  }
}

export function isNewer({ version }: { version: number }, stored: unknown): stored is Envelope {
  return v.is(envelopeSchema, stored) && stored.version > version;
}

export function encode<Value>(format: Format<Value>, data: Value, reset: readonly string[] = []): Envelope {
  return { version: format.version, data, ...(reset.length > 0 && { reset: [...new Set(reset)] }) };
}

const resetSchema = v.object({ reset: v.array(v.string()) });

export function resetIn(stored: unknown): string[] {
  return v.is(resetSchema, stored) ? stored.reset : [];
}

/** The format of a record of settings, each of which has a default. A setting can be added without a new version. */
export function settingsFormat<Value extends object>(
  schema: v.GenericSchema<unknown, Value>,
  version = 1,
): Format<Value> {
  const initial = v.parse(schema, {});
  const isDefault = (settings: Value, name: string): boolean =>
    isAlike(settings[name as keyof Value], initial[name as keyof Value]);
  return {
    version,
    schema,
    initial,
    /** What the player has chosen on this device stands. */
    merge(mine, theirs, reset): Value {
      const chosen = Object.entries(mine).filter(([name]) => reset.includes(name) || !isDefault(mine, name));
      return { ...theirs, ...Object.fromEntries(chosen) };
    },
    resetBetween: (before, after) =>
      Object.keys(before).filter((name) => isDefault(after, name) && !isDefault(before, name)),
  };
}

export function isAlike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
