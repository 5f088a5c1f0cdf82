// All that the plan shows on top of the blocks.
import type { Box } from '../../../../lib/geometry.ts';
import { STEPS } from '../../level/blocks.ts';
import { type Fault, isError } from '../../level/faults.ts';
import { ENEMY_KINDS, isOneOf, type Level, PICKUP_KINDS, type Place, type Thing } from '../../level/format.ts';
import { FIXED_LIGHTS } from '../../light/lamps.ts';
import { figureOf } from './figures.ts';
import type { PlanPainter } from './plan-painter.ts';

export const COLOURS = {
  wire: '#ffc84a',
  round: '#6fe3ff',
  message: '#ffffff',
  error: '#ff6b5e',
  warning: '#ffd75e',
  cursor: '#fff',
  area: '#8fd0ff',
  areaTint: 'rgb(143 208 255 / 0.14)',
  sights: 'rgb(255 255 255 / 0.13)',
  enemy: '#ff6b5e',
  find: '#ffe9a8',
  scenery: '#8f98a8',
};
/** In CSS pixels to a block: below the first a thing is a dot, and below the second it has no badges. */
const SMALLEST_FIGURE = 8;
const SMALLEST_DETAIL = 18;
const SMALLEST_START_PX = 14;
/** The sides of marks, in blocks. */
const SHARES = { enemy: 0.9, find: 0.6, scenery: 0.35, plug: 0.2, swap: 0.56, cursor: 1.16, trigger: 0.8, inset: 0.5 };
/** A lamp's pool on the plan: its radius as a share of its reach, and its opacity in the middle, in hexadecimal. */
const POOL = { share: 0.55, alpha: '60' } as const;

/** About the middle of a block, with a side of `share` blocks. */
function squareAt({ x, y }: Place, share = 1): Box {
  const margin = (1 - share) / 2;
  return { x: x + margin, y: y + margin, width: share, height: share };
}

function cornerOf({ x, y }: Place, east: number, south: number): Place {
  return { x: x + east * 0.36, y: y + south * 0.36 };
}

/** Each sort of dot has a size of its own, as well as a colour. */
function dotOf({ kind }: Thing): 'enemy' | 'find' | 'scenery' {
  if (isOneOf(ENEMY_KINDS, kind)) return 'enemy';
  return isOneOf(PICKUP_KINDS, kind) ? 'find' : 'scenery';
}

/** A bar on the side that it faces. */
function drawShield(painter: PlanPainter, warden: Thing): void {
  const { x, y } = STEPS[warden.facing ?? 'east'];
  const shield = new Path2D();
  addLine(painter, shield, [cornerOf(warden, x - y, y - x), cornerOf(warden, x + y, y + x)]);
  painter.stroke(shield, COLOURS.cursor, lineWidth(painter));
}

export function drawThings(painter: PlanPainter, { things }: Level, kids: boolean): void {
  for (const thing of things) {
    if (!painter.sees(thing)) continue;
    const isStart = thing.kind === 'start';
    if (isStart || painter.cell >= SMALLEST_FIGURE) {
      const figure = figureOf({ kind: 'thing', thing: thing.kind }, kids, thing.facing);
      painter.figure(figure, thing, isStart ? Math.max(1, SMALLEST_START_PX / painter.cell) : 1);
      if (thing.kind === 'warden') drawShield(painter, thing);
    } else {
      const dot = dotOf(thing);
      painter.fill(squareAt(thing, SHARES[dot]), COLOURS[dot]);
    }
  }
}

/** A hint of each light's colour and reach. It knows nothing of walls. */
export function drawLamplight(painter: PlanPainter, { ambient, things }: Level): void {
  if (!ambient || painter.cell < SMALLEST_FIGURE) return;
  for (const thing of things) {
    const lamp = FIXED_LIGHTS[thing.kind];
    if (!lamp || !painter.sees(thing)) continue;
    painter.glow(thing, lamp.reach * POOL.share, `#${lamp.colour.toString(16).padStart(6, '0')}`, POOL.alpha);
  }
}

/** Marks what the blocks do not show: a trigger, a wiring that works the lamps, and a machine that waits for its call. */
export function drawSources(painter: PlanPainter, { switches, things }: Level): void {
  const isDetailed = painter.cell >= SMALLEST_DETAIL;
  for (const wiring of switches.filter((place) => painter.sees(place))) {
    if (wiring.trigger) painter.frame(squareAt(wiring, SHARES.trigger), COLOURS.wire, lineWidth(painter), [2, 5]);
    if (!wiring.lights || !isDetailed) continue;
    painter.figure(figureOf({ kind: 'thing', thing: 'lamp' }, false), cornerOf(wiring, 1, 1), SHARES.inset);
  }
  for (const thing of things) {
    if (thing.called && isDetailed && painter.sees(thing)) painter.badge('↓', cornerOf(thing, 1, 1), COLOURS.wire, 12);
  }
}

