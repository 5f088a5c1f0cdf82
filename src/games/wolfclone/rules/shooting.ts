// What each weapon does when it is fired.

import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import type { Weapon } from '../level/format.ts';
import { factorOf } from '../overtime/perks.ts';
import { type Arena, cellOf, SHOTS, SIGHT } from './arena.ts';
import { explode } from './blasts.ts';
import { launch } from './bolts.ts';
import { BREEDS } from './breeds.ts';
import { type Cue, cueAt, cueHere } from './cues.ts';
import { alert, hurtEnemy } from './damage.ts';
import { bearing, distanceBetween, isWithin } from './geometry.ts';
import { castRay, isClear } from './rays.ts';
import type { Barrel, Enemy } from './state.ts';
import { OUT_OF_REACH, spreadNoise } from './trail.ts';
import { BARREL, GUN } from './tuning.ts';
import { ARC, ARSENAL, CHARGE, changeWeapon, PELLETS } from './weapons.ts';

/** Pictures are a little wider than bodies, and what looks like a hit must be one. */
const LEEWAY = 0.06;
/** A miss is shown this far short of the wall, to be in front of it. */
const SHORT_OF_WALL = 0.1;

/** Whatever a shot can hit. */
type Mark = Enemy | Barrel;

const FIRING: Record<Weapon, (arena: Arena, emit: Emit<Cue>) => void> = {
  gun: fireGun,
  scatter: fireScatter,
  arc: fireArc,
  charge: fireCharge,
};

export function workWeapon(arena: Arena, emit: Emit<Cue>): void {
  const { controls, aids } = arena.state;
  const { player, ticks } = arena.world;
  if (player.ammo < GUN.reserve && ticks % GUN.refillInterval === 0) player.ammo++;
  if (player.reload > 0) player.reload--;
  if (player.reload > 0) return;

  const pulled = controls.firing || controls.firePressed || (aids.autoFire && hasEnemyInSights(arena));
  if (pulled && player.ammo < ARSENAL[player.weapon].cost && changeWeapon(player, 'gun')) emit(cueHere(arena, 'swap'));
  if (pulled && player.ammo >= ARSENAL[player.weapon].cost) fire(arena, emit);
  else if (controls.firePressed) emit(cueHere(arena, 'empty'));
  controls.firePressed = false;
}

function hasEnemyInSights(arena: Arena): boolean {
  const { player } = arena.world;
  const [nearest, furthest] = ARSENAL[player.weapon].autoFire;
  const target = targetOf(arena, furthest);
  if (!target || !('health' in target) || !isClear(arena, player, target, SIGHT)) return false;
  // Like a barrel, a keg at the player's feet is left to the player.
  return !isWithin(player, target, target.kind === 'keg' ? Math.max(nearest, BARREL.blastRadius) : nearest);
}

function fire(arena: Arena, emit: Emit<Cue>): void {
  const { player, enemies } = arena.world;
  const { cost, interval } = ARSENAL[player.weapon];
  player.ammo -= cost;
  player.reload = Math.ceil(interval * factorOf(arena.state, 'reload'));
  emit(cueHere(arena, player.weapon === 'gun' ? 'shot' : player.weapon));
  FIRING[player.weapon](arena, emit);

  spreadNoise(arena, player);
  for (const enemy of enemies) {
    if (!enemy.ambush && arena.noise[cellOf(arena, enemy)] !== OUT_OF_REACH) alert(arena, enemy, emit);
  }
}

function strike(arena: Arena, mark: Mark, damage: number, emit: Emit<Cue>): void {
  if ('health' in mark) hurtEnemy(arena, mark, damage, { kind: 'shot', from: arena.world.player }, emit);
  else explode(arena, mark, emit);
}

function fireGun(arena: Arena, emit: Emit<Cue>): void {
  const { range, damage } = ARSENAL.gun;
  const mark = targetOf(arena, range);
  if (mark) strike(arena, mark, damage, emit);
  else emit(cueAt(arena, 'miss', endOfShot(arena, range)));
}

