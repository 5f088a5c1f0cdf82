import type { Emit } from '../../../contract/game.ts';
import { happens } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { LIMITS, type PickupKind } from '../level/format.ts';
import { blowFuse, factorOf, salvage } from '../overtime/perks.ts';
import { type Arena, BODIES } from './arena.ts';
import { type Blow, shareThrough } from './armour.ts';
import { BREEDS, FOREMAN_PHASES, hasPhases } from './breeds.ts';
import { type Cue, cueAt, cueHere, showNotice } from './cues.ts';
import { bearing, distanceBetween } from './geometry.ts';
import { castRay } from './rays.ts';
import type { Enemy } from './state.ts';
import { DIFFICULTY_FACTORS, DROPPED_AMMO, FOREMAN_SHEDS, SUPPLIES } from './tuning.ts';

/** The share of the way to the player. */
const FLING = 0.7;

/** `from` is where the harm came from, which the view points at. */
export function hurtPlayer(arena: Arena, damage: number, from: Point, emit: Emit<Cue>): void {
  const { state, world } = arena;
  const { player } = world;
  if (player.grace > 0 || state.phase !== 'playing') return;
  const harm = Math.ceil(damage * DIFFICULTY_FACTORS[state.difficulty].damage * factorOf(state, 'harm'));
  if (harm === 0) return;
  player.health = Math.max(0, player.health - harm);
  emit(cueAt(arena, 'hurt', from));
  if (player.health > 0) return;
  if (blowFuse(state)) {
    showNotice(arena, 'second-chance');
    emit(cueHere(arena, 'checkpoint'));
    return;
  }
  state.phase = 'down';
  emit(cueHere(arena, 'down'));
}

export function hurtEnemy(arena: Arena, enemy: Enemy, damage: number, blow: Blow, emit: Emit<Cue>): void {
  const breed = BREEDS[enemy.kind];
  const share = shareThrough(arena, enemy, blow);
  const before = enemy.health;
  enemy.health = Math.max(0, before - Math.ceil(damage * share * factorOf(arena.state, 'damage')));
  emit(cueAt(arena, share < 1 ? 'blocked' : 'hit', enemy, enemy.kind));
  const isForeman = hasPhases(arena.state.level, enemy.kind);
  if (isForeman && Math.ceil(enemy.health / FOREMAN_SHEDS.every) < Math.ceil(before / FOREMAN_SHEDS.every)) {
    shed(arena, enemy);
  }
  if (enemy.health > 0) {
    alert(arena, enemy, emit);
    if (blow.kind === 'arc' && !breed.guardsExit) enterState(enemy, 'stunned');
    else if (enemy.state !== 'stunned' && !isForeman && happens(arena.world.chance, breed.flinch))
      enterState(enemy, 'hurt');
  } else if (isForeman && enemy.phase < FOREMAN_PHASES.length - 1) {
    beginNextPhase(arena, enemy, emit);
  } else {
    enterState(enemy, 'defeat');
    emit(cueAt(arena, 'defeat', enemy, enemy.kind));
    salvage(arena.state);
    if (breed.dropsAmmo) drop(arena, enemy, 'ammo', DROPPED_AMMO);
    if (isForeman) stopHelpers(arena);
  }
}

/** A machine that is repaired again and again does not litter the floor without end. */
function drop({ world }: Arena, { x, y }: Point, kind: PickupKind, amount = SUPPLIES[kind] ?? 1): void {
  if (world.pickups.length < LIMITS.things) world.pickups.push({ kind, x, y, amount });
}

function shed(arena: Arena, foreman: Enemy): void {
  const place = flungFrom(arena, foreman);
  drop(arena, place, 'ammo', FOREMAN_SHEDS.ammo);
  if (arena.world.player.health < FOREMAN_SHEDS.healthBelow) drop(arena, place, 'health-small');
}

/** What the Foreman sheds flies towards the player, who should not have to fetch it from under its tracks. */
function flungFrom(arena: Arena, foreman: Enemy): Point {
  const { player } = arena.world;
  const angle = bearing(foreman, player);
  const flight = castRay(arena, foreman, angle, distanceBetween(foreman, player), BODIES).distance * FLING;
  return { x: foreman.x + Math.cos(angle) * flight, y: foreman.y + Math.sin(angle) * flight };
}

function beginNextPhase(arena: Arena, foreman: Enemy, emit: Emit<Cue>): void {
  foreman.phase++;
  foreman.health = at(FOREMAN_PHASES, foreman.phase).health;
  enterState(foreman, 'reel');
  drop(arena, flungFrom(arena, foreman), 'health-large');
  emit(cueAt(arena, 'phase', foreman, foreman.kind));
}

/** Those that were called fall with the Foreman, and its last shots fade. */
function stopHelpers({ world }: Arena): void {
  for (const enemy of world.enemies) {
    if (enemy.called && enemy.health > 0 && enemy.kind !== 'boss') enterState(enemy, 'defeat');
  }
  for (const bolt of world.bolts) bolt.ticksLeft = bolt.kind === 'charge' ? bolt.ticksLeft : 0;
}

export function alert(arena: Arena, enemy: Enemy, emit: Emit<Cue>): void {
  if (enemy.state !== 'watch') return;
  enterState(enemy, 'chase');
  emit(cueAt(arena, 'alert', enemy, enemy.kind));
}

export function enterState(enemy: Enemy, state: string): void {
  enemy.state = state === 'chase' ? at(FOREMAN_PHASES, enemy.phase).chase : state;
  if (state === 'defeat') enemy.health = 0;
  enemy.age = 0;
}
