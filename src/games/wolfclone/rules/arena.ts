// Tables that make the rules quick. They follow wholly from the state, so they are never saved.
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { blockAt, isPlainDoor, isProp, stopsShots, stopsSight } from '../level/blocks.ts';
import { type Block, type Difficulty, type Level, type Thing, widthOf } from '../level/format.ts';
import { BREEDS } from './breeds.ts';
import type { Door, State, World } from './state.ts';
import { DOOR } from './tuning.ts';

/** What a block stops, as bits. */
export const BODIES = 1;
export const SHOTS = 2;
export const SIGHT = 4;
/** Enemies plan no way through it. */
export const PATHS = 8;
/** A prop or a barrel stands in its middle. */
export const OCCUPIED = 16;
const EVERYTHING = BODIES | SHOTS | SIGHT | PATHS;

export const NOWHERE = -1;

export interface Arena {
  state: State;
  world: World;
  width: number;
  height: number;
  /** For each cell, row by row: its block as the switches have left it, and what that stops just now. */
  blocks: Block[];
  barriers: Uint8Array;
  /** Counts the changes to how blocks look, for whoever keeps a picture of them. */
  revision: number;
  /** For each cell, the steps to the player's cell `trailEnd`. That is NOWHERE when they need counting anew. */
  trail: Uint8Array;
  trailEnd: number;
  /** For each cell, the steps to the last shot. */
  noise: Uint8Array;
  queue: Uint16Array;
  /** The enemies of each cell as a chain: the index of the first, and for each enemy that of the next. */
  firstInCell: Int16Array;
  nextInCell: Int16Array;
  /** For each enemy, its breed's radius. */
  radii: Float64Array;
}

const arenas = new WeakMap<World, Arena>();

export function arenaOf(state: State): Arena {
  let arena = arenas.get(state.world);
  if (arena?.state !== state) {
    arena = buildArena(state);
    arenas.set(state.world, arena);
  }
  return arena;
}

function buildArena(state: State): Arena {
  const { level, world } = state;
  const width = widthOf(level);
  const height = level.rows.length;
  const cells = width * height;
  const arena: Arena = {
    state,
    world,
    width,
    height,
    blocks: [],
    barriers: new Uint8Array(cells),
    revision: 0,
    trail: new Uint8Array(cells),
    trailEnd: NOWHERE,
    noise: new Uint8Array(cells),
    queue: new Uint16Array(cells),
    firstInCell: new Int16Array(cells),
    nextInCell: new Int16Array(world.enemies.length),
    radii: Float64Array.from(world.enemies, ({ kind }) => BREEDS[kind].radius),
  };
  layBlocks(arena);
  return arena;
}

/** Fills in blocks and barriers from the level and all that has happened to it. */
export function layBlocks(arena: Arena): void {
  const { level, difficulty } = arena.state;
  const { swaps, doors, barrels } = arena.world;
  const symbols = level.rows.join('').split('');
  for (const swap of swaps) symbols[cellOf(arena, swap)] = swap.becomes as string;
  arena.blocks = symbols.map((symbol) => level.legend[symbol] as Block);

  const barriersOf = new Map(Object.values(level.legend).map((block) => [block, barriersWhenShut(block)]));
  arena.barriers.set(arena.blocks.map((block) => barriersOf.get(block) ?? EVERYTHING));
  const props = thingsInPlay(level, difficulty).filter((thing) => isProp(thing.kind));
  for (const obstacle of [...props, ...barrels.filter((barrel) => barrel.state !== 'blown')]) {
    const cell = cellOf(arena, obstacle);
    if (at(arena.blocks, cell).kind === 'floor') arena.barriers[cell] = OCCUPIED | PATHS;
  }
  for (const door of doors) followDoor(arena, door);
  arena.trailEnd = NOWHERE;
  arena.revision++;
}

function barriersWhenShut(block: Block): number {
  if (block.kind === 'floor') return 0;
  return BODIES | (stopsShots(block) ? SHOTS : 0) | (stopsSight(block) ? SIGHT : 0) | (isPlainDoor(block) ? 0 : PATHS);
}

export function followDoor(arena: Arena, door: Door): void {
  const cell = cellOf(arena, door);
  let barriers = barriersWhenShut(at(arena.blocks, cell));
  if (door.stage >= DOOR.ajar) barriers &= ~(SHOTS | SIGHT);
  if (door.stage === DOOR.stages) barriers = 0;
  if ((barriers ^ at(arena.barriers, cell)) & PATHS) arena.trailEnd = NOWHERE;
  arena.barriers[cell] = barriers;
}

export function thingsInPlay(level: Level, difficulty: Difficulty): Thing[] {
  return level.things.filter(
    ({ x, y, only }) => blockAt(level, x, y)?.kind === 'floor' && (only?.includes(difficulty) ?? true),
  );
}

export function cellOf(arena: Arena, point: Point): number {
  return Math.floor(point.y) * arena.width + Math.floor(point.x);
}

export function isInside(arena: Arena, column: number, row: number): boolean {
  return column >= 0 && row >= 0 && column < arena.width && row < arena.height;
}

/** Beyond the level's edge everything is stopped. */
export function barriersAt(arena: Arena, column: number, row: number): number {
  return isInside(arena, column, row) ? (arena.barriers[row * arena.width + column] as number) : EVERYTHING;
}

export function blockIn(arena: Arena, column: number, row: number): Block | undefined {
  return isInside(arena, column, row) ? arena.blocks[row * arena.width + column] : undefined;
}
