import type { Difficulty, Place } from './format.ts';

/** An error keeps a level from being finished or drawn properly. A warning is most likely a slip. Worst first. */
export const CAUSES = {
  'no-start': 'error',
  'no-exit': 'error',
  'open-border': 'error',
  'exit-out-of-reach': 'error',
  'door-cannot-slide': 'error',
  trap: 'error',
  'door-without-key': 'warning',
  'door-without-switch': 'warning',
  'switch-without-target': 'warning',
  'wire-without-switch': 'warning',
  'wire-without-door': 'warning',
  'never-called': 'warning',
  'trigger-without-foreman': 'warning',
  'lights-without-lamps': 'warning',
  'lamps-never-on': 'warning',
  'second-start': 'warning',
  'thing-off-floor': 'warning',
  'guard-out-of-reach': 'warning',
  'key-out-of-reach': 'warning',
  'weapon-out-of-reach': 'warning',
  'switch-out-of-reach': 'warning',
  'secret-out-of-reach': 'warning',
  'treasure-out-of-reach': 'warning',
  'too-tangled': 'warning',
} as const;

export type Cause = keyof typeof CAUSES;

export interface Fault {
  cause: Cause;
  /** Left out for a fault of the whole level. */
  place?: Place;
  /** Left out if it holds on every difficulty. */
  only?: Difficulty[];
}

export function isError({ cause }: Fault): boolean {
  return CAUSES[cause] === 'error';
}

export function faultAt(cause: Cause, { x, y }: Place): Fault {
  return { cause, place: { x, y } };
}
