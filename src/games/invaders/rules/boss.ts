// How a boss comes on, moves and attacks. `bosses.ts` says what each is made of.
import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, clamp } from '../../../lib/numbers.ts';
import { carryOut, warn } from './attacks.ts';
import { BOSSES, type Machine, type Part } from './bosses.ts';
import type { Cue } from './cues.ts';
import { FIELD, perTick, ticksOf } from './field.ts';
import { sine } from './formations.ts';
import { overtimeOf } from './pressure.ts';
import { waveOf } from './squads.ts';
import type { Boss, WeekState } from './state.ts';
import { type Body, movedBody } from './sweep.ts';

const BOSS_HOME = { x: FIELD.width / 2, y: 100 };
const ENTRY_Y = -110;
const FLYING_SPEED = perTick(130);
/** With each phase it has lost its outer parts, and ranges further and lower. */
const RANGE = { across: 34, acrossEachPhase: 14, down: 6, downEachPhase: 7, seconds: 11 };

export interface LivePart {
  index: number;
  part: Part;
  /** It belongs to this phase. Any other part stops a shot unharmed. */
  isOpen: boolean;
}

export function machineOf(state: Pick<WeekState, 'level'>): Machine | null {
  const wave = waveOf(state);
  return 'boss' in wave ? BOSSES[wave.boss] : null;
}

export function fullHealths(state: Pick<WeekState, 'level'>): number[] {
  return machineOf(state)?.parts.map(({ health }) => Math.round(health * overtimeOf(state.level))) ?? [];
}

export function freshBoss(state: WeekState): Boss | null {
  if (!machineOf(state)) return null;
  const y = state.level === state.practice?.wave ? BOSS_HOME.y : ENTRY_Y;
  return { x: BOSS_HOME.x, y, dx: 0, dy: 0, healths: fullHealths(state), attacks: 0, warning: null };
}

/** The parts that are left, in the order of their phases. */
export function partsOf(state: WeekState): LivePart[] {
  const left: LivePart[] = [];
  for (const [index, part] of machineOf(state)?.parts.entries() ?? []) {
    if (state.boss?.healths[index]) left.push({ index, part, isOpen: part.phase === (left[0]?.part ?? part).phase });
  }
  return left;
}

export function bossPhaseOf(state: WeekState): number {
  return partsOf(state)[0]?.part.phase ?? 0;
}

export function partBody({ x, y, dx, dy }: Boss, part: Part): Body {
  return movedBody({ x: x + part.x, y: y + part.y, dx, dy }, part);
}

export function muzzleOf(boss: Point, part: Part): Point {
  return { x: boss.x + part.x, y: boss.y + part.y + part.height / 2 };
}

export function moveBoss(state: WeekState): void {
  const { boss, clock } = state;
  if (!boss) return;
  const phase = bossPhaseOf(state);
  const turns = clock / RANGE.seconds;
  const x = BOSS_HOME.x + (RANGE.across + RANGE.acrossEachPhase * phase) * sine(turns);
  const y = BOSS_HOME.y + (RANGE.down + RANGE.downEachPhase * phase) * sine(2 * turns);
  boss.dx = clamp(x - boss.x, -FLYING_SPEED, FLYING_SPEED);
  boss.dy = clamp(y - boss.y, -FLYING_SPEED, FLYING_SPEED);
  boss.x += boss.dx;
  boss.y += boss.dy;
}

/** The open parts take turns. */
export function letBossAttack(state: WeekState, emit: Emit<Cue>): void {
  const { boss } = state;
  const machine = machineOf(state);
  if (!boss || !machine) return;
  if (boss.warning) {
    const part = machine.parts[boss.warning.part];
    if (!part || carryOut(boss.warning, { state, from: muzzleOf(boss, part), emit })) boss.warning = null;
    return;
  }
  if (state.bombIn-- > 0) return;
  const open = partsOf(state).filter(({ isOpen }) => isOpen);
  const { index, part } = at(open, boss.attacks % open.length);
  const attack = at(part.attacks, Math.floor(boss.attacks / open.length) % part.attacks.length);
  boss.attacks++;
  boss.warning = { ...warn(state, attack, muzzleOf(boss, part), emit), part: index };
  state.bombIn = ticksOf(at(machine.restSeconds, part.phase) / overtimeOf(state.level));
}
