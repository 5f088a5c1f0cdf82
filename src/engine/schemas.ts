import * as v from 'valibot';

export const finite = v.pipe(v.number(), v.finite());

export function within(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least = 0, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(within(least, most), v.integer());
}
