// Fits a drawn room to each stop of a plan. Rooms share their walls, as in a building, so there are no corridors
// between them: each door is a block that two rooms have in common.
import { below, type Chance, shuffled } from '../../../lib/chance.ts';
import type { Style } from '../art/catalogue.ts';
import type { Facing, Place } from '../level/format.ts';
import type { Plan, Stop, Way } from './plan.ts';
import { type RoomName, roomsOf } from './rooms/index.ts';
import { WALLS } from './rooms/room.ts';
import { type Cell, type Port, type Shape, shapesOf } from './shapes.ts';
import { bestOf, gapBetween, gapToNearest, turned } from './steps.ts';

const SITE_SIDE = 96;

export interface LaidRoom {
  stop: Stop;
  name: RoomName;
  cells: Cell[];
  ports: Port[];
  middle: Place;
  doors: Doorway[];
}

export interface Doorway extends Place {
  way: Way;
  /** The direction in which the plan's way leads through it. */
  onward: Facing;
}

export interface Layout {
  rooms: LaidRoom[];
  doors: Doorway[];
}

/** A shape with its top left at `corner`, and a door to each neighbour that has been laid. */
interface Fit {
  shape: Shape;
  corner: Place;
  doors: Doorway[];
  score: number;
}

const FREE = 0;
const WALL = 1;
const TAKEN = 2;

const SCORE = { drawnDoor: 7, plainWall: 2, sharedWall: 0.45, crossing: 1, offLoop: 1.2, whim: 5 } as const;
const DOORS_APART = { least: 3, enough: 9 } as const;
/** How far the middle of a room on the loop should be from the first hall's, by the doors between them. */
const LOOP_REACH = [0, 12, 18, 22, 23];
const ROOMS_TRIED = 5;

/** Undefined if some room finds no place, or the loop does not close. */
export function layOut(chance: Chance, plan: Plan, style: Style): Layout | undefined {
  const site = new Site(chance, plan, style);
  return [...plan.loop, ...plan.spurs].every((stop) => site.lay(stop)) ? site : undefined;
}

function meritOf({ symbol }: Port): number {
  if (symbol === 'D') return SCORE.drawnDoor;
  return symbol === '#' ? SCORE.plainWall : 0;
}

function middleOf({ width, height }: Shape, corner: Place): Place {
  return { x: corner.x + (width - 1) / 2, y: corner.y + (height - 1) / 2 };
}

/** A lift or a hideaway is entered only as it is drawn. */
function portsOf({ kind }: Stop, ports: Port[]): Port[] {
  return kind === 'lift' || kind === 'hideaway' ? ports.filter(({ symbol }) => symbol === 'D') : ports;
}

class Site implements Layout {
  readonly rooms: LaidRoom[] = [];
  readonly doors: Doorway[] = [];
  private readonly ground = new Uint8Array(SITE_SIDE * SITE_SIDE);
  private readonly chance: Chance;
  private readonly plan: Plan;
  private readonly style: Style;

  constructor(chance: Chance, plan: Plan, style: Style) {
    this.chance = chance;
    this.plan = plan;
    this.style = style;
  }

  /** No drawing but the lift's is used twice on a floor. */
  lay(stop: Stop): boolean {
    const choices = roomsOf(stop.kind).filter(
      ([name, { suits }]) =>
        (suits?.includes(this.style) ?? true) && (name === 'lift' || this.rooms.every((room) => room.name !== name)),
    );
    // The rooms that only this style has are what make it feel like a place of its own.
    const typical = choices.filter(([, { suits }]) => suits?.length === 1);
    const order = new Set(shuffled(this.chance, [...choices, ...typical, ...typical]));
    const neighbours = this.neighboursOf(stop);
    for (const [name, room] of [...order].slice(0, ROOMS_TRIED)) {
      const fits = shapesOf(room).flatMap((shape) => this.fitsOf(stop, shape, neighbours));
      const fit = bestOf(fits, ({ score }) => score + below(this.chance, SCORE.whim));
      if (!fit) continue;
      this.build(stop, name, fit);
      return true;
    }
    return false;
  }

  private fitsOf(stop: Stop, shape: Shape, [first, second]: Neighbour[]): Fit[] {
    if (!first) {
      const corner = { x: (SITE_SIDE - shape.width) >> 1, y: (SITE_SIDE - shape.height) >> 1 };
      return [{ shape, corner, doors: [], score: 0 }];
    }
    const ports = portsOf(stop, shape.ports);
    const fits: Fit[] = [];
    for (const { port: theirs, merit } of first.openings) {
      const facing = turned(theirs.way, 2);
      for (const ours of ports) {
        if (ours.way !== facing || (ours.symbol !== 'D' && theirs.symbol !== 'D')) continue;
        const corner = { x: theirs.x - ours.x, y: theirs.y - ours.y };
        const shared = this.wallsShared(shape, corner);
        if (shared === undefined) continue;
        const door = first.doorAt(theirs);
        const score = merit + meritOf(ours) + shared * SCORE.sharedWall - this.strayOf(stop, shape, corner);
        const fit = { shape, corner, doors: [door], score };
        const closed = second ? closeLoop(fit, second) : fit;
        if (closed) fits.push(closed);
      }
    }
    return fits;
  }

