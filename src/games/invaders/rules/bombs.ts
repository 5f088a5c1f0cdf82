import type { Emit } from '../../../contract/game.ts';
import { between, happens, pick } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { bunkerMiddle, cellsMet, erode, wipeOut } from './bunkers.ts';
import type { Cue } from './cues.ts';
import { BASE, BOMB, GROUND, INVADER, perTick, SMART_BOMB } from './field.ts';
import { difficultyOf } from './levels.ts';
import { frontLine } from './rack.ts';
import { type Bomb, type ClassicState, enter, type State } from './state.ts';
import { type Body, bodyOf, earliest, type Impact, meeting } from './sweep.ts';

const AIMED_SPEED_FACTOR = 1.2;
/** Sideways it is far slower than the base, and it turns slowly: that is what makes it possible to dodge. */
export const SMART = { speed: perTick(82), turn: perTick(0.9), steepest: 0.85 };

export function bombBody(bomb: Bomb): Body {
  const size = bomb.kind === 'smart' ? SMART_BOMB : BOMB;
  return bodyOf(bomb, size, Math.sin(bomb.heading) * bomb.speed, Math.cos(bomb.heading) * bomb.speed);
}

export function removeBomb(state: State, bomb: Bomb): void {
  state.bombs = state.bombs.filter((other) => other !== bomb);
}

export function releaseSmartBomb(state: State, { x, y }: Point, emit: Emit<Cue>): void {
  state.bombs.push({ kind: 'smart', x, y, speed: SMART.speed, heading: 0 });
  emit({ kind: 'smart-bomb', x, y });
}

export function dropBombs(state: ClassicState): void {
  const { rack, chance, base } = state;
  if (rack.bombIn > 0) {
    rack.bombIn--;
    return;
  }
  const { bombSpeed, bombTicks, mostBombs, aim } = difficultyOf(state.level);
  const bombers = frontLine(rack).sort((a, b) => Math.abs(a.x - base.x) - Math.abs(b.x - base.x));
  const [nearest] = bombers;
  if (!nearest || state.bombs.length >= mostBombs) return;
  const aimed = happens(chance, aim);
  const { x, y } = aimed ? nearest : pick(chance, bombers);
  const speed = aimed ? bombSpeed * AIMED_SPEED_FACTOR : bombSpeed;
  state.bombs.push({ kind: aimed ? 'aimed' : 'stray', x, y: y + INVADER.height / 2, speed, heading: 0 });
  rack.bombIn = Math.round(bombTicks * between(chance, 0.6, 1.4));
}

export function steerSmartBombs({ bombs, base }: State): void {
  for (const bomb of bombs) {
    if (bomb.kind !== 'smart') continue;
    const wanted = clamp(Math.atan2(base.x - bomb.x, BASE.y - bomb.y), -SMART.steepest, SMART.steepest);
    bomb.heading += clamp(wanted - bomb.heading, -SMART.turn, SMART.turn);
  }
}

function bunkerImpact(state: State, bomb: Bomb, body: Body, emit: Emit<Cue>): Impact | null {
  const [met] = cellsMet(state, body);
  if (!met) return null;
  const { cell, time } = met;
  const wipe = (): void => {
    wipeOut(state, cell.bunker);
    emit({ kind: 'bunker-wiped', ...bunkerMiddle(cell.bunker) });
  };
  const chip = (): void => {
    erode(state, cell);
    emit({ kind: 'chip', x: cell.x, y: cell.y });
  };
  return { time, happen: bomb.kind === 'smart' ? wipe : chip };
}

/** Call once the base has made this tick's move. */
export function baseBody({ base }: State): Body {
  return bodyOf({ x: base.x - base.dx, y: BASE.y }, BASE, base.dx);
}

export function loseLife(state: State, emit: Emit<Cue>): void {
  state.lives = Math.max(0, state.lives - 1);
  enter(state, 'hit');
  emit({ kind: 'base-hit', x: state.base.x, y: BASE.y });
}

export function flyBombs(state: State, emit: Emit<Cue>, hitBase: () => void): void {
  for (const bomb of state.bombs) {
    const body = bombBody(bomb);
    const impact = earliest([
      bunkerImpact(state, bomb, body, emit),
      { time: meeting(body, baseBody(state)), happen: hitBase },
    ]);
    bomb.x += body.dx;
    bomb.y += body.dy;
    if (!impact && bomb.y < GROUND) continue;
    removeBomb(state, bomb);
    if (impact) impact.happen();
    else emit({ kind: 'splash', x: bomb.x, y: GROUND });
    // Two bombs in one tick cost one life.
    if (state.phase === 'hit') return;
  }
}
