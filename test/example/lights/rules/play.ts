import * as v from 'valibot';
import { seededChance, shuffled } from '../../../lib/chance.ts';
import { range } from '../../../lib/numbers.ts';
import { whole } from '../../../lib/schemas.ts';
import type { Lights } from '../types.ts';

export const SIDE = 3;
const SQUARES = range(SIDE * SIDE);
const SHUFFLING_PRESSES = 3;

export const stateSchema = v.object({
  seed: v.string(),
  lit: v.pipe(v.array(v.boolean()), v.length(SQUARES.length)),
  presses: whole(),
});

export type State = v.InferOutput<typeof stateSchema>;

function distance(one: number, other: number): number {
  return Math.abs((one % SIDE) - (other % SIDE)) + Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE));
}

/** A press switches its square and those beside it. */
function pressed(lit: boolean[], square: number): boolean[] {
  return lit.map((isLit, other) => (distance(square, other) <= 1 ? !isLit : isLit));
}

export function start({ seed }: Lights['setup']): State {
  const presses = shuffled(seededChance(seed), SQUARES).slice(0, SHUFFLING_PRESSES);
  const dark = SQUARES.map(() => false);
  return { seed, lit: presses.reduce(pressed, dark), presses: 0 };
}

export function apply(state: State, { square }: Lights['input']): void {
  if (!state.lit.includes(true)) return;
  state.lit = pressed(state.lit, square);
  state.presses++;
}

export function status({ lit, presses }: State): Lights['status'] {
  const ending: Lights['status']['ending'] = {
    won: true,
    results: [{ table: 'presses', value: presses, unit: 'count', best: 'lowest', marks: [] }],
  };
  return { lit, presses, begun: presses > 0, clock: 'none', ending: lit.includes(true) ? null : ending };
}

export const save = { version: 1, schema: stateSchema };
