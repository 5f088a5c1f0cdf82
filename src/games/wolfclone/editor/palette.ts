// All that can be put into a level.
import { STYLES, type Style, TEXTURES, type TextureName } from '../art/catalogue.ts';
import { blockAt, isAt, LAMPS } from '../level/blocks.ts';
import {
  type Block,
  DOOR_PICTURES,
  ENEMY_KINDS,
  FLOOR_PICTURES,
  isOneOf,
  type Level,
  PICKUP_KINDS,
  type Place,
  SCENERY_KINDS,
  type ThingKind,
  WALL_PICTURES,
  WEAPON_PICKUPS,
} from '../level/format.ts';

export type Item = Block | { kind: 'thing'; thing: ThingKind };

export function idOf(item: Item): string {
  return `${item.kind}/${item.kind === 'thing' ? item.thing : item.picture}`;
}

export function styleOf(picture: TextureName): Style | undefined {
  return STYLES.find((style) => picture.startsWith(`${style}-`));
}

const wall = (picture: TextureName): Block => ({ kind: 'wall', picture });
const door = (picture: TextureName): Block => ({ kind: 'door', picture });
const thing = (kind: ThingKind): Item => ({ kind: 'thing', thing: kind });

function isOutdoors(picture: TextureName): boolean {
  return picture.startsWith('dawn-');
}

/** A floor brings the ceiling of its style along, or the sky. */
function floor(picture: TextureName): Block {
  if (isOutdoors(picture)) return { kind: 'floor', picture, ceiling: 'dawn-sky' };
  const style = styleOf(picture);
  return style ? { kind: 'floor', picture, ceiling: `${style}-ceiling` } : { kind: 'floor', picture };
}

export function wallOf(style: Style): Block {
  return wall(`${style}-wall`);
}

export function floorOf(style: Style): Block {
  return floor(`${style}-floor`);
}

export const ALL_LAMPS: readonly ThingKind[] = [...LAMPS, 'alarm-lamp'];
const WALLS = WALL_PICTURES.filter((picture) => TEXTURES[picture].use === 'wall' && !isOutdoors(picture));
const SWITCH = wall('switch-off');
const EXIT = wall('exit');

export const GROUPS = {
  play: [thing('start'), EXIT, SWITCH, thing('checkpoint'), thing('barrel')],
  doors: DOOR_PICTURES.filter((picture) => TEXTURES[picture].use === 'door').map(door),
  enemies: ENEMY_KINDS.map(thing),
  gear: WEAPON_PICKUPS.map(thing),
  finds: PICKUP_KINDS.filter((kind) => !isOneOf(WEAPON_PICKUPS, kind)).map(thing),
  lamps: ALL_LAMPS.map(thing),
  floors: FLOOR_PICTURES.filter((picture) => !isOutdoors(picture)).map(floor),
  walls: WALLS.map(wall),
  scenery: SCENERY_KINDS.filter((kind) => !ALL_LAMPS.includes(kind)).map(thing),
  outdoors: [...FLOOR_PICTURES.filter(isOutdoors).map(floor), ...WALL_PICTURES.filter(isOutdoors).map(wall)],
  secrets: WALLS.filter((picture) => !TEXTURES[picture].holes).map(door),
} satisfies Record<string, Item[]>;

export type Group = keyof typeof GROUPS;

/** What most levels need, to have at hand. */
export function commonItemsOf(style: Style): Item[] {
  return [
    door('door'),
    SWITCH,
    thing('chaser'),
    EXIT,
    thing('start'),
    thing('lamp'),
    wallOf(style),
    floorOf(style),
    ...(['ammo', 'health-small', 'barrel', 'patroller', 'turret', 'key-circle'] as const).map(thing),
    door('door-circle'),
    door(`${style}-worn`),
    wall('window'),
    ...(['treasure', 'checkpoint', 'weapon-scatter', 'warden'] as const).map(thing),
  ];
}

/** For a level that has just been lit: bright enough to build in before there is a lamp. */
export const USUAL_AMBIENT = '#8088a0';

/** The things at a place, and then its block. */
export function itemsAt(level: Level, place: Place): Item[] {
  const things = level.things.filter(isAt(place)).map(({ kind }): Item => ({ kind: 'thing', thing: kind }));
  const block = blockAt(level, place.x, place.y);
  return block ? [...things, block] : things;
}
