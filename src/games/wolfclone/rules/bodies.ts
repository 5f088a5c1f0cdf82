// Bodies are circles. They slide along walls, and round corners, props and each other.
import type { Point } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { type Arena, BODIES, barriersAt, cellOf, NOWHERE, OCCUPIED } from './arena.ts';
import { BREEDS } from './breeds.ts';
import { lengthOf, WAYS_X, WAYS_Y } from './geometry.ts';
import type { Body, Enemy } from './state.ts';
import { PLAYER, PROP_RADIUS } from './tuning.ts';

/** Far less than any radius, so that no push carries a body through a corner. */
const LONGEST_STEP = 0.12;
/** A body that has been pushed clear still touches, give or take rounding. */
const TOUCH = 1e-6;
/** More than a block has room for. A body minds no more than these in each, or a heap would cost its square. */
const MOST_NEIGHBOURS = 6;
const WIDEST_RADIUS = Math.max(...Object.values(BREEDS).map(({ radius }) => radius));

export function moveBody(arena: Arena, body: Body, radius: number, east: number, south: number): void {
  const { x, y } = body;
  body.x += east;
  body.y += south;
  yieldToOthers(arena, body, radius);

  const shortening = Math.min(1, LONGEST_STEP / lengthOf(body.x - x, body.y - y));
  body.x = x + (body.x - x) * shortening;
  body.y = y + (body.y - y) * shortening;
  if (isInWall(arena, body, radius) && !yieldToWalls(arena, body, radius)) {
    body.x = x;
    body.y = y;
  }
  body.stepX = body.x - x;
  body.stepY = body.y - y;
}

function yieldToOthers(arena: Arena, body: Body, radius: number): void {
  const { width, barriers, firstInCell, nextInCell, radii } = arena;
  const { player, enemies } = arena.world;
  const reach = radius + WIDEST_RADIUS;
  const left = Math.max(0, Math.floor(body.x - reach));
  const right = Math.min(width - 1, Math.floor(body.x + reach));
  const bottom = Math.min(arena.height - 1, Math.floor(body.y + reach));
  for (let row = Math.max(0, Math.floor(body.y - reach)); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const cell = row * width + column;
      if ((barriers[cell] as number) & OCCUPIED) keepApart(body, column + 0.5, row + 0.5, radius + PROP_RADIUS);
      let index = firstInCell[cell] as number;
      for (let count = 0; count < MOST_NEIGHBOURS && index !== NOWHERE; count++) {
        const other = enemies[index] as Enemy;
        if (other !== body) keepApart(body, other.x, other.y, radius + (radii[index] as number));
        index = nextInCell[index] as number;
      }
    }
  }
  if (body !== player) keepApart(body, player.x, player.y, radius + PLAYER.radius);
}

/** Straight ways come first, so that a flat wall pushes before its seams do. Returns whether the body is now clear. */
function yieldToWalls(arena: Arena, body: Body, radius: number): boolean {
  const ownColumn = Math.floor(body.x);
  const ownRow = Math.floor(body.y);
  for (let way = 0; way < WAYS_X.length; way++) {
    const column = ownColumn + (WAYS_X[way] as number);
    const row = ownRow + (WAYS_Y[way] as number);
    if (barriersAt(arena, column, row) & BODIES) {
      keepApart(body, clamp(body.x, column, column + 1), clamp(body.y, row, row + 1), radius);
    }
  }
  return !isInWall(arena, body, radius);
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

export function isInWall(arena: Arena, point: Point, radius: number): boolean {
  for (let row = Math.floor(point.y - radius); row <= point.y + radius; row++) {
    for (let column = Math.floor(point.x - radius); column <= point.x + radius; column++) {
      if (barriersAt(arena, column, row) & BODIES && overlaps(point, radius, column, row)) return true;
    }
  }
  return false;
}

/** Whether the player or any enemy that still stands reaches into this block. */
export function isAnybodyIn(arena: Arena, column: number, row: number): boolean {
  if (overlaps(arena.world.player, PLAYER.radius, column, row)) return true;
  const reachesIn = (enemy: Enemy): boolean => overlaps(enemy, BREEDS[enemy.kind].radius, column, row);
  return findNear(arena, column, row, reachesIn) !== undefined;
}

/** A standing enemy that fits, in this block or the eight round it. */
export function findNear(
  arena: Arena,
  column: number,
  row: number,
  fits: (enemy: Enemy) => boolean,
): Enemy | undefined {
  const { firstInCell, nextInCell, width, height } = arena;
  for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
      for (let index = firstInCell[y * width + x] as number; index !== NOWHERE; index = nextInCell[index] as number) {
        const enemy = arena.world.enemies[index] as Enemy;
        if (enemy.health > 0 && fits(enemy)) return enemy;
      }
    }
  }
  return undefined;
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
    arena.radii[index] = BREEDS[enemy.kind].radius;
  }
}
