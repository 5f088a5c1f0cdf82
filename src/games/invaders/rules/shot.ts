import type { Emit } from '../../../contract/game.ts';
import { at } from '../../../lib/numbers.ts';
import { bombBody, removeBomb } from './bombs.ts';
import { cellsMet, erode } from './bunkers.ts';
import type { Cue } from './cues.ts';
import { BASE, CEILING, INVADER, MOTHERSHIP, perTick, SHOT, ticksOf } from './field.ts';
import { awaitMothership } from './mothership.ts';
import { invadersOf } from './rack.ts';
import { award, ROW_POINTS } from './score.ts';
import type { ClassicState } from './state.ts';
import { type Body, bodyOf, earliest, type Impact, meeting } from './sweep.ts';
import { countHit, countMiss } from './tally.ts';

export const SHOT_SPEED = perTick(580);
/** Without it, a held finger under a bunker would drill through at once. */
export const RELOAD_TICKS = ticksOf(0.25);

export function fire(state: ClassicState, emit: Emit<Cue>): void {
  const { base, controls } = state;
  const wanted = controls.firing || controls.fireOwed > 0;
  controls.fireOwed = Math.max(0, controls.fireOwed - 1);
  base.reloadIn = Math.max(0, base.reloadIn - 1);
  if (!wanted || state.shot || base.reloadIn > 0) return;
  state.shot = { x: base.x, y: BASE.y - BASE.height / 2 };
  base.reloadIn = RELOAD_TICKS;
  controls.fireOwed = 0;
  emit({ kind: 'fire', ...state.shot });
}

function bunkerImpact(state: ClassicState, shot: Body, emit: Emit<Cue>): Impact | null {
  const [met] = cellsMet(state, shot);
  if (!met) return null;
  return {
    time: met.time,
    happen(): void {
      erode(state, met.cell);
      emit({ kind: 'chip', x: met.cell.x, y: met.cell.y });
    },
  };
}

function invaderImpacts(state: ClassicState, shot: Body, emit: Emit<Cue>): Impact[] {
  const { strengths } = state.rack;
  return invadersOf(state.rack)
    .filter(({ x }) => Math.abs(x - shot.x) < INVADER.width)
    .map(({ index, row, x, y }) => ({
      time: meeting(shot, bodyOf({ x, y }, INVADER)),
      happen(): void {
        strengths[index] = at(strengths, index) - 1;
        if (at(strengths, index) > 0) {
          emit({ kind: 'armour', x, y });
          return;
        }
        emit({ kind: 'invader', row, x, y });
        award(state, at(ROW_POINTS, row), emit);
      },
    }));
}

function bombImpacts(state: ClassicState, shot: Body, emit: Emit<Cue>): Impact[] {
  return state.bombs.map((bomb) => ({
    time: meeting(shot, bombBody(bomb)),
    happen(): void {
      removeBomb(state, bomb);
      emit({ kind: 'clash', x: bomb.x, y: bomb.y });
    },
  }));
}

function mothershipImpact(state: ClassicState, shot: Body, emit: Emit<Cue>): Impact | null {
  if (!state.mothership) return null;
  const { x, dx, points } = state.mothership;
  return {
    time: meeting(shot, bodyOf({ x, y: MOTHERSHIP.y }, MOTHERSHIP, dx)),
    happen(): void {
      state.tally.motherships++;
      awaitMothership(state);
      emit({ kind: 'mothership-hit', points, x, y: MOTHERSHIP.y });
      award(state, points, emit);
    },
  };
}

/** Call before the bombs and the mothership move: the shot is swept against the moves that they are about to make. */
export function flyShot(state: ClassicState, emit: Emit<Cue>): void {
  const { shot } = state;
  if (!shot) return;
  const body = bodyOf(shot, SHOT, 0, -SHOT_SPEED);
  const bunker = bunkerImpact(state, body, emit);
  const impact = earliest([
    bunker,
    mothershipImpact(state, body, emit),
    ...invaderImpacts(state, body, emit),
    ...bombImpacts(state, body, emit),
  ]);
  shot.y -= SHOT_SPEED;
  if (!impact && shot.y > CEILING) return;
  state.shot = null;
  if (impact && impact !== bunker) countHit(state.tally);
  else countMiss(state.tally);
  if (impact) impact.happen();
  else emit({ kind: 'miss', x: shot.x, y: CEILING });
}
