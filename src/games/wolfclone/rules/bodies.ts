// Bodies are circles. They slide along walls, and round corners, props and each other.
import { clamp } from '../../../engine/numbers.ts';
import { type Arena, BODIES, barriersAt, cellOf, isInside, NOWHERE, OCCUPIED } from './arena.ts';
import { BREEDS } from './breeds.ts';
import { lengthOf } from './geometry.ts';
import type { Body, Enemy, Point } from './state.ts';
import { PLAYER, PROP_RADIUS } from './tuning.ts';

/** Far less than any radius, so that no push carries a body through a corner. */
const LONGEST_STEP = 0.12;
/** A body that has been pushed clear still touches, give or take rounding. */
const TOUCH = 1e-6;
/** A cell's own place, then those beside it, then the corners: a flat wall must push before its seams do. */
const AROUND_X = [0, 1, -1, 0, 0, 1, 1, -1, -1];
const AROUND_Y = [0, 0, 0, 1, -1, 1, -1, 1, -1];

export function moveBody(arena: Arena, body: Body, radius: number, east: number, south: number): void {
  const { x, y } = body;
  const { player } = arena.world;
  body.x += east;
  body.y += south;
  forCellsAround(arena, body, radius, yieldToOthers);
  if (body !== player) keepApart(body, player.x, player.y, radius + PLAYER.radius);

  const shortening = Math.min(1, LONGEST_STEP / lengthOf(body.x - x, body.y - y));
  body.x = x + (body.x - x) * shortening;
  body.y = y + (body.y - y) * shortening;
  forCellsAround(arena, body, radius, yieldToWall);
  if (isInWall(arena, body, radius)) {
    body.x = x;
    body.y = y;
  }
  body.stepX = body.x - x;
  body.stepY = body.y - y;
}

function forCellsAround(arena: Arena, body: Body, radius: number, yieldTo: typeof yieldToWall): void {
  const column = Math.floor(body.x);
  const row = Math.floor(body.y);
  for (let i = 0; i < AROUND_X.length; i++) {
    yieldTo(arena, body, radius, column + (AROUND_X[i] as number), row + (AROUND_Y[i] as number));
  }
}

function yieldToOthers(arena: Arena, body: Body, radius: number, column: number, row: number): void {
  if (!isInside(arena, column, row)) return;
  if (barriersAt(arena, column, row) & OCCUPIED) keepApart(body, column + 0.5, row + 0.5, radius + PROP_RADIUS);
  let index = arena.firstInCell[row * arena.width + column] as number;
  while (index !== NOWHERE) {
    const other = arena.world.enemies[index] as Enemy;
    if (other !== body) keepApart(body, other.x, other.y, radius + BREEDS[other.kind].radius);
    index = arena.nextInCell[index] as number;
  }
}

function yieldToWall(arena: Arena, body: Body, radius: number, column: number, row: number): void {
  if (barriersAt(arena, column, row) & BODIES) {
    keepApart(body, clamp(body.x, column, column + 1), clamp(body.y, row, row + 1), radius);
  }
}

function keepApart(body: Body, x: number, y: number, gap: number): void {
  const distance = lengthOf(body.x - x, body.y - y);
  if (distance >= gap || distance === 0) return;
  body.x = x + ((body.x - x) * gap) / distance;
  body.y = y + ((body.y - y) * gap) / distance;
}

function overlaps(point: Point, radius: number, column: number, row: number): boolean {
  const x = point.x - clamp(point.x, column, column + 1);
  const y = point.y - clamp(point.y, row, row + 1);
  return x * x + y * y < (radius - TOUCH) ** 2;
}

function isInWall(arena: Arena, point: Point, radius: number): boolean {
  for (let row = Math.floor(point.y - radius); row <= point.y + radius; row++) {
    for (let column = Math.floor(point.x - radius); column <= point.x + radius; column++) {
      if (barriersAt(arena, column, row) & BODIES && overlaps(point, radius, column, row)) return true;
    }
  }
  return false;
}

/** Whether the player or any enemy that still stands reaches into this block. */
export function isAnybodyIn(arena: Arena, column: number, row: number): boolean {
  const { player, enemies } = arena.world;
  if (overlaps(player, PLAYER.radius, column, row)) return true;
  for (const enemy of enemies) {
    if (enemy.health > 0 && overlaps(enemy, BREEDS[enemy.kind].radius, column, row)) return true;
  }
  return false;
}

/** Notes which enemies are in which cell, so that a body need only look at its neighbours. */
export function sortIntoCells(arena: Arena): void {
  const { enemies } = arena.world;
  arena.firstInCell.fill(NOWHERE);
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (enemy.health === 0) continue;
    const cell = cellOf(arena, enemy);
    arena.nextInCell[index] = arena.firstInCell[cell] as number;
    arena.firstInCell[cell] = index;
  }
}