  /** Those that have been laid, the latest first. Only the room that closes the loop has two. */
  private neighboursOf(stop: Stop): Neighbour[] {
    return [...this.rooms].reverse().flatMap((room) => {
      const ends = [stop, room.stop];
      const way = this.plan.ways.find(({ from, to }) => ends.includes(from) && ends.includes(to));
      return way ? [neighbourOf(room, way)] : [];
    });
  }

  /** Undefined if the shape does not fit there. */
  private wallsShared({ cells, width, height }: Shape, { x, y }: Place): number | undefined {
    if (x < 1 || y < 1 || x + width >= SITE_SIDE || y + height >= SITE_SIDE) return undefined;
    let shared = 0;
    for (const cell of cells) {
      const ground = this.ground[(y + cell.y) * SITE_SIDE + x + cell.x];
      if (ground === FREE) continue;
      if (ground === TAKEN || !WALLS.includes(cell.symbol)) return undefined;
      shared++;
    }
    return shared;
  }

  /** Bends the loop back towards where it began. */
  private strayOf(stop: Stop, shape: Shape, corner: Place): number {
    const { loop } = this.plan;
    const index = loop.indexOf(stop);
    const reach = LOOP_REACH[Math.min(index, loop.length - index)];
    const [parting] = this.rooms;
    if (!reach || !parting) return 0;
    return Math.abs(gapBetween(middleOf(shape, corner), parting.middle) - reach) * SCORE.offLoop;
  }

  private build(stop: Stop, name: RoomName, { shape, corner, doors }: Fit): void {
    const cells = shape.cells.map(({ x, y, symbol }) => ({ x: x + corner.x, y: y + corner.y, symbol }));
    const ports = portsOf(stop, shape.ports).map(({ x, y, symbol, way }) => ({
      x: x + corner.x,
      y: y + corner.y,
      symbol,
      way,
    }));
    this.rooms.push({ stop, name, cells, ports, middle: middleOf(shape, corner), doors: [] });
    for (const { x, y, symbol } of cells) this.ground[y * SITE_SIDE + x] = WALLS.includes(symbol) ? WALL : TAKEN;
    for (const door of doors) {
      this.ground[door.y * SITE_SIDE + door.x] = TAKEN;
      this.doors.push(door);
      for (const room of this.rooms) {
        if (room.stop === door.way.from || room.stop === door.way.to) room.doors.push(door);
      }
    }
  }
}

/** A laid room as the next one sees it: where it can take a door, and how good each place is. */
interface Neighbour {
  openings: { port: Port; merit: number }[];
  doorAt(port: Port): Doorway;
}

/** A door is best far from the room's others, so that the room has to be crossed. */
function neighbourOf(room: LaidRoom, way: Way): Neighbour {
  const openings = room.ports.flatMap((port) => {
    const apart = Math.min(gapToNearest(port, room.doors), DOORS_APART.enough);
    // A cracked wall is best where no door would be.
    const merit = way.to.kind === 'hideaway' ? Number(port.symbol === '#') * SCORE.drawnDoor : meritOf(port);
    return apart < DOORS_APART.least ? [] : [{ port, merit: merit + apart * SCORE.crossing }];
  });
  return {
    openings,
    doorAt: ({ x, y, way: out }) => ({ x, y, way, onward: way.from === room.stop ? out : turned(out, 2) }),
  };
}

/** The fit with a second door, to the room where the loop began, if any two of their walls meet. */
function closeLoop(fit: Fit, neighbour: Neighbour): Fit | undefined {
  const { shape, corner, doors } = fit;
  const closings: Fit[] = [];
  for (const { port: theirs, merit } of neighbour.openings) {
    const ours = shape.ports.find(({ x, y }) => x + corner.x === theirs.x && y + corner.y === theirs.y);
    if (ours?.way !== turned(theirs.way, 2)) continue;
    const apart = Math.min(gapToNearest(theirs, doors), DOORS_APART.enough);
    const score = fit.score + merit + meritOf(ours) + apart * SCORE.crossing;
    if (apart >= DOORS_APART.least)
      closings.push({ shape, corner, doors: [...doors, neighbour.doorAt(theirs)], score });
  }
  return bestOf(closings, ({ score }) => score);
}
