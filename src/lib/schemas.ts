import * as v from 'valibot';
import { isDay } from './days.ts';

export const finite = v.pipe(v.number(), v.finite());

export const daySchema = v.pipe(v.string(), v.check(isDay));

export function within(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least = 0, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(within(least, most), v.integer());
}

/** Throws at the first fault. A check of the whole must never run on a part that is out of range, such as a huge size. */
export function parse<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  return v.parse(schema, data, { abortEarly: true });
}
