import { clamp } from '../../../lib/numbers.ts';
import { BASE, FIELD, MARGIN, perTick } from './field.ts';
import type { State } from './state.ts';

/** The same for every way of steering. */
export const TOP_SPEED = perTick(175);

export function withinReach(x: number): number {
  const edge = MARGIN + BASE.width / 2;
  return clamp(x, edge, FIELD.width - edge);
}

export function idleControls(): State['controls'] {
  return { steer: 0, nudge: 0, target: null, firing: false, fireOwed: 0 };
}

/** How far the controls will move the base in the next tick. */
export function nextSlide({ controls, base }: State): number {
  const wanted = controls.target === null ? (controls.steer || controls.nudge) * TOP_SPEED : controls.target - base.x;
  return withinReach(base.x + clamp(wanted, -TOP_SPEED, TOP_SPEED)) - base.x;
}

export function slideBase(state: State): void {
  const { controls, base } = state;
  base.dx = nextSlide(state);
  base.x = withinReach(base.x + base.dx);
  controls.nudge = 0;
}
