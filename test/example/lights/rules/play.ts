import * as v from 'valibot';
import type { BaseStatus, Ending } from '../../../contract/game.ts';
import { seededChance, shuffled } from '../../../lib/chance.ts';
import { range } from '../../../lib/numbers.ts';
import { whole } from '../../../lib/schemas.ts';

export const COLUMNS = 3;
export const ROWS = 3;
const SQUARES = range(COLUMNS * ROWS);
const SHUFFLING_PRESSES = 3;

export const stateSchema = v.object({
  seed: v.string(),
  lit: v.pipe(v.array(v.boolean()), v.length(SQUARES.length)),
  presses: whole(),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Setup = { seed: string };
export type Input = { square: number };
export type Status = BaseStatus & Pick<State, 'lit' | 'presses'>;

function distance(one: number, other: number): number {
  return (
    Math.abs((one % COLUMNS) - (other % COLUMNS)) + Math.abs(Math.floor(one / COLUMNS) - Math.floor(other / COLUMNS))
  );
}

/** A press switches its square and those beside it. */
function pressed(lit: boolean[], square: number): boolean[] {
  return lit.map((isLit, other) => (distance(square, other) <= 1 ? !isLit : isLit));
}

export function start({ seed }: Setup): State {
  const presses = shuffled(seededChance(seed), SQUARES).slice(0, SHUFFLING_PRESSES);
  const dark = SQUARES.map(() => false);
  return { seed, lit: presses.reduce(pressed, dark), presses: 0 };
}

export function apply(state: State, { square }: Input): void {
  if (!state.lit.includes(true)) return;
  state.lit = pressed(state.lit, square);
  state.presses++;
}

export function status({ lit, presses }: State): Status {
  const ending: Ending = {
    won: true,
    results: [{ table: 'presses', value: presses, unit: 'count', best: 'lowest', marks: [] }],
  };
  return { lit, presses, begun: presses > 0, clock: 'none', ending: lit.includes(true) ? null : ending };
}

export const save = { version: 1, schema: stateSchema };