/** A pellet flies on past a machine that the ones before it have felled. */
function fireScatter(arena: Arena, emit: Emit<Cue>): void {
  const { range, damage } = ARSENAL.scatter;
  const aim = assistedAim(arena, range);
  let hits = 0;
  for (const offAim of PELLETS) {
    const mark = nearestInLine(arena, aim + offAim, range, 0);
    if (!mark) continue;
    strike(arena, mark, damage, emit);
    hits++;
  }
  if (hits === 0) emit(cueAt(arena, 'miss', endOfShot(arena, range)));
}

function fireArc(arena: Arena, emit: Emit<Cue>): void {
  const { player } = arena.world;
  const { range, damage } = ARSENAL.arc;
  const jump = (from: Point, to: Point): void => emit({ ...cueAt(arena, 'jump', to), from: { x: from.x, y: from.y } });
  const first = targetOf(arena, range) ?? nearestInLine(arena, player.angle, range, ARC.spread);
  jump(player, first ?? endOfShot(arena, range));
  if (!first) return;
  if (!('health' in first)) {
    explode(arena, first, emit);
    return;
  }
  const chain = [first];
  for (let last = first; chain.length <= ARC.jumps; ) {
    const next = nextInChain(arena, last, chain);
    if (!next) break;
    jump(last, next);
    chain.push(next);
    last = next;
  }
  for (const enemy of chain) hurtEnemy(arena, enemy, damage, { kind: 'arc', from: player }, emit);
}

function nextInChain(arena: Arena, last: Enemy, chain: Enemy[]): Enemy | undefined {
  return arena.world.enemies
    .filter((enemy) => enemy.health > 0 && isWithin(last, enemy, ARC.jumpRange) && !chain.includes(enemy))
    .sort((one, other) => distanceBetween(last, one) - distanceBetween(last, other))
    .find((enemy) => isClear(arena, last, enemy, SHOTS));
}

function fireCharge(arena: Arena): void {
  const { range, damage } = ARSENAL.charge;
  const { world } = arena;
  launch(world, { kind: 'charge', damage, owner: null }, world.player, assistedAim(arena, range), CHARGE.speed);
}

function endOfShot(arena: Arena, range: number): Point {
  const { player } = arena.world;
  const distance = Math.max(0, castRay(arena, player, player.angle, range, SHOTS).distance - SHORT_OF_WALL);
  return { x: player.x + Math.cos(player.angle) * distance, y: player.y + Math.sin(player.angle) * distance };
}

function assistedAim(arena: Arena, range: number): number {
  const { player } = arena.world;
  const mark = arena.state.aids.aimAssist ? targetOf(arena, range) : undefined;
  return mark && isClear(arena, player, mark, SHOTS) ? bearing(player, mark) : player.angle;
}

/** What a shot would hit now. Aim assist helps only a shot that would hit nothing, and never towards a barrel. */
export function targetOf(arena: Arena, range: number): Mark | undefined {
  const { angle } = arena.world.player;
  const direct = nearestInLine(arena, angle, range, 0);
  if (direct || !arena.state.aids.aimAssist) return direct;
  return nearestInLine(arena, angle, range, GUN.assistSpread);
}

function nearestInLine(arena: Arena, angle: number, range: number, spread: number): Mark | undefined {
  const { player, enemies, barrels } = arena.world;
  const east = Math.cos(angle);
  const south = Math.sin(angle);
  let nearest: Mark | undefined;
  let limit = range;
  const isNearer = (point: Point, radius: number): boolean => {
    const ahead = (point.x - player.x) * east + (point.y - player.y) * south;
    const aside = Math.abs((point.y - player.y) * east - (point.x - player.x) * south);
    if (ahead <= 0 || ahead >= limit || aside > radius + LEEWAY + ahead * spread) return false;
    // An enemy that peeps round a corner is hit where it shows, though its middle is hidden.
    const reaches = spread === 0 && castRay(arena, player, angle, ahead, SHOTS).distance >= ahead - radius;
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
