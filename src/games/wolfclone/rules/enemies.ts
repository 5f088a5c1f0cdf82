// Runs each enemy through its breed's table of states.
import type { Emit } from '../../../contract/game.ts';
import { clamp } from '../../../lib/numbers.ts';
import { isPlainDoor } from '../level/blocks.ts';
import { type Arena, BODIES, barriersAt, blockIn, cellOf, isInLamplight, NOWHERE, SHOTS, SIGHT } from './arena.ts';
import { isFacing } from './armour.ts';
import { patientFor } from './arrivals.ts';
import { attack } from './attacks.ts';
import { mayBurst } from './blasts.ts';
import { moveBody } from './bodies.ts';
import { type Behaviour, BREEDS, behaviourOf } from './breeds.ts';
import { type Cue, cueAt } from './cues.ts';
import { alert, enterState } from './damage.ts';
import { openDoor } from './doors.ts';
import { bearing, isWithin, lengthOf, wrapped } from './geometry.ts';
import { castRay, isClear } from './rays.ts';
import type { Enemy } from './state.ts';
import { nextOnTrail } from './trail.ts';
import { DIFFICULTY_FACTORS, LURKER, PLAYER, perSecond, seconds } from './tuning.ts';

/** Enemies take turns to look, which spreads the cost and gives them a moment's reaction time. */
const TICKS_BETWEEN_LOOKS = 8;
const AMBUSH_RANGE = 4;
/** One that walks its round notices the player behind it only this close. */
const SENSES_BEHIND = 2;
const PATROL_SPEED_SHARE = 0.6;
const AT_WAYPOINT = 0.2;
/** How far ahead of its middle it opens a door. */
const DOOR_REACH = 0.8;
/** Without sight of the player or a way there, it goes back to watching after this long. */
const PATIENCE = seconds(4);
/** Held up on its round for this long, it makes for the next waypoint instead. */
const HELD_UP = seconds(1.5);
const RUSH_SPEED = perSecond(5.5);
const BUMPER = 0.15;
/** One that turns slowly attacks only what is this close to straight ahead. */
const IN_ITS_SIGHTS = 0.5;
/** A fight counts as over this long after the last machine lost sight of the player. */
const FIGHT_LINGERS = seconds(4);

export function runEnemies(arena: Arena, emit: Emit<Cue>): void {
  const { enemies, ticks } = arena.world;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (enemy.state === 'remains') continue;
    if ((ticks + index) % TICKS_BETWEEN_LOOKS === 0) look(arena, enemy, emit);
    enemy.stepX = 0;
    enemy.stepY = 0;
    behave(arena, enemy, behaviourOf(enemy), emit);
  }
}

/** How long a state lasts at this difficulty. */
export function durationOf(arena: Arena, behaviour: Behaviour): number {
  if (behaviour.pose !== 'windup') return behaviour.ticks;
  return Math.round(behaviour.ticks * DIFFICULTY_FACTORS[arena.state.difficulty].warning);
}

function behave(arena: Arena, enemy: Enemy, behaviour: Behaviour, emit: Emit<Cue>): void {
  if (behaviour.think === 'watch') {
    watch(arena, enemy, emit);
    return;
  }
  if (behaviour.attack === 'burst' && enemy.age === 0 && !mayBurst(arena)) return;
  if (behaviour.think === 'rush') stride(arena, enemy, paceOf(arena, enemy, RUSH_SPEED));
  else if (behaviour.pose !== 'hurt' && !behaviour.holdsAim) turnToPlayer(arena, enemy);
  if (behaviour.endsIn && endRush(arena, enemy, behaviour.endsIn, emit)) return;
  if (behaviour.think === 'flee') stride(arena, enemy, -paceOf(arena, enemy, BREEDS[enemy.kind].speed));
  if (behaviour.attack && enemy.age % Math.ceil(behaviour.ticks / (behaviour.times ?? 1)) === 0) {
    attack(arena, enemy, behaviour.attack, emit);
  }
  enemy.age++;
  if (behaviour.think === 'hunt' && !hunt(arena, enemy, emit)) return;
  if (enemy.age < durationOf(arena, behaviour)) return;
  enterState(enemy, behaviour.next);
  if (behaviourOf(enemy).pose === 'windup') emit(cueAt(arena, 'windup', enemy, enemy.kind));
}

/** Returns whether it has run into anything. */
function endRush(arena: Arena, enemy: Enemy, ends: NonNullable<Behaviour['endsIn']>, emit: Emit<Cue>): boolean {
  const reach = BREEDS[enemy.kind].radius + BUMPER;
  if (isWithin(enemy, arena.world.player, reach + PLAYER.radius)) {
    enterState(enemy, ends.player);
    return true;
  }
  if (castRay(arena, enemy, enemy.facing, reach, BODIES).distance >= reach) return false;
  enterState(enemy, ends.wall);
  emit(cueAt(arena, 'crash', enemy, enemy.kind));
  return true;
}

