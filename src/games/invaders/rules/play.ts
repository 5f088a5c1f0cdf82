import { seededChance } from '../../../engine/chance.ts';
import { idleControls, slideBase } from './base.ts';
import { dropBombs, flyBombs, steerSmartBombs } from './bombs.ts';
import { wholeBunkers } from './bunkers.ts';
import { BASE, FIELD, ticksOf } from './field.ts';
import { awaitMothership, flyMothership } from './mothership.ts';
import { freshRack, hasLanded, isCleared, march } from './rack.ts';
import { award, timeBonus } from './score.ts';
import { fire, flyShot } from './shot.ts';
import { type Emit, enter, type Setup, type State } from './state.ts';

const LIVES = 3;
export const PHASE_TICKS = { arriving: ticksOf(1.2), hit: ticksOf(1.3), cleared: ticksOf(2) };
/** A new base gets a moment before the next bomb. */
const GRACE_TICKS = ticksOf(1);

export function start({ seed, withBunkers }: Setup): State {
  const state: State = {
    seed,
    chance: seededChance(seed),
    withBunkers,
    phase: 'fighting',
    phaseTicks: 0,
    level: 1,
    levelTicks: 0,
    score: 0,
    lives: LIVES,
    rack: freshRack(1),
    bunkers: [],
    base: { x: FIELD.width / 2, dx: 0, reloadIn: 0 },
    shot: null,
    bombs: [],
    mothership: null,
    mothershipIn: 0,
    controls: idleControls(),
  };
  setUpLevel(state, 1);
  return state;
}

export function setUpLevel(state: State, level: number): void {
  state.level = level;
  state.levelTicks = 0;
  state.rack = freshRack(level);
  state.bunkers = state.withBunkers ? wholeBunkers() : [];
  awaitMothership(state);
}

function clearTheAir(state: State): void {
  state.shot = null;
  state.bombs = [];
}

function end(state: State, emit: Emit): void {
  clearTheAir(state);
  state.lives = 0;
  state.base.dx = 0;
  enter(state, 'over');
  emit({ kind: 'over' });
}

function finishLevel(state: State, emit: Emit): void {
  const bonus = timeBonus(state.levelTicks);
  clearTheAir(state);
  state.mothership = null;
  enter(state, 'cleared');
  emit({ kind: 'cleared', bonus });
  award(state, bonus, emit);
}

function fight(state: State, emit: Emit): void {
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
  flyBombs(state, emit);
  flyMothership(state, emit);
  if (hasLanded(state.rack)) {
    emit({ kind: 'base-hit', x: state.base.x, y: BASE.y });
    end(state, emit);
  } else if (state.phase === 'hit') {
    clearTheAir(state);
    state.base.dx = 0;
  }
}

function recover(state: State, emit: Emit): void {
  if (state.lives === 0) {
    end(state, emit);
    return;
  }
  state.rack.bombIn = GRACE_TICKS;
  // A drag made while there was no base should not send the new one racing off.
  state.controls.target = null;
  enter(state, 'fighting');
}

export function tick(state: State, emit: Emit): void {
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
