// Whatever flies: the machines' bolts and orbs, and the player's charges.
import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { type Arena, barriersAt, OCCUPIED, SHOTS } from './arena.ts';
import { burst, explode } from './blasts.ts';
import { findNear } from './bodies.ts';
import { BREEDS } from './breeds.ts';
import { type Cue, cueAt } from './cues.ts';
import { hurtEnemy, hurtPlayer } from './damage.ts';
import { isWithin } from './geometry.ts';
import type { Barrel, Bolt, Enemy, World } from './state.ts';
import { BARREL, PLAYER, seconds } from './tuning.ts';
import { CHARGE } from './weapons.ts';

const BOLT_RADIUS = 0.08;
const BOLT_LIFE = seconds(4);
/** Multiplies what a stray bolt does to a machine, so that it pays to get one between you and another. */
const CROSSFIRE = 2;

export function launch(
  world: World,
  shot: Pick<Bolt, 'kind' | 'damage' | 'owner'>,
  { x, y }: Point,
  angle: number,
  speed: number,
): void {
  const { kind, damage, owner } = shot;
  const stepX = Math.cos(angle) * speed;
  const stepY = Math.sin(angle) * speed;
  world.bolts.push({ x, y, stepX, stepY, kind, damage, ticksLeft: BOLT_LIFE, owner });
}

export function flyBolts(arena: Arena, emit: Emit<Cue>): void {
  const { bolts } = arena.world;
  for (let index = bolts.length - 1; index >= 0; index--) {
    const bolt = bolts[index] as Bolt;
    const fliesOn = bolt.kind === 'charge' ? flyCharge(arena, bolt, emit) : flyBolt(arena, bolt, emit);
    if (!fliesOn) bolts.splice(index, 1);
  }
}

function flyCharge(arena: Arena, charge: Bolt, emit: Emit<Cue>): boolean {
  if (advance(arena, charge) && !machineHitBy(arena, charge) && !barrelHitBy(arena, charge)) return true;
  burst(arena, charge, { enemyDamage: charge.damage, playerDamage: CHARGE.playerDamage }, emit);
  return false;
}

function flyBolt(arena: Arena, bolt: Bolt, emit: Emit<Cue>): boolean {
  const { player } = arena.world;
  if (!advance(arena, bolt)) {
    emit(cueAt(arena, 'fizzle', bolt));
    return false;
  }
  if (isWithin(bolt, player, PLAYER.radius + BOLT_RADIUS)) {
    hurtPlayer(arena, bolt.damage, { x: player.x - bolt.stepX, y: player.y - bolt.stepY }, emit);
    return false;
  }
  const machine = arena.state.level.version > 1 ? machineHitBy(arena, bolt) : undefined;
  if (machine) {
    hurtEnemy(arena, machine, bolt.damage * CROSSFIRE, { kind: 'shot', from: bolt }, emit);
    return false;
  }
  const barrel = barrelHitBy(arena, bolt);
  if (barrel) explode(arena, barrel, emit);
  return !barrel;
}

/** Moves it on, unless it is spent or a wall is in the way. */
function advance(arena: Arena, bolt: Bolt): boolean {
  const column = Math.floor(bolt.x + bolt.stepX);
  const row = Math.floor(bolt.y + bolt.stepY);
  const slipsThroughCorner = barriersAt(arena, column, Math.floor(bolt.y)) & barriersAt(arena, Math.floor(bolt.x), row);
  if ((barriersAt(arena, column, row) | slipsThroughCorner) & SHOTS || bolt.ticksLeft === 0) return false;
  bolt.x += bolt.stepX;
  bolt.y += bolt.stepY;
  bolt.ticksLeft--;
  return true;
}

function machineHitBy(arena: Arena, bolt: Bolt): Enemy | undefined {
  const owner = bolt.owner === null ? undefined : arena.world.enemies[bolt.owner];
  const isHit = (enemy: Enemy): boolean =>
    enemy !== owner && isWithin(bolt, enemy, BREEDS[enemy.kind].radius + BOLT_RADIUS);
  return findNear(arena, Math.floor(bolt.x), Math.floor(bolt.y), isHit);
}

function barrelHitBy(arena: Arena, bolt: Bolt): Barrel | undefined {
  if (!(barriersAt(arena, Math.floor(bolt.x), Math.floor(bolt.y)) & OCCUPIED)) return undefined;
  return arena.world.barrels.find((barrel) => barrel.state === 'whole' && isWithin(bolt, barrel, BARREL.radius));
}
