// The one level format, for the campaign, the editor, files and links. A place is a column x and a row y, counted
// from 0 at the top left. A level may be unfinished (no start, a gap in its border) and still be read and played.

import * as v from 'valibot';
import { whole } from '../../../lib/schemas.ts';
import {
  SPRITE_NAMES,
  SPRITES,
  type SpriteName,
  TEXTURE_NAMES,
  TEXTURES,
  type TextureEntry,
  type TextureName,
} from '../art/catalogue.ts';
import { LANGUAGE_TAG, type LevelText } from './level-text.ts';

export const FORMAT = 'wolfclone-level';
/** Version 1 is still read, and plays as it did: its bolts pass through machines, and its Foreman has one phase. */
export const VERSION = 2;

export const LIMITS = {
  side: 128,
  things: 1000,
  bytes: 1_000_000,
  symbols: 200,
  switches: 100,
  targets: 200,
  waypoints: 32,
  messages: 100,
  messageRadius: 8,
  nameLength: 60,
  messageLength: 200,
  ammo: 200,
  delay: 600,
  par: 3600,
} as const;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
/** Clockwise on the map, a quarter turn apart. */
export const FACINGS = ['east', 'south', 'west', 'north'] as const;
const LIGHTS = ['bright', 'dim', 'dark'] as const;
export const ENEMY_KINDS = ['chaser', 'turret', 'patroller', 'warden', 'gardener', 'keg', 'lurker', 'boss'] as const;
export const KEYS = ['key-circle', 'key-triangle', 'key-square'] as const;
export const WEAPONS = ['gun', 'scatter', 'arc', 'charge'] as const;
export const WEAPON_PICKUPS = ['weapon-scatter', 'weapon-arc', 'weapon-charge'] as const;
export const PICKUP_KINDS = ['health-small', 'health-large', 'ammo', 'treasure', ...KEYS, ...WEAPON_PICKUPS] as const;
/** What sets off a wiring that has no switch: the player coming near, or a turn in the fight with the Foreman. */
const TRIGGERS = ['near', 'phase-2', 'phase-3', 'victory'] as const;

type SpriteUsedAs<Use> = { [Name in SpriteName]: (typeof SPRITES)[Name]['use'] extends Use ? Name : never }[SpriteName];
export type SceneryKind = SpriteUsedAs<'prop' | 'decoration'>;

export const SCENERY_KINDS = SPRITE_NAMES.filter((name): name is SceneryKind =>
  ['prop', 'decoration'].includes(SPRITES[name].use),
);
export const THING_KINDS = [
  'start',
  'checkpoint',
  'barrel',
  ...ENEMY_KINDS,
  ...PICKUP_KINDS,
  ...SCENERY_KINDS,
] as const;

function texturesUsedAs(...uses: TextureEntry['use'][]): TextureName[] {
  return TEXTURE_NAMES.filter((name) => uses.includes(TEXTURES[name].use));
}

export const FLOOR_PICTURES = texturesUsedAs('floor');
const CEILING_PICTURES = texturesUsedAs('ceiling');
export const WALL_PICTURES = texturesUsedAs('wall', 'door', 'switch', 'exit');
export const DOOR_PICTURES = texturesUsedAs('door', 'wall');

/** The length is judged first, so that a list past its limit is refused before any of it is read. */
function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));
}

function words(most: number): v.GenericSchema<unknown, LevelText> {
  const text = v.pipe(v.string(), v.maxLength(most));
  const translated = v.pipe(v.record(v.pipe(v.string(), v.regex(LANGUAGE_TAG)), text), v.minEntries(1));
  return v.lazy((input) => (typeof input === 'object' ? translated : text));
}

const place = { x: whole(0, LIMITS.side - 1), y: whole(0, LIMITS.side - 1) };
export const placeSchema = v.strictObject(place);
const symbol = v.pipe(v.string(), v.length(1));
const colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i));

/** What a block does follows from its picture, so that it does what it shows: see blocks.ts. */
const blockSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('floor'),
    picture: v.picklist(FLOOR_PICTURES),
    ceiling: v.optional(v.picklist(CEILING_PICTURES)),
  }),
  v.strictObject({ kind: v.literal('wall'), picture: v.picklist(WALL_PICTURES) }),
  v.strictObject({ kind: v.literal('door'), picture: v.picklist(DOOR_PICTURES) }),
]);

