import * as v from 'valibot';

export interface Format<Value> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** What stands in while nothing is stored. */
  initial: Value;
  /** Brings data of an earlier version up to date, before the schema reads it. */
  migrate?(data: unknown, version: number): unknown;
}

export const envelopeSchema = v.object({ version: v.number(), data: v.unknown() });
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export type Reading<Value> = { kind: 'good'; value: Value } | { kind: 'missing' | 'damaged' | 'newer' };

export function decode<Value>(format: Format<Value>, stored: unknown): Reading<Value> {
  if (stored === undefined) return { kind: 'missing' };
  try {
    const { version, data } = v.parse(envelopeSchema, stored);
    if (version > format.version) return { kind: 'newer' };
    const current = version === format.version ? data : format.migrate?.(data, version);
    return { kind: 'good', value: v.parse(format.schema, current) };
  } catch {
    return { kind: 'damaged' };
  }
}

export function encode<Value>(format: Format<Value>, data: Value): Envelope {
  return { version: format.version, data };
}

/** The format of a record of settings, each of which has a default. A setting can be added without a new version. */
export function settingsFormat<Value>(schema: v.GenericSchema<unknown, Value>, version = 1): Format<Value> {
  return { version, schema, initial: v.parse(schema, {}) };
}
