// What a hit does to the working week's invaders and bosses.
import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { type LivePart, partsOf } from './boss.ts';
import { BREEDS } from './breeds.ts';
import { earn, lengthenChain } from './chain.ts';
import type { Cue } from './cues.ts';
import { ticksOf } from './field.ts';
import { dripsFrom, remove } from './squads.ts';
import type { Invader, WeekState } from './state.ts';

const BLAST_RADIUS = 27;
const POINTS = { partHit: 10, partLost: 200 };
const NEW_PHASE_TICKS = ticksOf(1.5);

export function hurtInvader(state: WeekState, invader: Invader, damage: number, emit: Emit<Cue>): void {
  const { breed, post, x, y, isCopy } = invader;
  const { points, whenShot, attack } = BREEDS[breed];
  invader.health -= damage;
  if (invader.health > 0) {
    emit({ kind: 'armour', x, y });
    return;
  }
  remove(state, invader);
  if (!isCopy) earn(state, points);
  emit({ kind: 'felled', breed, chain: state.tally.chain, x, y });
  if (whenShot === 'splits') state.invaders = [...state.invaders, ...dripsFrom(post, invader, isCopy)];
  else if (whenShot === 'bursts') blast(state, invader, 2, emit);
  else if (attack === 'bomb') state.fallen.push({ breed, post });
}

export function hurtPart(state: WeekState, { index, part }: LivePart, damage: number, emit: Emit<Cue>): void {
  const { boss } = state;
  if (!boss?.healths[index]) return;
  const place = { x: boss.x + part.x, y: boss.y + part.y };
  const dealt = Math.min(damage, at(boss.healths, index));
  boss.healths[index] -= dealt;
  earn(state, dealt * POINTS.partHit);
  if (boss.healths[index] > 0) {
    emit({ kind: 'part-hit', x: place.x, y: place.y + part.height / 2 });
    return;
  }
  earn(state, POINTS.partLost);
  emit({ kind: 'part-lost', ...place });
  if (boss.warning?.part === index) boss.warning = null;
  const [next] = partsOf(state);
  if (!next || next.part.phase === part.phase) return;
  boss.attacks = 0;
  state.bombIn = NEW_PHASE_TICKS;
  emit({ kind: 'boss-phase', x: boss.x, y: boss.y });
}

/** Hurts all that is near, bombs too. */
export function blast(state: WeekState, { x, y }: Point, damage: number, emit: Emit<Cue>): void {
  const isNear = (other: Point): boolean =>
    (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) < BLAST_RADIUS * BLAST_RADIUS;
  const { boss } = state;
  emit({ kind: 'blast', x, y });
  state.bombs = state.bombs.filter((bomb) => !isNear(bomb));
  for (const invader of state.invaders.filter(isNear)) {
    // One blast may set off another, which gets here first.
    if (invader.health <= 0) continue;
    lengthenChain(state, invader, emit);
    hurtInvader(state, invader, damage, emit);
  }
  for (const live of partsOf(state)) {
    const { part, isOpen } = live;
    if (boss && isOpen && isNear({ x: boss.x + part.x, y: boss.y + part.y })) hurtPart(state, live, damage, emit);
  }
}
