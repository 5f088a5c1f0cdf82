// Plays as a person might on a first visit: it reads the state as eyes and ears would, and acts only through inputs.

import { hurts } from '../../../../../src/games/wolfclone/level/blocks.ts';
import { WEAPONS, type Weapon } from '../../../../../src/games/wolfclone/level/format.ts';
import {
  type Arena,
  BODIES,
  barriersAt,
  cellOf,
  SHOTS,
  SIGHT,
} from '../../../../../src/games/wolfclone/rules/arena.ts';
import { BREEDS, behaviourOf } from '../../../../../src/games/wolfclone/rules/breeds.ts';
import { bearing, isWithin, wrapped } from '../../../../../src/games/wolfclone/rules/geometry.ts';
import type { Input } from '../../../../../src/games/wolfclone/rules/play.ts';
import { isClear } from '../../../../../src/games/wolfclone/rules/rays.ts';
import { targetOf } from '../../../../../src/games/wolfclone/rules/shooting.ts';
import type { Enemy } from '../../../../../src/games/wolfclone/rules/state.ts';
import { BARREL, seconds } from '../../../../../src/games/wolfclone/rules/tuning.ts';
import { inReach } from '../../../../../src/games/wolfclone/rules/use.ts';
import { between, type Chance, happens, pick, seededChance } from '../../../../../src/lib/chance.ts';
import type { Point } from '../../../../../src/lib/geometry.ts';
import { clamp, range } from '../../../../../src/lib/numbers.ts';
import { chooseErrand, type Errand, type Habits } from './errands.ts';
import type { Skill } from './skills.ts';
import { footworkFor, isShielded, isWorthAShot, rankOf, weaponFor } from './tactics.ts';

const SEES = { blocks: 10, toEitherSide: 0.7 };
/** A robot this near is heard, wherever it is. */
const HEARS = 1.5;
/** It holds the trigger while its aim seems this close. */
const ON_TARGET = 0.25;
/** Another foe must rank this much lower to draw it off the one in its sights. */
const LOYALTY = 3;
/** Even in need it does not push past a foe. */
const ARMS_LENGTH = 2;
/** It stops walking to turn if the way lies further round than this. */
const SHARP_TURN = 1;
const LOOKS_AHEAD = 3;
const ARRIVED = 0.4;
const TICKS_BETWEEN_LOOKS = seconds(0.1);
const TICKS_BETWEEN_PLANS = seconds(1);
const TICKS_BETWEEN_WHIMS = seconds(0.4);
const READING_TIME = seconds(3);
const DISTRICT = { side: 8, count: 64, mostReluctance: 12 };

interface Intent {
  /** Both are compass angles. It stands still without `walks`. */
  faces: number;
  walks?: number;
  fires?: boolean;
}

export class Bot {
  private readonly skill: Skill;
  private readonly chance: Chance;
  private readonly habits: Habits;
  private readonly weapons: readonly Weapon[];
  private wanted: Weapon | undefined;
  private errand: Errand | undefined;
  private foe: Enemy | undefined;
  private whim = { aimError: 0, moves: false, side: 1 };
  private messagesRead = 0;
  /** Ticks until it has reacted to a foe or a door, has finished reading, lets go of the trigger, and changes weapon. */
  private readonly waits = { foe: 0, use: 0, reading: 0, trigger: 0, weapon: 0 };

  constructor(skill: Skill, seed: string, thorough: boolean, weapons: readonly Weapon[] = WEAPONS) {
    this.weapons = weapons;
    this.skill = skill;
    this.chance = seededChance(seed);
    const districts = range(DISTRICT.count).map(() => between(this.chance, 0, DISTRICT.mostReluctance));
    const districtOf = ({ x, y }) => Math.floor(x / DISTRICT.side) * DISTRICT.side + Math.floor(y / DISTRICT.side);
    this.habits = { thorough, reluctance: (place) => districts[districtOf(place) % DISTRICT.count] };
  }

  /** What its thumbs do in this tick. */
  inputs(arena: Arena): Input[] {
    const { player } = arena.world;
    this.think(arena);
    const { faces, walks, fires } = this.foe && this.waits.foe === 0 ? this.fight(arena, this.foe) : this.travel(arena);
    // The machine gun is held down, and the others are tapped.
    if (fires) this.waits.trigger = player.weapon === 'gun' ? this.skill.reaction : 1;
    const angle = clamp(wrapped(faces - player.angle), -this.skill.turnSpeed, this.skill.turnSpeed);
    const forward = walks === undefined ? 0 : Math.cos(walks - player.angle - angle);
    const sideways = walks === undefined ? 0 : Math.sin(walks - player.angle - angle);
    return [
      { kind: 'turn', angle },
      { kind: 'move', forward, sideways, turn: 0, run: false },
      ...(this.wanted && this.waits.weapon === 0 ? [{ kind: 'weapon', to: this.wanted } as const] : []),
      { kind: 'fire', held: this.waits.trigger > 0 && !facesNearBarrel(arena) },
      ...(this.uses(arena) ? [{ kind: 'use' } as const] : []),
    ];
  }

  private think(arena: Arena): void {
    const { ticks, player, messagesRead } = arena.world;
    const { waits, skill, chance } = this;
    for (const name of Object.keys(waits)) waits[name] = Math.max(0, waits[name] - 1);
    if (messagesRead.length > this.messagesRead) waits.reading = READING_TIME;
    this.messagesRead = messagesRead.length;

    const path = this.errand?.path ?? [];
    if (path.length > 1 && cellOf(arena, path[0]) === cellOf(arena, player)) path.shift();
    const hasArrived = path.length === 1 && isWithin(player, path[0], ARRIVED);
    if (hasArrived || ticks % TICKS_BETWEEN_PLANS === 0) this.errand = chooseErrand(arena, this.habits);

    if (ticks % TICKS_BETWEEN_WHIMS === 0) {
      const aimError = between(chance, -skill.aimError, skill.aimError);
      const side = pick(chance, [this.whim.side, this.whim.side, -this.whim.side]);
      this.whim = { aimError, moves: happens(chance, skill.footwork), side };
    }
    if (ticks % TICKS_BETWEEN_LOOKS === 0) {
      const foe = chooseFoe(arena, this.foe);
      if (foe && !this.foe) waits.foe = skill.reaction;
      this.foe = foe;
      this.weighWeapons(arena);
    }
  }

