import * as v from 'valibot';
import { whole } from '../../../lib/schemas.ts';

export const tallySchema = v.object({
  hits: whole(),
  misses: whole(),
  /** Hits since the last miss. */
  chain: whole(),
  bestChain: whole(),
  motherships: whole(),
});

/** The story of a run. A shot is counted when it lands. */
export type Tally = v.InferOutput<typeof tallySchema>;

export function emptyTally(): Tally {
  return { hits: 0, misses: 0, chain: 0, bestChain: 0, motherships: 0 };
}

export function addToChain(tally: Tally): void {
  tally.chain++;
  tally.bestChain = Math.max(tally.bestChain, tally.chain);
}

export function countHit(tally: Tally): void {
  tally.hits++;
  addToChain(tally);
}

export function countMiss(tally: Tally, chainLeft = 0): void {
  tally.misses++;
  tally.chain = chainLeft;
}