/** A thing stands in the middle of its block. One that is not on a floor is left out of play. */
const thingSchema = v.strictObject({
  kind: v.picklist(THING_KINDS),
  ...place,
  /** The way that the player, or a warden, looks at the start. East if left out. */
  facing: v.optional(v.picklist(FACINGS)),
  /** It is there only on these difficulties. On all if left out. */
  only: v.optional(listOf(v.picklist(DIFFICULTIES), DIFFICULTIES.length)),
  /** An enemy that ignores noise, and waits until it sees the player close by. */
  ambush: v.optional(v.boolean()),
  /** An enemy that is not there until a wire to its block calls it. It then drops in from above. */
  called: v.optional(v.boolean()),
  /** An enemy walks from each place to the next in a straight line, round and round, opening plain doors. */
  route: v.optional(listOf(placeSchema, LIMITS.waypoints)),
});

/**
 * The block there is swapped for the one that `becomes` names. Without that, the door there opens for good, or the
 * enemies there are called.
 */
export const targetSchema = v.strictObject({ ...place, becomes: v.optional(symbol) });

/** The wiring of the 'switch-off' wall at this place, or of a trigger. It works once. Several at a place run in turn. */
const switchSchema = v.strictObject({
  ...place,
  targets: listOf(targetSchema, LIMITS.targets),
  message: v.optional(words(LIMITS.messageLength)),
  lights: v.optional(v.picklist(['on', 'off'])),
  trigger: v.optional(v.picklist(TRIGGERS)),
  /** Seconds to wait after the wiring before it. If that one called enemies, the wait ends once they have all fallen. */
  delay: v.optional(whole(0, LIMITS.delay)),
});

/** Shown once, when the player can see the place from within `radius` blocks (1 if left out). */
const messageSchema = v.strictObject({
  ...place,
  text: words(LIMITS.messageLength),
  radius: v.optional(whole(1, LIMITS.messageRadius)),
  /** It no longer applies once the player holds this key, or the switch or door at this place has been worked. */
  about: v.optional(v.lazy((input) => (typeof input === 'object' ? placeSchema : v.picklist(KEYS)))),
});

export const wordsSchema = words(LIMITS.messageLength);

/** Each part on its own. `levelSchema` in read.ts also holds the parts against each other. */
export const levelShape = v.strictObject({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  name: words(LIMITS.nameLength),
  /** Over every floor that names none of its own. */
  ceiling: v.picklist(CEILING_PICTURES),
  /** How far one sees. Bright if left out. */
  light: v.optional(v.picklist(LIGHTS)),
  /** The colour that things fade to, as #rrggbb. Black if left out. */
  haze: v.optional(colour),
  /** The light where no lamp reaches, as #rrggbb. A level without it is unlit: evenly bright, with no shadows. */
  ambient: v.optional(colour),
  /** It starts with its lamps off. */
  blackout: v.optional(v.boolean()),
  /** What the player holds at the start, besides the gun. */
  weapons: v.optional(listOf(v.picklist(WEAPONS), WEAPONS.length)),
  /** A time to beat, in seconds. */
  par: v.optional(whole(1, LIMITS.par)),
  /** What the gun holds at the start. 50 if left out. */
  ammo: v.optional(whole(0, LIMITS.ammo)),
  legend: v.pipe(v.record(symbol, blockSchema), v.maxEntries(LIMITS.symbols)),
  /** One symbol of the legend for each block. */
  rows: v.pipe(listOf(v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.side)), LIMITS.side), v.minLength(1)),
  things: v.optional(listOf(thingSchema, LIMITS.things), () => []),
  switches: v.optional(listOf(switchSchema, LIMITS.switches), () => []),
  messages: v.optional(listOf(messageSchema, LIMITS.messages), () => []),
});

export type Level = v.InferOutput<typeof levelShape>;
export type Block = v.InferOutput<typeof blockSchema>;
export type Thing = v.InferOutput<typeof thingSchema>;
export type Switch = v.InferOutput<typeof switchSchema>;
export type Message = v.InferOutput<typeof messageSchema>;
export type Target = v.InferOutput<typeof targetSchema>;
/** A whole block, where a `Point` is anywhere in the level. */
export type Place = v.InferOutput<typeof placeSchema>;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Facing = (typeof FACINGS)[number];
export type ThingKind = (typeof THING_KINDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Trigger = (typeof TRIGGERS)[number];
export type Key = (typeof KEYS)[number];

export function widthOf(level: Level): number {
  return level.rows[0]?.length ?? 0;
}

export function isOneOf<Kind extends string>(kinds: readonly Kind[], kind: string): kind is Kind {
  return (kinds as readonly string[]).includes(kind);
}
