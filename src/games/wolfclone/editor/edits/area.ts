// A piece of one level laid on another, or on the same one: what selecting, moving, copying and stamping all come to.
import { type Box, contains } from '../../../../lib/geometry.ts';
import { at, clamp, range } from '../../../../lib/numbers.ts';
import { TEXTURE_NAMES } from '../../art/catalogue.ts';
import { blockAt, STEPS } from '../../level/blocks.ts';
import { type Block, isOneOf, type Level, type Place, type Switch, type Thing, widthOf } from '../../level/format.ts';
import { isPlainWall, withBlocks } from './blocks.ts';
import { withSymbol } from './legend.ts';
import { placesIn, placesRound, wholeOf } from './places.ts';
import { type Pose, poseAt, posedBox, posedFacing, posedPlace } from './pose.ts';
import { type Contents, type Relocation, relocated } from './relocate.ts';
import { hasFacing } from './things.ts';

/** It floats over its ground, so moving it on brings back whatever it had covered. */
export interface Area {
  /** The level that it comes from, and its place there. */
  source: Level;
  box: Box;
  ground: Level;
  /** It has left a gap in its own level, so wires to and from the rest of that stay joined. */
  isLifted: boolean;
  pose: Pose;
}

export function boundsOf({ box, pose }: Area): Box {
  return posedBox(box, pose);
}

function isDug(level: Level, { x, y }: Place): boolean {
  return (blockAt(level, x, y)?.kind ?? 'wall') !== 'wall';
}

/** The level with `rock` in place of all that the box holds. A wall that also lines a room outside it stays. */
function withoutArea(level: Level, box: Box, rock: Block): Level {
  const isOutside = (place: Place): boolean => !contains(box, place);
  const linesNeighbour = (place: Place): boolean =>
    isPlainWall(blockAt(level, place.x, place.y)) &&
    placesRound({ ...place, width: 1, height: 1 }).some((near) => isOutside(near) && isDug(level, near));
  const gap = placesIn(box).filter((place) => !linesNeighbour(place));
  return { ...withBlocks(level, gap, rock), ...relocated(level, (place) => (isOutside(place) ? place : undefined)) };
}

export function liftedArea(level: Level, box: Box, rock: Block): Area {
  return { source: level, box, ground: withoutArea(level, box, rock), isLifted: true, pose: poseAt(box) };
}

/** A copy of any part of any level, by default the whole of it. */
export function stampedArea(ground: Level, corner: Place, source: Level, box = wholeOf(source)): Area {
  return { source, box, ground, isLifted: false, pose: poseAt(corner) };
}

/** The area in a pose, pushed inside its ground. Undefined if it is too large to lie that way. */
export function posedArea(area: Area, pose: Pose): Area | undefined {
  const { x, y, width, height } = posedBox(area.box, pose);
  const spare = { x: widthOf(area.ground) - width, y: area.ground.rows.length - height };
  if (spare.x < 0 || spare.y < 0) return undefined;
  return { ...area, pose: { ...pose, corner: { x: clamp(x, 0, spare.x), y: clamp(y, 0, spare.y) } } };
}

/** The nearest corner at which a box like this one would cover only solid ground: straight to one side if it can be. */
export function clearCornerNear(level: Level, box: Box): Place | undefined {
  const whole = wholeOf(level);
  const isClear = (corner: Place): boolean =>
    contains(whole, corner) &&
    contains(whole, { x: corner.x + box.width - 1, y: corner.y + box.height - 1 }) &&
    placesIn({ ...box, ...corner }).every(({ x, y }) => isPlainWall(blockAt(level, x, y)));
  const distanceOf = ({ x, y }: Place): number => Math.abs(x - box.x) + Math.abs(y - box.y);
  const inLine = range(Math.max(whole.width, whole.height))
    .flatMap((gap) =>
      Object.values(STEPS).map((step) => ({
        x: box.x + step.x * (box.width + gap),
        y: box.y + step.y * (box.height + gap),
      })),
    )
    .find(isClear);
  return (
    inLine ??
    placesIn(whole)
      .sort((one, other) => distanceOf(one) - distanceOf(other))
      .find(isClear)
  );
}

/** In a mirror an arrow on a wall points the other way. */
function mirroredBlock(block: Block): Block {
  const picture = block.picture.replace(/-(left|right)$/, (side) => (side === '-left' ? '-right' : '-left'));
  return isOneOf(TEXTURE_NAMES, picture) ? { ...block, picture } : block;
}

/** The ground with a symbol for each of the source's symbols that are `used`, and which that is. */
function joinLegends({ source, ground, pose }: Area, used: ReadonlySet<string>): [Level, Map<string, string>] {
  const symbols = new Map<string, string>();
  let level = ground;
  for (const [old, block] of Object.entries(source.legend)) {
    if (!used.has(old)) continue;
    const [named, symbol] = withSymbol(level, pose.isMirrored ? mirroredBlock(block) : block);
    level = named;
    symbols.set(old, symbol);
  }
  return [level, symbols];
}

/** The things, wires and messages of ground and area together. `renamed` puts a wiring in the ground's symbols. */
function joinContents(area: Area, renamed: (wiring: Switch) => Switch): Contents {
  const { source, box, ground, pose } = area;
  const bounds = boundsOf(area);
  const carried: Relocation = (place) => (contains(box, place) ? posedPlace(box, pose, place) : undefined);
  const uncovered: Relocation = (place) => (contains(bounds, place) ? undefined : place);
  const faced = (thing: Thing): Thing =>
    contains(box, thing) && hasFacing(thing) ? { ...thing, facing: posedFacing(pose, thing.facing ?? 'east') } : thing;
  const prepared = { ...source, things: source.things.map(faced), switches: source.switches.map(renamed) };
  if (area.isLifted) return relocated(prepared, (place) => carried(place) ?? uncovered(place));

  const kept = relocated(ground, uncovered);
  const added = relocated(prepared, carried);
  const hasStart = kept.things.some(({ kind }) => kind === 'start');
  return {
    things: [...kept.things, ...added.things.filter(({ kind }) => kind !== 'start' || !hasStart)],
    switches: [...kept.switches, ...added.switches],
    messages: [...kept.messages, ...added.messages],
  };
}

/** The ground with the area laid on it. */
export function landed(area: Area): Level {
  const { source, box, pose } = area;
  const places = placesIn(box);
  const symbolAt = ({ x, y }: Place): string => at(source.rows, y).charAt(x);
  const swaps = source.switches.flatMap(({ targets }) => targets.filter((target) => contains(box, target)));
  const used = new Set([...places.map(symbolAt), ...swaps.flatMap(({ becomes }) => becomes ?? [])]);
  const [level, symbols] = joinLegends(area, used);

  const rows = level.rows.map((row) => row.split(''));
  for (const place of places) {
    const { x, y } = posedPlace(box, pose, place);
    at(rows, y)[x] = symbols.get(symbolAt(place)) as string;
  }
  const renamed = (wiring: Switch): Switch => ({
    ...wiring,
    targets: wiring.targets.map((target) =>
      target.becomes && contains(box, target) ? { ...target, becomes: symbols.get(target.becomes) } : target,
    ),
  });
  return { ...level, rows: rows.map((row) => row.join('')), ...joinContents(area, renamed) };
}
