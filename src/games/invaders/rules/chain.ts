// In the working week, hits without a miss multiply the score.
import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import type { Cue } from './cues.ts';
import type { WeekState } from './state.ts';
import { addToChain, countMiss } from './tally.ts';

export const HITS_A_STEP = 3;
export const HIGHEST_MULTIPLIER = 10;
/** Or correction fluid would make a miss free in a long chain. */
const MOST_CORRECTED = 16;
const HITS_FOR_PACKING = 16;

export function multiplierOf(state: WeekState): number {
  return Math.min(HIGHEST_MULTIPLIER, 1 + Math.floor(state.tally.chain / HITS_A_STEP));
}

/** Returns what they came to. */
export function earn(state: WeekState, points: number): number {
  const earned = points * multiplierOf(state);
  state.score += earned;
  return earned;
}

/** Blasts and the intern's hits count too, or an upgrade that saves shots would cost score. */
export function lengthenChain(state: WeekState, { x, y }: Point, emit: Emit<Cue>): void {
  const { tally, today } = state;
  const before = multiplierOf(state);
  addToChain(tally);
  today.bestChain = Math.max(today.bestChain, tally.chain);
  if (multiplierOf(state) > before) emit({ kind: 'multiplier', times: multiplierOf(state), x, y });
  if (state.upgrades.includes('packing') && tally.chain % HITS_FOR_PACKING === 0 && !state.isWrapped) {
    state.isWrapped = true;
    emit({ kind: 'caught', gift: 'wrap', x, y });
  }
}

/** Coffee forgives every miss, and correction fluid half of one. */
export function breakChain(state: WeekState, { x, y }: Point, emit: Emit<Cue>): void {
  const { tally } = state;
  const before = multiplierOf(state);
  const corrected = state.upgrades.includes('fluid') ? Math.min(Math.floor(tally.chain / 2), MOST_CORRECTED) : 0;
  countMiss(tally, state.coffeeTicks > 0 ? tally.chain : corrected);
  if (multiplierOf(state) < before) emit({ kind: 'chain-lost', x, y });
}
