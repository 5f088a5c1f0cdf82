import type { Emit } from '../../../contract/game.ts';
import { below, between, happens } from '../../../lib/chance.ts';
import { releaseSmartBomb } from './bombs.ts';
import type { Cue } from './cues.ts';
import { FIELD, MOTHERSHIP, perTick, ticksOf } from './field.ts';
import { difficultyOf } from './levels.ts';
import { pressureOf } from './pressure.ts';
import type { State } from './state.ts';

/** Six speeds, worth 50 to 300. */
const GRADES = 6;
const POINTS_PER_GRADE = 50;
const SPEED = { slowest: 42, perGrade: 15 };
const WAIT_SECONDS = { least: 9, most: 16 };
const HUM_TICKS = ticksOf(0.25);
const OFF_FIELD = MOTHERSHIP.width / 2;

export function awaitMothership(state: State): void {
  state.mothership = null;
  state.mothershipIn = ticksOf(between(state.chance, WAIT_SECONDS.least, WAIT_SECONDS.most));
}

function smartOddsOf({ mode, level }: State): number {
  return (mode === 'week' ? pressureOf(level) : difficultyOf(level)).smartOdds;
}

export function launchMothership(state: State): void {
  const { chance } = state;
  const grade = below(chance, GRADES);
  const speed = perTick(SPEED.slowest + SPEED.perGrade * grade);
  const fromLeft = happens(chance, 0.5);
  const armed = happens(chance, smartOddsOf(state));
  state.mothership = {
    x: fromLeft ? -OFF_FIELD : FIELD.width + OFF_FIELD,
    dx: fromLeft ? speed : -speed,
    points: POINTS_PER_GRADE * (grade + 1),
    releaseAt: armed ? between(chance, 0.2, 0.8) * FIELD.width : null,
  };
}

export function flyMothership(state: State, emit: Emit<Cue>): void {
  const ship = state.mothership;
  if (!ship) {
    if (state.mothershipIn > 0) state.mothershipIn--;
    else launchMothership(state);
    return;
  }
  ship.x += ship.dx;
  const place = { x: ship.x, y: MOTHERSHIP.y };
  if (ship.releaseAt !== null && (ship.x - ship.releaseAt) * ship.dx >= 0) {
    ship.releaseAt = null;
    releaseSmartBomb(state, place, emit);
  }
  if (state.levelTicks % HUM_TICKS === 0) emit({ kind: 'mothership-hum', points: ship.points, ...place });
  if (ship.x < -OFF_FIELD || ship.x > FIELD.width + OFF_FIELD) awaitMothership(state);
}
