// The map shows only what has been seen.
import { type Arena, cellOf, SIGHT } from './arena.ts';
import { castRay } from './rays.ts';
import { CELLS_PER_WORD, type State } from './state.ts';

const FIELD_OF_VIEW = 1.7;
const RANGE = 16;
/** Each tick casts every eighth ray of a fan that is fine enough to miss no block in range. */
const RAYS = 64;
const TICKS_PER_FAN = 8;

export function lookAround(arena: Arena): void {
  const { player, ticks } = arena.world;
  markSeen(arena, cellOf(arena, player));
  for (let ray = ticks % TICKS_PER_FAN; ray < RAYS; ray += TICKS_PER_FAN) {
    castRay(arena, player, player.angle + (ray / (RAYS - 1) - 0.5) * FIELD_OF_VIEW, RANGE, SIGHT, markSeen);
  }
}

/** Every block that is not solid wall, and the walls round them. */
export function revealMap(arena: Arena): void {
  const { blocks, width } = arena;
  for (const [cell, { kind }] of blocks.entries()) {
    if (kind === 'wall') continue;
    for (const step of [0, -1, 1, -width, width]) markSeen(arena, cell + step);
  }
}

function markSeen({ state }: Arena, cell: number): void {
  const word = Math.floor(cell / CELLS_PER_WORD);
  state.seen[word] = (state.seen[word] as number) | (1 << (cell % CELLS_PER_WORD));
}

export function hasSeen(state: State, cell: number): boolean {
  return ((state.seen[Math.floor(cell / CELLS_PER_WORD)] as number) & (1 << (cell % CELLS_PER_WORD))) !== 0;
}
