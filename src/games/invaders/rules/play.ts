import type { Emit } from '../../../contract/game.ts';
import { clamp } from '../../../lib/numbers.ts';
import { idleControls, slideBase, withinReach } from './base.ts';
import { dropBombs, flyBombs, loseLife, steerSmartBombs } from './bombs.ts';
import { wholeBunkers } from './bunkers.ts';
import type { Cue } from './cues.ts';
import { BASE, ticksOf } from './field.ts';
import { awaitMothership, flyMothership } from './mothership.ts';
import { freshRack, hasLanded, isCleared, march } from './rack.ts';
import { award, timeBonus } from './score.ts';
import { fire, flyShot } from './shot.ts';
import { type ClassicState, enter, type State } from './state.ts';

export const PHASE_TICKS = { arriving: ticksOf(1.2), hit: ticksOf(1.3), cleared: ticksOf(2) };
/** A new base gets a moment before the next bomb. */
const GRACE_TICKS = ticksOf(1);
/** A press that comes just before the gun is ready still fires. */
const FIRE_OWED_TICKS = ticksOf(0.15);

/** In these the game has ended, or waits for an answer. */
const AT_REST: readonly State['phase'][] = ['over', 'choosing', 'weekend', 'won'];

export type Input =
  | { kind: 'steer'; amount: number }
  /** Moves the target by this many units. */
  | { kind: 'drag'; by: number }
  | { kind: 'point'; x: number }
  | { kind: 'fire'; held: boolean };

export function apply({ controls, base }: State, input: Input): void {
  switch (input.kind) {
    case 'steer':
      controls.steer = clamp(input.amount, -1, 1);
      if (controls.steer === 0) break;
      controls.nudge = controls.steer;
      controls.target = null;
      break;
    case 'drag':
      controls.target = withinReach((controls.target ?? base.x) + input.by);
      break;
    case 'point':
      controls.target = withinReach(input.x);
      break;
    case 'fire':
      controls.firing = input.held;
      if (input.held) controls.fireOwed = FIRE_OWED_TICKS;
      break;
  }
}

export function release(state: State): void {
  state.controls = idleControls();
}

export function runs({ phase }: State): boolean {
  return !AT_REST.includes(phase);
}

export function setUpLevel(state: ClassicState, level: number): void {
  state.level = level;
  state.levelTicks = 0;
  state.rack = freshRack(level);
  state.bunkers = state.withBunkers ? wholeBunkers() : [];
  awaitMothership(state);
}

function clearTheAir(state: ClassicState): void {
  state.shot = null;
  state.bombs = [];
}

function end(state: ClassicState, emit: Emit<Cue>): void {
  clearTheAir(state);
  state.lives = 0;
  state.base.dx = 0;
  enter(state, 'over');
  emit({ kind: 'over' });
}

function finishLevel(state: ClassicState, emit: Emit<Cue>): void {
  const bonus = timeBonus(state.levelTicks);
  clearTheAir(state);
  state.mothership = null;
  enter(state, 'cleared');
  emit({ kind: 'cleared', bonus });
  award(state, bonus, emit);
}

function fight(state: ClassicState, emit: Emit<Cue>): void {
  state.levelTicks++;
  slideBase(state);
  march(state, emit);
  dropBombs(state);
  steerSmartBombs(state);
  fire(state, emit);
  flyShot(state, emit);
  if (isCleared(state.rack)) {
    finishLevel(state, emit);
    return;
  }
  flyBombs(state, emit, () => loseLife(state, emit));
  flyMothership(state, emit);
  if (hasLanded(state.rack)) {
    emit({ kind: 'base-hit', x: state.base.x, y: BASE.y });
    end(state, emit);
  } else if (state.phase === 'hit') {
    clearTheAir(state);
    state.base.dx = 0;
  }
}

function recover(state: ClassicState, emit: Emit<Cue>): void {
  if (state.lives === 0) {
    end(state, emit);
    return;
  }
  state.rack.bombIn = GRACE_TICKS;
  // A drag made while there was no base should not send the new one racing off.
  state.controls.target = null;
  enter(state, 'fighting');
}

export function tick(state: ClassicState, emit: Emit<Cue>): void {
  const { phase } = state;
  if (phase === 'over') return;
  state.phaseTicks++;
  if (phase === 'fighting') {
    fight(state, emit);
    return;
  }
  if (phase !== 'hit') slideBase(state);
  if (state.phaseTicks < PHASE_TICKS[phase]) return;
  if (phase === 'hit') {
    recover(state, emit);
  } else if (phase === 'cleared') {
    setUpLevel(state, state.level + 1);
    enter(state, 'arriving');
  } else {
    enter(state, 'fighting');
  }
}
