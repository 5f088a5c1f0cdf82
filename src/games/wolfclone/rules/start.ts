import { seededChance } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import { CAMPAIGN } from '../campaign/index.ts';
import { blockAt, isProp, isSamePlace, nameOfPlace } from '../level/blocks.ts';
import {
  type Difficulty,
  ENEMY_KINDS,
  FACINGS,
  type Facing,
  isOneOf,
  type Level,
  PICKUP_KINDS,
  type Place,
  type Thing,
  WEAPONS,
  widthOf,
} from '../level/format.ts';
import { thingsInPlay } from './arena.ts';
import { newEnemy } from './arrivals.ts';
import { enterState } from './damage.ts';
import { middleOf } from './geometry.ts';
import {
  type Carried,
  CELLS_PER_WORD,
  type HeldInputs,
  type Player,
  type Start,
  type State,
  type World,
} from './state.ts';
import { COMEBACK, GUN, PLAYER, SUPPLIES } from './tuning.ts';

export interface StartOptions {
  level: Level;
  difficulty: Difficulty;
  chapter?: number;
  /** It waits, with its part of the story on show, for the input `begin`. */
  briefing?: boolean;
  /** In place of the level's own start. */
  start?: Place & { facing?: Facing };
  /** In place of full health, and the level's own weapons and ammunition. */
  carried?: Carried;
}

export const AT_REST: HeldInputs = {
  forward: 0,
  sideways: 0,
  turn: 0,
  run: false,
  firing: false,
  firePressed: false,
  usePressed: false,
};

/** A level of the campaign by its number, from 1; or any other level, perhaps from a place of the player's choosing. */
export type Setup = { chapter: number; difficulty: Difficulty; briefing?: boolean } | Omit<StartOptions, 'chapter'>;

export function start(setup: Setup): State {
  return startLevel('chapter' in setup ? { ...setup, level: at(CAMPAIGN, setup.chapter - 1) } : setup);
}

export function startLevel({ level, difficulty, chapter, briefing, start, carried }: StartOptions): State {
  const ownStart = start && blockAt(level, start.x, start.y)?.kind === 'floor' ? startAt(start) : null;
  const outset = { level, difficulty, start: ownStart, carried: carried ?? null };
  return {
    ...outset,
    chapter: chapter ?? null,
    phase: briefing ? 'briefing' : 'playing',
    ticks: 0,
    comebacks: 0,
    controls: { ...AT_REST },
    aids: { aimAssist: false, autoFire: false },
    world: newWorld(outset),
    checkpoint: null,
    seen: new Array(Math.ceil((widthOf(level) * level.rows.length) / CELLS_PER_WORD)).fill(0),
  };
}

export function restartLevel(state: State, difficulty: Difficulty): void {
  state.difficulty = difficulty;
  state.world = newWorld(state);
  state.checkpoint = null;
  if (state.phase !== 'briefing') state.phase = 'playing';
  state.ticks = 0;
  state.comebacks = 0;
  state.seen.fill(0);
}

/** However badly things stood at the checkpoint, the player comes back with a fair chance. */
export function comeBack(state: State): void {
  const world = structuredClone(state.checkpoint) ?? newWorld(state);
  const { player } = world;
  player.health = Math.max(player.health, COMEBACK.health);
  player.ammo = Math.max(player.ammo, COMEBACK.ammo);
  player.grace = COMEBACK.grace;
  player.stepX = 0;
  player.stepY = 0;
  world.bolts = [];
  world.fightUntil = 0;
  for (const enemy of world.enemies) {
    if (enemy.health > 0) enterState(enemy, 'watch');
  }
  state.world = world;
  state.phase = 'playing';
  state.comebacks++;
}

function newWorld(outset: Pick<State, 'level' | 'difficulty' | 'start' | 'carried'>): World {
  const { level, difficulty, start: ownStart, carried } = outset;
  const things = thingsInPlay(level, difficulty);
  const start = ownStart ?? startAt(things.find(({ kind }) => kind === 'start') ?? firstFloor(level));
  const clear = things.filter((thing) => !isSamePlace(thing, start));
  return {
    ticks: 0,
    chance: seededChance(difficulty),
    player: { ...newPlayer(level, start), ...structuredClone(carried) },
    enemies: clear.flatMap((thing) =>
      isOneOf(ENEMY_KINDS, thing.kind) && !thing.called ? [newEnemy(level, thing.kind, thing)] : [],
    ),
    bolts: [],
    blasts: [],
    barrels: barrelsAmong(clear).map((thing) => ({ ...middleOf(thing), state: 'whole', age: 0 })),
    pickups: things.flatMap(({ kind, x, y }) =>
      isOneOf(PICKUP_KINDS, kind) ? [{ kind, ...middleOf({ x, y }), amount: SUPPLIES[kind] ?? 1 }] : [],
    ),
    beacons: things.filter(({ kind }) => kind === 'checkpoint').map((thing) => ({ ...middleOf(thing), lit: false })),
    doors: [],
    thrownSwitches: [],
    triggered: [],
    countdowns: [],
    arrivals: [],
    lightsOn: !level.blackout,
    fightUntil: 0,
    swaps: [],
    waitingSwaps: [],
    messagesRead: [],
    secrets: 0,
    treasures: 0,
    notice: null,
    message: null,
  };
}

/** A block has room for one barrel, and for none beside a prop. */
function barrelsAmong(things: Thing[]): Thing[] {
  const barrels = new Map(things.filter(({ kind }) => kind === 'barrel').map((thing) => [nameOfPlace(thing), thing]));
  for (const prop of things.filter(({ kind }) => isProp(kind))) barrels.delete(nameOfPlace(prop));
  return [...barrels.values()];
}

function startAt({ x, y, facing = 'east' }: Place & { facing?: Facing }): Start {
  return { x, y, angle: (FACINGS.indexOf(facing) * Math.PI) / 2 };
}

/** Even a level with no start can be walked about in. */
function firstFloor(level: Level): Place {
  for (const [y, row] of level.rows.entries()) {
    const x = row.split('').findIndex((symbol) => level.legend[symbol]?.kind === 'floor');
    if (x >= 0) return { x, y };
  }
  return { x: 0, y: 0 };
}

function newPlayer(level: Level, start: Start): Player {
  return {
    x: start.x + 0.5,
    y: start.y + 0.5,
    stepX: 0,
    stepY: 0,
    angle: start.angle,
    spin: 0,
    health: PLAYER.health,
    ammo: level.ammo ?? GUN.startingAmmo,
    keys: [],
    weapons: WEAPONS.filter((weapon) => weapon === 'gun' || level.weapons?.includes(weapon)),
    weapon: 'gun',
    reload: 0,
    grace: 0,
    wading: 0,
  };
}
