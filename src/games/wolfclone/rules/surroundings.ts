// What the place round the player is like, for music and echoes.
import { at, TURN } from '../../../lib/numbers.ts';
import { STYLES, type Style } from '../art/catalogue.ts';
import { type Arena, BODIES, cellOf } from './arena.ts';
import { middleOf } from './geometry.ts';
import { castRay } from './rays.ts';

export type Theme = Style | 'dawn';
export type RoomSize = 'small' | 'medium' | 'large' | 'open';

const RAYS = 16;
const FURTHEST = 10;
/** The mean distance to the walls from which a room is of this size. */
const MEDIUM_FROM = 2.2;
const LARGE_FROM = 3.8;

export function isOutside(arena: Arena): boolean {
  const block = at(arena.blocks, cellOf(arena, arena.world.player));
  return ((block.kind === 'floor' && block.ceiling) || arena.state.level.ceiling) === 'dawn-sky';
}

export function themeOf(arena: Arena): Theme {
  if (isOutside(arena)) return 'dawn';
  return STYLES.find((style) => arena.state.level.ceiling.startsWith(style)) ?? 'dawn';
}

/** Measured from the middle of the player's block, so that it changes only from block to block. */
export function roomSizeOf(arena: Arena): RoomSize {
  if (isOutside(arena)) return 'open';
  const { player } = arena.world;
  const middle = middleOf({ x: Math.floor(player.x), y: Math.floor(player.y) });
  let total = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    total += castRay(arena, middle, ((ray + 0.5) * TURN) / RAYS, FURTHEST, BODIES).distance;
  }
  if (total / RAYS >= LARGE_FROM) return 'large';
  return total / RAYS >= MEDIUM_FROM ? 'medium' : 'small';
}
