// Tables that make the rules quick. They follow wholly from the state, so they are never saved.
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { blockAt, isPlainDoor, isProp, LAMPS, stopsShots, stopsSight } from '../level/blocks.ts';
import { type Block, type Difficulty, type Level, LIMITS, type Thing, widthOf } from '../level/format.ts';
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
  /** The cells with a prop or a barrel in them, those in a lamp's pool, and the doors that are not shut. */
  obstacles: Set<number>;
  lamplit: Set<number>;
  doorIn: Map<number, Door>;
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
    obstacles: new Set(),
    lamplit: new Set(),
    doorIn: new Map(),
    revision: 0,
    trail: new Uint8Array(cells),
    trailEnd: NOWHERE,
    noise: new Uint8Array(cells),
    queue: new Uint16Array(cells),
    firstInCell: new Int16Array(cells),
    nextInCell: new Int16Array(LIMITS.things),
    radii: new Float64Array(LIMITS.things),
  };
  layBlocks(arena);
  return arena;
}

/** Fills in blocks and barriers from the level and all that has happened to it. */
function layBlocks(arena: Arena): void {
  const { level, difficulty } = arena.state;
  const { swaps, doors, barrels } = arena.world;
  const symbols = level.rows.join('').split('');
  for (const swap of swaps) symbols[cellOf(arena, swap)] = swap.becomes as string;
  arena.blocks = symbols.map((symbol) => level.legend[symbol] as Block);

  const barriersOf = new Map(Object.values(level.legend).map((block) => [block, barriersWhenShut(block)]));
  arena.barriers.set(arena.blocks.map((block) => barriersOf.get(block) ?? EVERYTHING));
  const things = thingsInPlay(level, difficulty);
  const props = things.filter((thing) => isProp(thing.kind));
  for (const obstacle of [...props, ...barrels.filter((barrel) => barrel.state !== 'blown')]) {
    const cell = cellOf(arena, obstacle);
    arena.obstacles.add(cell);
    putBlock(arena, cell, at(arena.blocks, cell));
  }
  for (const lamp of things.filter(({ kind }) => LAMPS.includes(kind))) markPool(arena, lamp);
  for (const door of doors) {
    arena.doorIn.set(cellOf(arena, door), door);
    followDoor(arena, door);
  }
  arena.revision++;
}

/** For the rules, a lamp's pool is its own block and the eight round it. */
function markPool(arena: Arena, lamp: Point): void {
  for (let y = lamp.y - 1; y <= lamp.y + 1; y++) {
    for (let x = lamp.x - 1; x <= lamp.x + 1; x++) {
      if (isInside(arena, x, y)) arena.lamplit.add(cellOf(arena, { x, y }));
    }
  }
}

export function isInLamplight(arena: Arena, point: Point): boolean {
  return arena.world.lightsOn && arena.lamplit.has(cellOf(arena, point));
}

/** A door is put in shut. */
export function putBlock(arena: Arena, cell: number, block: Block): void {
  const isOccupied = block.kind === 'floor' && arena.obstacles.has(cell);
  arena.blocks[cell] = block;
  arena.barriers[cell] = isOccupied ? OCCUPIED | PATHS : barriersWhenShut(block);
  arena.trailEnd = NOWHERE;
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
