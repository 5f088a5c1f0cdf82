import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { mix } from '../../../lib/numbers.ts';
import { type Arena, cellOf, NOWHERE, OCCUPIED, PATHS, SHOTS } from './arena.ts';
import { type Cue, cueAt } from './cues.ts';
import { hurtEnemy, hurtPlayer } from './damage.ts';
import { distanceBetween, isWithin } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Barrel } from './state.ts';
import { BARREL } from './tuning.ts';

const FORCE_AT_RIM = 1 / 3;

export function burnBarrels(arena: Arena, emit: Emit<Cue>): void {
  const { barrels } = arena.world;
  for (let index = 0; index < barrels.length; index++) {
    const barrel = barrels[index] as Barrel;
    if (barrel.state === 'whole' || barrel.age >= BARREL.burns) continue;
    barrel.age++;
    if (barrel.state === 'lit' && barrel.age >= BARREL.fuse) explode(arena, barrel, emit);
  }
}

export function explode(arena: Arena, barrel: Barrel, emit: Emit<Cue>): void {
  const { player, enemies, barrels } = arena.world;
  barrel.state = 'blown';
  barrel.age = 0;
  clearAway(arena, barrel);
  emit(cueAt(arena, 'explosion', barrel));

  for (const other of barrels) {
    if (other.state === 'whole' && forceAt(arena, barrel, other) > 0) other.state = 'lit';
  }
  for (const enemy of enemies) {
    const force = enemy.health > 0 ? forceAt(arena, barrel, enemy) : 0;
    if (force > 0) hurtEnemy(arena, enemy, force * BARREL.enemyDamage, emit);
  }
  const force = forceAt(arena, barrel, player);
  if (force > 0) hurtPlayer(arena, force * BARREL.playerDamage, barrel, emit);
}

/** The husk is low enough to step over. */
function clearAway(arena: Arena, barrel: Barrel): void {
  const cell = cellOf(arena, barrel);
  if (arena.barriers[cell] !== (OCCUPIED | PATHS)) return;
  arena.barriers[cell] = 0;
  arena.trailEnd = NOWHERE;
}

function forceAt(arena: Arena, barrel: Barrel, point: Point): number {
  if (!isWithin(barrel, point, BARREL.blastRadius) || !isClear(arena, barrel, point, SHOTS)) return 0;
  return mix(1, FORCE_AT_RIM, distanceBetween(barrel, point) / BARREL.blastRadius);
}
