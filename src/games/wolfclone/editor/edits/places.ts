import { type Box, grown, overlap } from '../../../../lib/geometry.ts';
import { clamp, mix } from '../../../../lib/numbers.ts';
import { blockAt, STEPS } from '../../level/blocks.ts';
import { type Level, type Place, widthOf } from '../../level/format.ts';

/** The nearest place that is at least `margin` blocks in from the level's edge. */
export function clampedInside(level: Level, { x, y }: Place, margin = 0): Place {
  return { x: clamp(x, margin, widthOf(level) - 1 - margin), y: clamp(y, margin, level.rows.length - 1 - margin) };
}

/** From one place, left out, to another. Each step shares a side with the last, so a painted corridor can be walked. */
export function pathBetween(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const path: Place[] = [];
  let last = from;
  for (let step = 1; step <= steps; step++) {
    const next = { x: Math.round(mix(from.x, to.x, step / steps)), y: Math.round(mix(from.y, to.y, step / steps)) };
    if (next.x !== last.x && next.y !== last.y) path.push({ x: next.x, y: last.y });
    path.push(next);
    last = next;
  }
  return path;
}

export function boxBetween(corner: Place, opposite: Place): Box {
  return {
    x: Math.min(corner.x, opposite.x),
    y: Math.min(corner.y, opposite.y),
    width: Math.abs(corner.x - opposite.x) + 1,
    height: Math.abs(corner.y - opposite.y) + 1,
  };
}

export function wholeOf(level: Level): Box {
  return { x: 0, y: 0, width: widthOf(level), height: level.rows.length };
}

export function placesIn({ x, y, width, height }: Box): Place[] {
  const places: Place[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) places.push({ x: column, y: row });
  }
  return places;
}

/** The places just outside a box, corners included. */
export function placesRound({ x, y, width, height }: Box): Place[] {
  return [
    ...[y - 1, y + height].flatMap((row) => placesIn({ x: x - 1, y: row, width: width + 2, height: 1 })),
    ...[x - 1, x + width].flatMap((column) => placesIn({ x: column, y, width: 1, height })),
  ];
}

/** All the blocks of one symbol that hang together with this one. */
export function patchAt(level: Level, start: Place): Place[] {
  const symbol = level.rows[start.y]?.[start.x];
  return spreadFrom(level, start, (x, y) => level.rows[y]?.[x] === symbol);
}

/** The floor that can be walked from here without a door, with the walls round it. Nothing if this is no floor. */
export function roomAt(level: Level, start: Place): Box | undefined {
  const isFloorAt = (x: number, y: number): boolean => blockAt(level, x, y)?.kind === 'floor';
  if (!isFloorAt(start.x, start.y)) return undefined;
  return overlap(boxRound(spreadFrom(level, start, isFloorAt)), wholeOf(level));
}

function spreadFrom(level: Level, start: Place, belongs: (x: number, y: number) => boolean): Place[] {
  const width = widthOf(level);
  const patch = [start];
  const seen = new Set([start.y * width + start.x]);
  for (const place of patch) {
    for (const step of Object.values(STEPS)) {
      const x = place.x + step.x;
      const y = place.y + step.y;
      if (!belongs(x, y) || seen.has(y * width + x)) continue;
      seen.add(y * width + x);
      patch.push({ x, y });
    }
  }
  return patch;
}

/** What has been dug out, with the walls round it; the whole level if nothing has. */
export function builtPart(level: Level): Box {
  const whole = wholeOf(level);
  const dug = placesIn(whole).filter(({ x, y }) => blockAt(level, x, y)?.kind !== 'wall');
  return dug.length === 0 ? whole : boxRound(dug);
}

/** It takes in the places and one block more on every side. */
function boxRound(places: readonly Place[]): Box {
  const columns = places.map(({ x }) => x);
  const rows = places.map(({ y }) => y);
  const corner = { x: Math.min(...columns), y: Math.min(...rows) };
  return grown(boxBetween(corner, { x: Math.max(...columns), y: Math.max(...rows) }), 1);
}
