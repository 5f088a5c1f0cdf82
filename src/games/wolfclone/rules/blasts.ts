// Whatever blows up: barrels, kegs and the player's charges.

import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, mix } from '../../../lib/numbers.ts';
import { factorOf } from '../overtime/perks.ts';
import { type Arena, cellOf, putBlock, SHOTS } from './arena.ts';
import { type Cue, cueAt } from './cues.ts';
import { hurtEnemy, hurtPlayer } from './damage.ts';
import { distanceBetween, isWithin } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Barrel } from './state.ts';
import { BARREL } from './tuning.ts';

const FORCE_AT_RIM = 1 / 3;
const MOST_BURSTS_IN_A_TICK = 2;

/** The damage at the heart of a blast. */
interface Force {
  enemyDamage: number;
  playerDamage: number;
}

export function burn(arena: Arena, emit: Emit<Cue>): void {
  const { barrels, blasts } = arena.world;
  for (let index = 0; index < barrels.length; index++) {
    const barrel = barrels[index] as Barrel;
    if (barrel.state === 'whole' || barrel.age >= BARREL.burns) continue;
    barrel.age++;
    if (barrel.state === 'lit' && barrel.age >= BARREL.fuse) explode(arena, barrel, emit);
  }
  for (const blast of blasts) blast.age++;
  while (blasts[0] && blasts[0].age >= BARREL.burns) blasts.shift();
}

export function explode(arena: Arena, barrel: Barrel, emit: Emit<Cue>): void {
  const cell = cellOf(arena, barrel);
  const block = at(arena.blocks, cell);
  barrel.state = 'blown';
  barrel.age = 0;
  // The husk is low enough to step over.
  arena.obstacles.delete(cell);
  if (block.kind === 'floor') putBlock(arena, cell, block);
  spreadBlast(arena, barrel, BARREL, emit);
}

/** A heap of kegs goes off a few at a time, which spreads the cost. */
export function mayBurst({ world }: Arena): boolean {
  return world.blasts.at(-MOST_BURSTS_IN_A_TICK)?.age !== 0;
}

export function burst(arena: Arena, { x, y }: Point, force: Force, emit: Emit<Cue>): void {
  arena.world.blasts.push({ x, y, age: 0 });
  spreadBlast(arena, { x, y }, force, emit);
}

function spreadBlast(arena: Arena, heart: Point, { enemyDamage, playerDamage }: Force, emit: Emit<Cue>): void {
  const { player, enemies, barrels } = arena.world;
  emit(cueAt(arena, 'explosion', heart));
  for (const other of barrels) {
    if (other.state === 'whole' && shareAt(arena, heart, other) > 0) other.state = 'lit';
  }
  for (const enemy of enemies) {
    const share = enemy.scrapped ? 0 : shareAt(arena, heart, enemy);
    if (share === 0) continue;
    if (enemy.health > 0) hurtEnemy(arena, enemy, share * enemyDamage, { kind: 'blast', from: heart }, emit);
    enemy.scrapped = enemy.health === 0;
  }
  const share = shareAt(arena, heart, player);
  if (share > 0) hurtPlayer(arena, share * playerDamage * factorOf(arena.state, 'blastHarm'), heart, emit);
}

function shareAt(arena: Arena, heart: Point, point: Point): number {
  if (!isWithin(heart, point, BARREL.blastRadius) || !isClear(arena, heart, point, SHOTS)) return 0;
  return mix(1, FORCE_AT_RIM, distanceBetween(heart, point) / BARREL.blastRadius);
}
