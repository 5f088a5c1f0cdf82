import { happens } from '../../../engine/chance.ts';
import type { Arena } from './arena.ts';
import { BREEDS } from './breeds.ts';
import { cueAt, cueHere, type Tell } from './cues.ts';
import type { Enemy, Point } from './state.ts';
import { CHALLENGES, DROPPED_AMMO } from './tuning.ts';

/** `from` is where the harm came from, which the view points at. */
export function hurtPlayer(arena: Arena, damage: number, from: Point, tell: Tell): void {
  const { state, world } = arena;
  const { player } = world;
  if (player.grace > 0 || state.phase !== 'playing') return;
  player.health = Math.max(0, player.health - Math.ceil(damage * CHALLENGES[state.difficulty].damage));
  tell(cueAt(arena, 'hurt', from));
  if (player.health > 0) return;
  state.phase = 'down';
  tell(cueHere(arena, 'down'));
}

export function hurtEnemy(arena: Arena, enemy: Enemy, damage: number, tell: Tell): void {
  const breed = BREEDS[enemy.kind];
  enemy.health = Math.max(0, enemy.health - Math.ceil(damage));
  tell(cueAt(arena, 'hit', enemy, enemy.kind));
  if (enemy.health === 0) {
    enterState(enemy, 'defeat');
    tell(cueAt(arena, 'defeat', enemy, enemy.kind));
    if (breed.dropsAmmo) arena.world.pickups.push({ kind: 'ammo', x: enemy.x, y: enemy.y, amount: DROPPED_AMMO });
    return;
  }
  alert(arena, enemy, tell);
  if (happens(arena.world.chance, breed.flinch)) enterState(enemy, 'hurt');
}

export function alert(arena: Arena, enemy: Enemy, tell: Tell): void {
  if (enemy.state !== 'watch') return;
  enterState(enemy, 'chase');
  tell(cueAt(arena, 'alert', enemy, enemy.kind));
}

export function enterState(enemy: Enemy, state: string): void {
  enemy.state = state;
  enemy.age = 0;
}
