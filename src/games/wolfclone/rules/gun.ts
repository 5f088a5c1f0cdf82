import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { type Arena, cellOf, SHOTS, SIGHT } from './arena.ts';
import { explode } from './barrels.ts';
import { BREEDS } from './breeds.ts';
import { type Cue, cueAt, cueHere } from './cues.ts';
import { alert, hurtEnemy } from './damage.ts';
import { castRay, isClear } from './rays.ts';
import type { Barrel, Enemy } from './state.ts';
import { OUT_OF_REACH, spreadNoise } from './trail.ts';
import { BARREL, GUN } from './tuning.ts';

/** Pictures are a little wider than bodies, and what looks like a hit must be one. */
const LEEWAY = 0.06;
/** A miss is shown this far short of the wall, to be in front of it. */
const SHORT_OF_WALL = 0.1;

export function workGun(arena: Arena, emit: Emit<Cue>): void {
  const { controls, aids } = arena.state;
  const { player, ticks } = arena.world;
  if (player.ammo < GUN.reserve && ticks % GUN.refillInterval === 0) player.ammo++;
  if (player.reload > 0) player.reload--;
  if (player.reload > 0) return;

  const pulled = controls.firing || controls.firePressed || (aids.autoFire && hasEnemyInSights(arena));
  if (pulled && player.ammo > 0) fire(arena, emit);
  else if (controls.firePressed) emit(cueHere(arena, 'empty'));
  controls.firePressed = false;
}

function hasEnemyInSights(arena: Arena): boolean {
  const target = targetOf(arena, GUN.autoFireRange);
  return target !== undefined && 'health' in target && isClear(arena, arena.world.player, target, SIGHT);
}

function fire(arena: Arena, emit: Emit<Cue>): void {
  const { player, enemies } = arena.world;
  player.ammo--;
  player.reload = GUN.interval;
  emit(cueHere(arena, 'shot'));

  const target = targetOf(arena, GUN.range);
  if (!target) miss(arena, emit);
  else if ('health' in target) hurtEnemy(arena, target, GUN.damage, emit);
  else explode(arena, target, emit);

  spreadNoise(arena, player);
  for (const enemy of enemies) {
    if (!enemy.ambush && arena.noise[cellOf(arena, enemy)] !== OUT_OF_REACH) alert(arena, enemy, emit);
  }
}

function miss(arena: Arena, emit: Emit<Cue>): void {
  const { player } = arena.world;
  const distance = castRay(arena, player, player.angle, GUN.range, SHOTS).distance - SHORT_OF_WALL;
  const x = player.x + Math.cos(player.angle) * distance;
  const y = player.y + Math.sin(player.angle) * distance;
  emit(cueAt(arena, 'miss', { x, y }));
}

/** What a shot would hit now. Aim assist helps only a shot that would hit nothing, and never towards a barrel. */
export function targetOf(arena: Arena, range: number): Enemy | Barrel | undefined {
  const direct = nearestInLine(arena, range, 0);
  if (direct || !arena.state.aids.aimAssist) return direct;
  return nearestInLine(arena, range, GUN.assistSpread);
}

function nearestInLine(arena: Arena, range: number, spread: number): Enemy | Barrel | undefined {
  const { player, enemies, barrels } = arena.world;
  const east = Math.cos(player.angle);
  const south = Math.sin(player.angle);
  let nearest: Enemy | Barrel | undefined;
  let limit = range;
  const isNearer = (point: Point, radius: number): boolean => {
    const ahead = (point.x - player.x) * east + (point.y - player.y) * south;
    const aside = Math.abs((point.y - player.y) * east - (point.x - player.x) * south);
    if (ahead <= 0 || ahead >= limit || aside > radius + LEEWAY + ahead * spread) return false;
    // An enemy that peeps round a corner is hit where it shows, though its middle is hidden.
    const reaches = spread === 0 && castRay(arena, player, player.angle, ahead, SHOTS).distance >= ahead - radius;
    if (!reaches && !isClear(arena, player, point, SHOTS)) return false;
    limit = ahead;
    return true;
  };
  for (const enemy of enemies) {
    if (enemy.health > 0 && isNearer(enemy, BREEDS[enemy.kind].radius)) nearest = enemy;
  }
  for (const barrel of barrels) {
    if (spread === 0 && barrel.state === 'whole' && isNearer(barrel, BARREL.radius)) nearest = barrel;
  }
  return nearest;
}