export function drawMessages(painter: PlanPainter, { messages }: Level): void {
  if (painter.cell < SMALLEST_DETAIL) return;
  for (const message of messages) {
    if (painter.sees(message)) painter.badge('i', cornerOf(message, -1, -1), COLOURS.message, 12);
  }
}

function addLine(painter: PlanPainter, path: Path2D, places: Place[]): void {
  for (const [index, place] of places.entries()) {
    const { x, y } = painter.middleOf(place);
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
}

function distance(from: Place, to: Place): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function lineWidth(painter: PlanPainter): number {
  return painter.cell < SMALLEST_DETAIL ? 1 : 2.5;
}

export function drawWires(painter: PlanPainter, { switches, legend }: Level): void {
  const wires = new Path2D();
  for (const wiring of switches) {
    let last: Place = wiring;
    for (const target of wiring.targets) {
      // A line from the switch to each of many targets would hide the plan, so a wire runs on from the last one.
      addLine(painter, wires, [distance(last, target) < distance(wiring, target) ? last : wiring, target]);
      last = target;
    }
  }
  painter.stroke(wires, COLOURS.wire, lineWidth(painter));
  if (painter.cell < SMALLEST_DETAIL) return;
  for (const target of switches.flatMap(({ targets }) => targets).filter((place) => painter.sees(place))) {
    const block = legend[target.becomes ?? ''];
    const share = block ? SHARES.swap : SHARES.plug;
    const box = squareAt(target, share);
    if (block) painter.figure(figureOf(block, false), target, share);
    else painter.fill(box, COLOURS.wire);
    painter.frame(box, COLOURS.wire, 2);
  }
}

export function drawRounds(painter: PlanPainter, { things }: Level): void {
  const rounds = new Path2D();
  const routes = things.flatMap((thing) => (thing.route?.length ? [thing.route] : []));
  for (const route of routes) addLine(painter, rounds, route.length > 2 ? [...route, ...route.slice(0, 1)] : route);
  painter.stroke(rounds, COLOURS.round, lineWidth(painter), [2, 7]);
  if (painter.cell < SMALLEST_DETAIL) return;
  for (const route of routes) {
    for (const [index, waypoint] of route.entries()) {
      if (painter.sees(waypoint)) painter.badge(String(index + 1), waypoint, COLOURS.round, 13);
    }
  }
}

export function drawSource(painter: PlanPainter, source: Place): void {
  painter.frame(squareAt(source), COLOURS.wire, 4);
}

/** An error has a cross and a warning an exclamation mark. The worst is drawn last, on top. */
export function drawFaults(painter: PlanPainter, faults: readonly Fault[]): void {
  for (const fault of [...faults].reverse()) {
    if (!fault.place || !painter.sees(fault.place)) continue;
    const [sign, colour] = isError(fault) ? ['×', COLOURS.error] : ['!', COLOURS.warning];
    painter.frame(squareAt(fault.place), colour, 2);
    painter.badge(sign, cornerOf(fault.place, 1, -1), colour);
  }
}

export function drawCursor(painter: PlanPainter, cursor: Place): void {
  painter.frame(squareAt(cursor, SHARES.cursor), COLOURS.cursor, 2);
}

/** A finger hides the block under it, so its row and column light up. */
export function drawSights(painter: PlanPainter, { x, y }: Place): void {
  painter.fill({ x, y: 0, width: 1, height: painter.grid.rows }, COLOURS.sights);
  painter.fill({ x: 0, y, width: painter.grid.columns, height: 1 }, COLOURS.sights);
}

export function drawArea(painter: PlanPainter, bounds: Box): void {
  painter.fill(bounds, COLOURS.areaTint);
  painter.frame(bounds, COLOURS.area, 3, [7, 7]);
}

export function drawRoomSize(painter: PlanPainter, room: Box): void {
  painter.frame(room, COLOURS.cursor, 2);
  const above = { x: room.x + (room.width - 1) / 2, y: room.y - 0.5 - 20 / painter.cell };
  painter.badge(`${room.width} × ${room.height}`, above, COLOURS.cursor, 22);
}
