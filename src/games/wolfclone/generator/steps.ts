// Geometry in whole numbers, which every engine works out alike.
import { STEPS } from '../level/blocks.ts';
import { FACINGS, type Facing, type Place } from '../level/format.ts';

export function stepped({ x, y }: Place, way: Facing, count = 1): Place {
  return { x: x + STEPS[way].x * count, y: y + STEPS[way].y * count };
}

/** By quarters, clockwise. */
export function turned(way: Facing, quarters: number): Facing {
  return FACINGS[(FACINGS.indexOf(way) + quarters) % FACINGS.length] as Facing;
}

export function placesBeside(place: Place): Place[] {
  return FACINGS.map((way) => stepped(place, way));
}

/** Within an eighth of the true distance. */
export function gapBetween(one: Place, other: Place): number {
  const across = Math.abs(one.x - other.x);
  const down = Math.abs(one.y - other.y);
  return Math.max(across, down) + Math.min(across, down) / 2;
}

export function gapToNearest(place: Place, others: readonly Place[]): number {
  return others.reduce((nearest, other) => Math.min(nearest, gapBetween(place, other)), Infinity);
}

export function wayTowards(from: Place, to: Place): Facing {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'east' : 'west';
  return to.y > from.y ? 'south' : 'north';
}

/** The first of those with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points <= highest) continue;
    best = item;
    highest = points;
  }
  return best;
}
