// What blocks and things mean. The rules, the view and the level checker all ask here.
import { SPRITES, TEXTURES, type TextureName } from '../art/catalogue.ts';
import {
  type Block,
  type Facing,
  isOneOf,
  type Key,
  type Level,
  type Place,
  SCENERY_KINDS,
  type ThingKind,
} from './format.ts';

/** A key, or 'switch' for a door that only a switch opens. */
export type Lock = Key | 'switch';

const LOCKS: Partial<Record<TextureName, Lock>> = {
  'door-circle': 'key-circle',
  'door-triangle': 'key-triangle',
  'door-square': 'key-square',
  'door-remote': 'switch',
};
const LETS_SHOTS_THROUGH: readonly TextureName[] = ['bars', 'mesh', 'vines', 'door-barred'];
const HURTING_FLOORS: readonly TextureName[] = ['slag', 'acid'];

/** The lamps that go dark while the lights are off. An alarm lamp has a battery. */
export const LAMPS: readonly ThingKind[] = ['lamp', 'strip-lamp', 'blue-lamp', 'grow-lamp'];

export const STEPS: Record<Facing, { x: number; y: number }> = {
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  north: { x: 0, y: -1 },
};

/** Finds the block at a place, or nothing beyond the level's edge. */
export type BlockFinder = (x: number, y: number) => Block | undefined;

export function blockAt(level: Level, x: number, y: number): Block | undefined {
  const symbol = level.rows[y]?.[x];
  return symbol === undefined ? undefined : level.legend[symbol];
}

export function lockOf(block: Block): Lock | undefined {
  return block.kind === 'door' ? LOCKS[block.picture] : undefined;
}

/** A door with a wall's picture. */
export function isSecret(block: Block): boolean {
  return block.kind === 'door' && TEXTURES[block.picture].use === 'wall';
}

/** It opens for anybody, machines too, and shuts by itself. Every other door stays open once opened. */
export function isPlainDoor(block: Block): boolean {
  return block.kind === 'door' && !isSecret(block) && lockOf(block) === undefined;
}

export function isSwitch(block: Block): boolean {
  return block.picture === 'switch-off';
}

/** A lift to be used, or open ground to be walked onto. */
export function isExit(block: Block): boolean {
  return block.picture === 'exit' || block.picture === 'dawn-exit';
}

export function hurts(block: Block): boolean {
  return HURTING_FLOORS.includes(block.picture);
}

export function stopsSight(block: Block): boolean {
  return block.kind !== 'floor' && !TEXTURES[block.picture].holes;
}

export function stopsShots(block: Block): boolean {
  return block.kind !== 'floor' && !LETS_SHOTS_THROUGH.includes(block.picture);
}

/** A thin sheet across the middle of its block, where a wall or a secret door fills it. */
export function isPane(block: Block): boolean {
  const { use, holes } = TEXTURES[block.picture];
  return holes || (block.kind === 'door' && use === 'door');
}

/** It bars its block for good. A barrel does too, until it is shot. */
export function isProp(kind: ThingKind): boolean {
  return isOneOf(SCENERY_KINDS, kind) && SPRITES[kind].use === 'prop';
}

/** The way that a door here slides, which is into a full wall; nothing if it has none beside it. */
export function slideOf(find: BlockFinder, x: number, y: number): Facing | undefined {
  return waysAlong(find, x, y).find((way) => {
    const beside = find(x + STEPS[way].x, y + STEPS[way].y);
    return beside?.kind === 'wall' && !isPane(beside);
  });
}

/** The two ways along the wall that a door or a window here is set in. */
export function waysAlong(find: BlockFinder, x: number, y: number): [Facing, Facing] {
  const built = (column: number, row: number): number => (find(column, row)?.kind === 'floor' ? 0 : 1);
  const acrossMap = built(x - 1, y) + built(x + 1, y);
  const downMap = built(x, y - 1) + built(x, y + 1);
  return acrossMap >= downMap ? ['east', 'west'] : ['south', 'north'];
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.x === other.x && one.y === other.y;
}

/** For sets and maps of places. */
export function nameOfPlace({ x, y }: Place): string {
  return `${x},${y}`;
}

/** A test for being at this place. */
export function isAt(place: Place): (other: Place) => boolean {
  return (other) => isSamePlace(place, other);
}

export function isAmong(places: readonly Place[]): (place: Place) => boolean {
  const names = new Set(places.map(nameOfPlace));
  return (place) => names.has(nameOfPlace(place));
}
