import type { Emit } from '../../../contract/game.ts';
import type { Cue } from './cues.ts';
import { TICKS_PER_SECOND } from './field.ts';
import type { State } from './state.ts';

export const ROW_POINTS = [30, 20, 20, 10, 10];
export const PAR_SECONDS = 45;
export const POINTS_PER_SECOND = 50;
const EXTRA_LIFE_AT = 1500;

/** The clock shows whole seconds, so part of a second costs nothing. */
export function secondsLeft(ticks: number, par = PAR_SECONDS): number {
  return Math.max(0, par - Math.floor(ticks / TICKS_PER_SECOND));
}

export function timeBonus(ticks: number, par = PAR_SECONDS): number {
  return POINTS_PER_SECOND * secondsLeft(ticks, par);
}

export function award(state: State, points: number, emit: Emit<Cue>): void {
  const earnsLife = state.score < EXTRA_LIFE_AT && state.score + points >= EXTRA_LIFE_AT;
  state.score += points;
  if (!earnsLife) return;
  state.lives++;
  emit({ kind: 'extra-life' });
}
