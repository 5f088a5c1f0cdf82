// Machines that come into play: at the start, when a wire calls them, or when a gardener has repaired them.
import type { Emit } from '../../../contract/game.ts';
import { at } from '../../../lib/numbers.ts';
import { ENEMY_KINDS, type EnemyKind, FACINGS, isOneOf, type Level, type Place, type Thing } from '../level/format.ts';
import { type Arena, cellOf, SHOTS, SIGHT } from './arena.ts';
import { isInWall, sortIntoCells } from './bodies.ts';
import { BREEDS, fullHealthOf } from './breeds.ts';
import { type Cue, cueAt } from './cues.ts';
import { enterState } from './damage.ts';
import { bearing, distanceBetween, middleOf } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Enemy } from './state.ts';

const MENDING_RANGE = 8;

export function newEnemy(level: Level, kind: EnemyKind, thing: Thing): Enemy {
  const { x, y } = middleOf(thing);
  return {
    x,
    y,
    stepX: 0,
    stepY: 0,
    kind,
    health: fullHealthOf(level, kind, 0),
    state: 'watch',
    age: 0,
    sees: false,
    hasShot: false,
    ambush: thing.ambush ?? kind === 'lurker',
    route: thing.route ?? [],
    waypoint: 0,
    facing: (FACINGS.indexOf(thing.facing ?? 'east') * Math.PI) / 2,
    called: thing.called ?? false,
    scrapped: false,
    patient: null,
    phase: 0,
  };
}

/** Drops in the machines that wait above these places. Returns whether there were any. */
export function callMachines(arena: Arena, places: Place[], emit: Emit<Cue>): boolean {
  const { level, difficulty } = arena.state;
  const { enemies, arrivals, player } = arena.world;
  const cells = new Set(places.map((place) => cellOf(arena, place)));
  const arrived = new Set(arrivals);
  for (const [index, thing] of level.things.entries()) {
    const cell = cellOf(arena, thing);
    if (!thing.called || !cells.has(cell) || arrived.has(index) || !isOneOf(ENEMY_KINDS, thing.kind)) continue;
    if (at(arena.blocks, cell).kind !== 'floor' || thing.only?.includes(difficulty) === false) continue;
    const enemy = newEnemy(level, thing.kind, thing);
    enemy.facing = bearing(enemy, player);
    enterState(enemy, 'drop');
    enemies.push(enemy);
    arrivals.push(index);
    emit(cueAt(arena, 'arrive', enemy, enemy.kind));
  }
  if (arrivals.length === arrived.size) return false;
  sortIntoCells(arena);
  return true;
}

function isMendable(enemy: Enemy): boolean {
  return enemy.state === 'remains' && !enemy.scrapped && !BREEDS[enemy.kind].beyondRepair;
}

/** The index of the nearest fallen machine, if the gardener can get at it. */
export function patientFor(arena: Arena, gardener: Enemy): number | null {
  const { enemies } = arena.world;
  let nearest: number | null = null;
  let limit = MENDING_RANGE;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (enemy.health > 0 || !isMendable(enemy) || distanceBetween(gardener, enemy) >= limit) continue;
    nearest = index;
    limit = distanceBetween(gardener, enemy);
  }
  return nearest !== null && canMend(arena, gardener, at(enemies, nearest)) ? nearest : null;
}

function canMend(arena: Arena, gardener: Enemy, patient: Enemy): boolean {
  const hasRoom = !isInWall(arena, patient, BREEDS[patient.kind].radius);
  return isMendable(patient) && hasRoom && isClear(arena, gardener, patient, SIGHT | SHOTS);
}

export function mend(arena: Arena, gardener: Enemy, emit: Emit<Cue>): void {
  const patient = gardener.patient === null ? undefined : arena.world.enemies[gardener.patient];
  gardener.patient = null;
  if (!patient || !canMend(arena, gardener, patient)) return;
  patient.health = BREEDS[patient.kind].health;
  enterState(patient, 'rise');
  emit({ ...cueAt(arena, 'mend', patient, patient.kind), from: { x: gardener.x, y: gardener.y } });
}
