// What each tool makes of a stroke.
import { type Box, contains } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import type { Style } from '../art/catalogue.ts';
import { blockAt, isAt, isPane, STEPS } from '../level/blocks.ts';
import { type Block, type Level, type Place, widthOf } from '../level/format.ts';
import { blockNear, isFloor, isPlainWall, withBlocks } from './edits/blocks.ts';
import { boxBetween, clampedInside, patchAt, placesIn, placesRound } from './edits/places.ts';
import { withoutThings, withThing } from './edits/things.ts';
import { enemyAt, hasTrigger, hasWiring, startsWires, withWireToggled } from './edits/wires.ts';
import { floorOf, type Item, wallOf } from './palette.ts';

export const TOOLS = ['look', 'room', 'brush', 'fill', 'eraser', 'wire', 'area'] as const;
export type Tool = (typeof TOOLS)[number];

/** A floor and the walls on both sides of it. */
export const SMALLEST_SIDE = 3;

/** The tool in hand, and what each tool is loaded with. */
export interface ToolState {
  tool: Tool;
  style: Style;
  item: Item;
  filling: Block;
  /** The switch or enemy that new wires start from, and what their targets turn into. */
  source: Place | null;
  becomes: Block | null;
  /** Which of the source's steps gets them. */
  step: number;
}

/** Every place that the finger has passed, in order. There is at least one. */
export type Stroke = readonly Place[];

export function endOf(stroke: Stroke): Place {
  return at(stroke, stroke.length - 1);
}

/** It is painted along a stroke. Anything else follows the finger, and lands where that lifts. */
export function isPaint(item: Item): item is Block {
  return item.kind !== 'thing' && (isFloor(item) || isPlainWall(item));
}

export function toolItemOf(toolState: ToolState): Item | null {
  if (toolState.tool === 'fill') return toolState.filling;
  if (toolState.tool === 'wire') return toolState.becomes;
  return toolState.tool === 'brush' ? toolState.item : null;
}

/** The Area tool's strokes are the selection's to act on. */
export function afterStroke(level: Level, toolState: ToolState, stroke: Stroke): Level {
  switch (toolState.tool) {
    case 'look':
    case 'area':
      return level;
    case 'room':
      return withRoom(level, stroke, toolState.style);
    case 'brush':
      return brushed(level, stroke, toolState.item);
    case 'fill':
      return withBlocks(level, patchAt(level, endOf(stroke)), toolState.filling);
    case 'eraser':
      return erased(level, stroke, toolState.style);
    case 'wire':
      return wired(level, stroke, toolState);
  }
}

/** The floor of the room that a stroke spans. It stops short of the border, which stays closed. */
export function roomOf(level: Level, stroke: Stroke): Box {
  return boxBetween(clampedInside(level, at(stroke, 0), 1), clampedInside(level, endOf(stroke), 1));
}

/** Only bare walls are lined: rooms that touch run into each other, and doors, windows and a neighbour's wall stay. */
function withRoom(level: Level, stroke: Stroke, style: Style): Level {
  if (Math.min(widthOf(level), level.rows.length) < SMALLEST_SIDE) return level;
  const room = roomOf(level, stroke);
  const isOtherFloor = (place: Place): boolean => !contains(room, place) && isFloor(blockAt(level, place.x, place.y));
  const lining = placesRound(room).filter(({ x, y }) => {
    const block = blockAt(level, x, y);
    const beyond = Object.values(STEPS).map((step) => ({ x: x + step.x, y: y + step.y }));
    return block && isPlainWall(block) && !isPane(block) && !beyond.some(isOtherFloor);
  });
  return withBlocks(withBlocks(level, placesIn(room), floorOf(style)), lining, wallOf(style));
}

function brushed(level: Level, stroke: Stroke, item: Item): Level {
  const end = endOf(stroke);
  if (item.kind !== 'thing') return withBlocks(level, isPaint(item) ? stroke : [end], item);
  return isFloor(blockAt(level, end.x, end.y)) ? withThing(level, end, item.thing) : level;
}

/** Takes away only the sort of thing that the stroke began on, so that clearing a room does not also fill it in. */
function erased(level: Level, stroke: Stroke, style: Style): Level {
  const first = at(stroke, 0);
  const isOnThing = [...level.things, ...level.messages].some(isAt(first)) || hasTrigger(level, first);
  if (isOnThing) return withoutThings(level, stroke);
  const sortAt = ({ x, y }: Place): string | undefined => {
    const block = blockAt(level, x, y);
    return block?.kind === 'wall' && !isPlainWall(block) ? 'fitting' : block?.kind;
  };
  const sort = sortAt(first);
  const places = stroke.filter((place) => sortAt(place) === sort);
  if (sort === 'floor' || sort === 'fitting') {
    return withBlocks(level, places, blockNear(level, first, isPlainWall) ?? wallOf(style));
  }
  return withBlocks(level, places, blockNear(level, first, isFloor) ?? floorOf(style));
}

/** A stroke that begins on a switch or an enemy takes its wire from there, but an enemy that waits for a call is a target. */
export function sourceOf(level: Level, stroke: Stroke, { source }: ToolState): Place | null {
  const first = at(stroke, 0);
  if (source && hasWiring(level, source) && enemyAt(level, first)?.called) return source;
  return [first, source].find((place) => place && startsWires(level, place)) ?? null;
}

/** A new source starts at its first step. */
export function stepOf(source: Place | null, toolState: ToolState): number {
  return source && toolState.source && isAt(source)(toolState.source) ? toolState.step : 0;
}

function wired(level: Level, stroke: Stroke, toolState: ToolState): Level {
  const source = sourceOf(level, stroke, toolState);
  const target = endOf(stroke);
  if (!source || isAt(source)(target)) return level;
  return withWireToggled(level, source, target, toolState.becomes, stepOf(source, toolState));
}