function look(arena: Arena, enemy: Enemy, emit: Emit<Cue>): void {
  const { world } = arena;
  const { player } = world;
  const { sight, range, shoots, mends } = BREEDS[enemy.kind];
  enemy.sees = isWithin(enemy, player, Math.max(sight, range)) && isClear(arena, enemy, player, SIGHT);
  enemy.hasShot = enemy.sees && isClear(arena, enemy, player, shoots ? SHOTS : BODIES);
  if (enemy.hasShot && enemy.health > 0 && enemy.state !== 'watch') world.fightUntil = world.ticks + FIGHT_LINGERS;
  if (!mends || enemy.state !== 'chase') return;
  enemy.patient = patientFor(arena, enemy);
  if (enemy.patient === null) return;
  enterState(enemy, 'water');
  emit(cueAt(arena, 'windup', enemy, enemy.kind));
}

function turnToPlayer({ world }: Arena, enemy: Enemy): void {
  const { turnSpeed = Math.PI } = BREEDS[enemy.kind];
  const turn = wrapped(bearing(enemy, world.player) - enemy.facing);
  enemy.facing = wrapped(enemy.facing + clamp(turn, -turnSpeed, turnSpeed));
}

/** A speed as the difficulty, and for a lurker the light, leave it. */
function paceOf(arena: Arena, enemy: Enemy, speed: number): number {
  const isDazzled = BREEDS[enemy.kind].armour === 'shell' && isInLamplight(arena, enemy);
  return speed * DIFFICULTY_FACTORS[arena.state.difficulty].speed * (isDazzled ? LURKER.dazzled : 1);
}

/** Along the way that it faces, or back. */
function stride(arena: Arena, enemy: Enemy, step: number): void {
  moveBody(arena, enemy, BREEDS[enemy.kind].radius, Math.cos(enemy.facing) * step, Math.sin(enemy.facing) * step);
}

function watch(arena: Arena, enemy: Enemy, emit: Emit<Cue>): void {
  const { player } = arena.world;
  const { sight, speed } = BREEDS[enemy.kind];
  if (speed > 0) patrol(arena, enemy, speed * PATROL_SPEED_SHARE, emit);
  if (enemy.stepX !== 0 || enemy.stepY !== 0) enemy.facing = Math.atan2(enemy.stepY, enemy.stepX);
  if (!enemy.sees || player.grace > 0) return;
  const isBehind = (player.x - enemy.x) * enemy.stepX + (player.y - enemy.y) * enemy.stepY < 0;
  const range = enemy.ambush ? AMBUSH_RANGE : sight;
  if (isWithin(enemy, player, isBehind ? SENSES_BEHIND : range)) alert(arena, enemy, emit);
}

function patrol(arena: Arena, enemy: Enemy, speed: number, emit: Emit<Cue>): void {
  if (enemy.route.length === 0) return;
  const goal = enemy.route[enemy.waypoint];
  if (goal && enemy.age < HELD_UP && lengthOf(goal.x + 0.5 - enemy.x, goal.y + 0.5 - enemy.y) > AT_WAYPOINT) {
    walkTowards(arena, enemy, goal.x + 0.5, goal.y + 0.5, speed, emit);
    enemy.age = lengthOf(enemy.stepX, enemy.stepY) < speed / 4 ? enemy.age + 1 : 0;
    return;
  }
  enemy.waypoint = (enemy.waypoint + 1) % enemy.route.length;
  enemy.age = 0;
}

/** Closes in, and returns whether it could attack from here. */
function hunt(arena: Arena, enemy: Enemy, emit: Emit<Cue>): boolean {
  const { player } = arena.world;
  const { range, keepsOff, speed } = BREEDS[enemy.kind];
  const isInPosition = enemy.hasShot && isWithin(enemy, player, keepsOff);
  const isOnTrail = speed > 0 && !isInPosition && followTrail(arena, enemy, speed, emit);
  if (!isOnTrail && !enemy.sees && enemy.age > PATIENCE) enterState(enemy, 'watch');
  return enemy.hasShot && isWithin(enemy, player, range) && isFacing(enemy, player, IN_ITS_SIGHTS);
}

function followTrail(arena: Arena, enemy: Enemy, speed: number, emit: Emit<Cue>): boolean {
  const { player } = arena.world;
  const step = paceOf(arena, enemy, speed);
  const next = nextOnTrail(arena, enemy);
  const end = cellOf(arena, player);
  if (next === end || cellOf(arena, enemy) === end) walkTowards(arena, enemy, player.x, player.y, step, emit);
  else if (next === NOWHERE) return false;
  else walkTowards(arena, enemy, (next % arena.width) + 0.5, Math.floor(next / arena.width) + 0.5, step, emit);
  return true;
}

function walkTowards(arena: Arena, enemy: Enemy, x: number, y: number, speed: number, emit: Emit<Cue>): void {
  const distance = lengthOf(x - enemy.x, y - enemy.y);
  if (distance === 0) return;
  const east = (x - enemy.x) / distance;
  const south = (y - enemy.y) / distance;
  const column = Math.floor(enemy.x + east * DOOR_REACH);
  const row = Math.floor(enemy.y + south * DOOR_REACH);
  if (barriersAt(arena, column, row) & BODIES) {
    const ahead = blockIn(arena, column, row);
    if (ahead && isPlainDoor(ahead)) openDoor(arena, { x: column, y: row }, false, emit);
  }
  moveBody(arena, enemy, BREEDS[enemy.kind].radius, east * speed, south * speed);
}
