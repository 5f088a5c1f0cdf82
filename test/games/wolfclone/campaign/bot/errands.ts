// Where the bot goes next. It has no plan of the level: it makes for what it has seen, or else for what it has not.

import { hurts, isExit, isSecret, isSwitch, lockOf } from '../../../../../src/games/wolfclone/level/blocks.ts';
import { isOneOf, KEYS, type Place, WEAPON_PICKUPS } from '../../../../../src/games/wolfclone/level/format.ts';
import { type Arena, barriersAt, cellOf, OCCUPIED } from '../../../../../src/games/wolfclone/rules/arena.ts';
import { hasAura } from '../../../../../src/games/wolfclone/rules/armour.ts';
import { BREEDS } from '../../../../../src/games/wolfclone/rules/breeds.ts';
import { doorAt } from '../../../../../src/games/wolfclone/rules/doors.ts';
import { distanceBetween, middleOf } from '../../../../../src/games/wolfclone/rules/geometry.ts';
import { hasSeen } from '../../../../../src/games/wolfclone/rules/seen.ts';
import type { Pickup, Player } from '../../../../../src/games/wolfclone/rules/state.ts';
import { isThrown } from '../../../../../src/games/wolfclone/rules/switches.ts';
import { GUN, PLAYER, SUPPLIES } from '../../../../../src/games/wolfclone/rules/tuning.ts';
import type { Point } from '../../../../../src/lib/geometry.ts';

export interface Habits {
  /** It tries every cracked wall, and leaves only when nothing is left to see. */
  thorough: boolean;
  /** Extra steps that each cell seems to be away, so that different runs explore in different orders. */
  reluctance: (place: Place) => number;
}

export interface Errand {
  /** A point in each block to pass, from the next one to the goal. */
  path: Point[];
  /** It is worth going on with under attack. */
  isUrgent: boolean;
}

interface Wish {
  point: Point;
  worth: number;
}

/** How many steps out of its way the bot goes for each of these. */
const WORTH = {
  exit: 200,
  urgent: 60,
  key: 40,
  switch: 30,
  treasure: 20,
  supplies: 12,
  called: 15,
  guard: 10,
  last: -1000,
};
const LOW = { health: 45, ammo: 15 };

export function chooseErrand(arena: Arena, habits: Habits): Errand | undefined {
  const wishes = wishesOf(arena, habits);
  const start = footingOf(arena);
  const trail = new Map([[start, { from: start, steps: 0 }]]);
  let best = { cell: start, cost: Infinity };
  // A map's loop also visits what is added on the way, which makes this a breadth-first search.
  for (const [cell, { steps }] of trail) {
    const cost = steps - worthOf(arena, cell, wishes, habits);
    if (cost < best.cost) best = { cell, cost };
    if (cell !== start && !(hasSeen(arena.state, cell) && canPass(arena, cell, habits))) continue;
    for (const beside of cellsBeside(arena, cell)) {
      if (!trail.has(beside)) trail.set(beside, { from: cell, steps: steps + 1 });
    }
  }
  if (best.cost === Infinity) return undefined;
  const wish = wishes.get(best.cell);
  const path = [wish?.point ?? middleOf(placeOf(arena, best.cell))];
  for (let cell = trail.get(best.cell).from; cell !== start; cell = trail.get(cell).from) {
    path.unshift(middleOf(placeOf(arena, cell)));
  }
  return { path, isUrgent: wish?.worth === WORTH.urgent };
}

/** The cell that a way starts from. Whoever brushes past a prop stands in its cell, but only on one side of it. */
function footingOf(arena: Arena): number {
  const { player } = arena.world;
  const cell = cellOf(arena, player);
  if (!(arena.barriers[cell] & OCCUPIED)) return cell;
  const distanceTo = (other: number): number => distanceBetween(player, middleOf(placeOf(arena, other)));
  const free = cellsBeside(arena, cell).filter((other) => arena.barriers[other] === 0);
  return free.sort((one, other) => distanceTo(one) - distanceTo(other))[0] ?? cell;
}

function cellsBeside({ width }: Arena, cell: number): number[] {
  return [cell + 1, cell + width, cell - 1, cell - width];
}

function placeOf({ width }: Arena, cell: number): Place {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** It never wades, and never counts on clearing a barrel away. */
function canPass(arena: Arena, cell: number, { thorough }: Habits): boolean {
  const block = arena.blocks[cell];
  const { x, y } = placeOf(arena, cell);
  if (block.kind === 'wall') return false;
  if (block.kind === 'floor') return !hurts(block) && !(barriersAt(arena, x, y) & OCCUPIED);
  if (doorAt(arena, x, y)?.latched) return true;
  const lock = lockOf(block);
  if (lock) return lock !== 'switch' && arena.world.player.keys.includes(lock);
  return thorough || !isSecret(block);
}

function worthOf(arena: Arena, cell: number, wishes: Map<number, Wish>, habits: Habits): number {
  const block = arena.blocks[cell];
  if (!hasSeen(arena.state, cell)) {
    const mayMatter = canPass(arena, cell, habits) || isSwitch(block) || isExit(block);
    return mayMatter ? -habits.reluctance(placeOf(arena, cell)) : -Infinity;
  }
  if (isSwitch(block) && !isThrown(arena, placeOf(arena, cell))) return WORTH.switch;
  if (isExit(block) && !guardOf(arena)) return habits.thorough ? WORTH.last : WORTH.exit;
  return (canPass(arena, cell, habits) ? wishes.get(cell)?.worth : undefined) ?? -Infinity;
}

function guardOf({ world }: Arena) {
  return world.enemies.find(({ kind, health }) => BREEDS[kind].guardsExit && health > 0);
}

function wishesOf(arena: Arena, habits: Habits): Map<number, Wish> {
  const { pickups, player, enemies } = arena.world;
  const wishes = new Map<number, Wish>();
  for (const pickup of pickups) {
    const worth = worthOfPickup(pickup, player, habits);
    if (worth !== undefined) wishes.set(cellOf(arena, pickup), { point: pickup, worth });
  }
  // It has heard these drop in, and what comes next may wait for their fall.
  for (const enemy of enemies.filter(({ called, health }) => called && health > 0)) {
    wishes.set(cellOf(arena, enemy), { point: enemy, worth: WORTH.called });
  }
  const guard = guardOf(arena);
  if (guard && !hasAura(arena, guard)) wishes.set(cellOf(arena, guard), { point: guard, worth: WORTH.guard });
  return wishes;
}

function worthOfPickup({ kind }: Pickup, player: Player, { thorough }: Habits): number | undefined {
  if (isOneOf(KEYS, kind) || isOneOf(WEAPON_PICKUPS, kind)) return WORTH.key;
  if (kind === 'treasure') return thorough ? WORTH.treasure : undefined;
  const [has, low, most] =
    kind === 'ammo' ? [player.ammo, LOW.ammo, GUN.capacity] : [player.health, LOW.health, PLAYER.health];
  if (has < low) return WORTH.urgent;
  return has + SUPPLIES[kind] <= most ? WORTH.supplies : undefined;
}