  /** A change of weapon takes a thumb as long as any other reaction. */
  private weighWeapons(arena: Arena): void {
    const { weapon, weapons } = arena.world.player;
    const usable = weapons.filter((held) => this.weapons.includes(held));
    const atLeisure = usable.includes(weapon) ? weapon : usable[0];
    const best = this.foe ? weaponFor(arena, this.foe, usable) : atLeisure;
    if (best !== weapon && !this.wanted) this.waits.weapon = this.skill.reaction;
    this.wanted = best === weapon ? undefined : best;
  }

  private travel(arena: Arena): Intent {
    const { player } = arena.world;
    const path = this.errand?.path ?? [];
    if (path.length === 0) return { faces: player.angle + SHARP_TURN };
    if (this.waits.reading > 0) return { faces: player.angle };
    const walks = bearing(player, path[0]);
    const inView = path.slice(0, LOOKS_AHEAD).findLast((point) => isClear(arena, player, point, BODIES));
    const faces = bearing(player, inView ?? path[0]);
    return Math.abs(wrapped(faces - player.angle)) < SHARP_TURN ? { faces, walks } : { faces };
  }

  private fight(arena: Arena, foe: Enemy): Intent {
    const { player } = arena.world;
    const towards = bearing(player, foe);
    const faces = towards + this.whim.aimError;
    const isOnTarget = Math.abs(wrapped(faces - player.angle)) < ON_TARGET;
    const fires = isOnTarget && this.weapons.includes(player.weapon) && isWorthAShot(arena, foe);
    const next = this.errand?.path[0];
    const hasOtherWork = this.errand?.isUrgent || (foe.kind === 'boss' && isShielded(arena, foe));
    if (next && hasOtherWork && !isWithin(next, foe, ARMS_LENGTH))
      return { faces, fires, walks: bearing(player, next) };
    const dryLand = wayOutOfHarm(arena);
    if (dryLand !== undefined) return { faces, fires, walks: dryLand };
    if (!this.whim.moves) return { faces, fires };
    const walks = towards + footworkFor(arena, foe, this.whim.side);
    return leadsIntoHarm(arena, walks) ? { faces, fires } : { faces, fires, walks };
  }

  private uses(arena: Arena): boolean {
    const bar = this.errand?.path.slice(0, 2).find((point) => arena.barriers[cellOf(arena, point)] & BODIES);
    const usable = bar && inReach(arena);
    const isWanted = usable && cellOf(arena, usable) === cellOf(arena, bar);
    if (!isWanted) this.waits.use = this.skill.reaction;
    return this.waits.use === 0;
  }
}

/** It keeps to its foe while that is in the open, unless another is much more pressing. */
function chooseFoe(arena: Arena, foe: Enemy | undefined): Enemy | undefined {
  const { player, enemies } = arena.world;
  const [first] = enemies
    .filter((enemy) => isInTheOpen(arena, enemy) && (enemy === foe || isNoticed(arena, enemy)))
    .sort((one, other) => rankOf(arena, one) - rankOf(arena, other));
  if (!foe || !enemies.includes(foe) || !isInTheOpen(arena, foe) || isWithin(player, first, HEARS)) return first;
  return rankOf(arena, foe) - rankOf(arena, first) < LOYALTY ? foe : first;
}

function isInTheOpen(arena: Arena, enemy: Enemy): boolean {
  const { player } = arena.world;
  const reach = enemy.state === 'watch' ? SEES.blocks : Math.max(SEES.blocks, BREEDS[enemy.kind].range);
  return enemy.health > 0 && isWithin(player, enemy, reach) && isClear(arena, player, enemy, SIGHT | SHOTS);
}

function isNoticed({ world: { player } }: Arena, enemy: Enemy): boolean {
  const isInView = Math.abs(wrapped(bearing(player, enemy) - player.angle)) < SEES.toEitherSide;
  return isInView || isWithin(player, enemy, HEARS) || behaviourOf(enemy).pose === 'attack';
}

function facesNearBarrel(arena: Arena): boolean {
  const target = targetOf(arena, BARREL.blastRadius);
  return target !== undefined && !('health' in target);
}

/** For when the floor has turned bad under its feet. */
function wayOutOfHarm(arena: Arena): number | undefined {
  const { player } = arena.world;
  if (!hurts(arena.blocks[cellOf(arena, player)])) return undefined;
  const leadsOut = (angle: number): boolean => {
    const cell = cellOf(arena, { x: player.x + Math.cos(angle), y: player.y + Math.sin(angle) });
    return arena.barriers[cell] === 0 && !hurts(arena.blocks[cell]);
  };
  return range(4)
    .map((quarter) => (quarter * Math.PI) / 2)
    .find(leadsOut);
}

function leadsIntoHarm(arena: Arena, angle: number): boolean {
  const { player } = arena.world;
  const ahead: Point = { x: player.x + Math.cos(angle) / 2, y: player.y + Math.sin(angle) / 2 };
  const isWall = barriersAt(arena, Math.floor(ahead.x), Math.floor(ahead.y)) & BODIES;
  return !isWall && hurts(arena.blocks[cellOf(arena, ahead)]);
}
