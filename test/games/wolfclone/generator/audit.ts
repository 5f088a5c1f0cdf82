// What must hold of every floor. The tests take a sample, and the benchmark a thousand.
import type { Floor } from '../../../../src/games/wolfclone/generator/generate.ts';
import { type Order, ordersAt } from '../../../../src/games/wolfclone/generator/orders.ts';
import { blockAt, hurts, isAmong } from '../../../../src/games/wolfclone/level/blocks.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { type Level, type Place, widthOf } from '../../../../src/games/wolfclone/level/format.ts';
import { levelSchema } from '../../../../src/games/wolfclone/level/read.ts';
import { tryEveryOrder } from '../../../../src/games/wolfclone/level/traps.ts';
import { barePlanOf, furnished } from '../../../../src/games/wolfclone/level/walk.ts';
import { parse } from '../../../../src/lib/schemas.ts';

const DEEPEST = 30;
const EFFORT = 10_000_000;

/** Goes through every depth, on both sides of the lift, and with more and more weapons in hand. */
export function sampleOrder(index: number): Order {
  const held = ['scatter', 'arc', 'charge'].slice(0, index % 4);
  return ordersAt(`sample-${index}`, (index % DEEPEST) + 1, held)[Math.floor(index / DEEPEST + index) % 2];
}

function walledUp(level: Level, isWalled: (place: Place) => boolean): Level {
  return {
    ...level,
    rows: level.rows.map((row, y) => [...row].map((symbol, x) => (isWalled({ x, y }) ? '#' : symbol)).join('')),
    things: level.things.filter((thing) => !isWalled(thing)),
  };
}

/** Over every order of keys and switches. */
function outlookOf(level: Level) {
  const start = level.things.find(({ kind }) => kind === 'start');
  const plan = furnished(barePlanOf(level), level.things);
  const outlook = tryEveryOrder(plan, start.y * widthOf(level) + start.x, EFFORT);
  return outlook.kind === 'known' ? outlook : { winnable: false, traps: [] };
}

export function audit({ level, rooms }: Floor) {
  const without = (...routes: number[]) =>
    walledUp(level, isAmong(rooms.filter(({ route }) => routes.includes(route)).flatMap(({ ground }) => ground)));
  const isBarrel = isAmong(level.things.filter(({ kind }) => kind === 'barrel'));
  const harmless = walledUp(level, (place) => isBarrel(place) || hurts(blockAt(level, place.x, place.y)));
  const outlook = outlookOf(level);
  return {
    faults: checkLevel(parse(levelSchema, level)),
    canTrap: !outlook.winnable || outlook.traps.length > 0,
    routesThatFail: [0, 1].filter((route) => !outlookOf(without(1 - route)).winnable),
    hasThirdRoute: outlookOf(without(0, 1)).winnable,
    needsWading: checkLevel(harmless).length > 0,
  };
}

export const SOUND: ReturnType<typeof audit> = {
  faults: [],
  canTrap: false,
  routesThatFail: [],
  hasThirdRoute: false,
  needsWading: false,
};
