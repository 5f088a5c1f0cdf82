// What a run adds to the state of the floor that is being played.
import * as v from 'valibot';
import { daySchema, whole } from '../../../lib/schemas.ts';
import { GENERATOR } from '../generator/orders.ts';
import { PERKS } from './perks.ts';

export const runSchema = v.object({
  seed: v.string(),
  generator: v.literal(GENERATOR),
  /** Only a daily run has one. */
  day: v.nullable(daySchema),
  /** From 1. */
  floor: whole(1),
  /** The player chose the riskier of the two floors. */
  isRisky: v.boolean(),
  perks: v.array(v.picklist(PERKS)),
  /** From the floors above this one. */
  points: whole(),
  machines: whole(),
  seconds: whole(),
});

export type Run = v.InferOutput<typeof runSchema>;

/** A daily run is short, so it goes down two floors' worth at a time, and ends with a set piece. */
const DAILY_DEPTHS = [1, 3, 5];
export const DAILY_FLOORS = DAILY_DEPTHS.length;

/** How deep the generator takes a floor of this run to be. Undefined beyond a daily's last. */
export function depthOf({ day }: Run, floor: number): number | undefined {
  return day === null ? floor : DAILY_DEPTHS[floor - 1];
}
