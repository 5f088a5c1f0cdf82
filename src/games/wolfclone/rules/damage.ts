import type { Emit } from '../../../contract/game.ts';
import { happens } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import type { Arena } from './arena.ts';
import { BREEDS } from './breeds.ts';
import { type Cue, cueAt, cueHere } from './cues.ts';
import type { Enemy } from './state.ts';
import { DIFFICULTY_FACTORS, DROPPED_AMMO } from './tuning.ts';

/** `from` is where the harm came from, which the view points at. */
export function hurtPlayer(arena: Arena, damage: number, from: Point, emit: Emit<Cue>): void {
  const { state, world } = arena;
  const { player } = world;
  if (player.grace > 0 || state.phase !== 'playing') return;
  player.health = Math.max(0, player.health - Math.ceil(damage * DIFFICULTY_FACTORS[state.difficulty].damage));
  emit(cueAt(arena, 'hurt', from));
  if (player.health > 0) return;
  state.phase = 'down';
  emit(cueHere(arena, 'down'));
}

export function hurtEnemy(arena: Arena, enemy: Enemy, damage: number, emit: Emit<Cue>): void {
  const breed = BREEDS[enemy.kind];
  enemy.health = Math.max(0, enemy.health - Math.ceil(damage));
  emit(cueAt(arena, 'hit', enemy, enemy.kind));
  if (enemy.health === 0) {
    enterState(enemy, 'defeat');
    emit(cueAt(arena, 'defeat', enemy, enemy.kind));
    if (breed.dropsAmmo) arena.world.pickups.push({ kind: 'ammo', x: enemy.x, y: enemy.y, amount: DROPPED_AMMO });
    return;
  }
  alert(arena, enemy, emit);
  if (happens(arena.world.chance, breed.flinch)) enterState(enemy, 'hurt');
}

export function alert(arena: Arena, enemy: Enemy, emit: Emit<Cue>): void {
  if (enemy.state !== 'watch') return;
  enterState(enemy, 'chase');
  emit(cueAt(arena, 'alert', enemy, enemy.kind));
}

export function enterState(enemy: Enemy, state: string): void {
  enemy.state = state;
  enemy.age = 0;
}
