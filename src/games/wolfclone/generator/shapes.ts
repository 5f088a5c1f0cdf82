// A drawn room in each of the eight ways that it can lie, and where doors could lead out of it.
import { range } from '../../../lib/numbers.ts';
import { FACINGS, type Facing, type Place } from '../level/format.ts';
import { isClearGround, OUTSIDE, type Room, WALLS } from './rooms/room.ts';
import { stepped, turned } from './steps.ts';

export interface Cell extends Place {
  symbol: string;
}

/** A block of the outer wall that could be a door, and the way out through it. */
export interface Port extends Cell {
  way: Facing;
}

export interface Shape {
  width: number;
  height: number;
  cells: Cell[];
  ports: Port[];
}

const known = new Map<Room, Shape[]>();

/** The first lies as it is drawn. */
export function shapesOf(room: Room): Shape[] {
  const shapes = known.get(room) ?? posesOf(rowsOf(room)).map(shapeFrom);
  known.set(room, shapes);
  return shapes;
}

function rowsOf({ drawing }: Room): string[] {
  const rows = drawing.split('\n').slice(1);
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.padEnd(width, OUTSIDE));
}

function posesOf(drawn: string[]): string[][] {
  const mirrored = (rows: string[]): string[] => rows.map((row) => [...row].reverse().join(''));
  const transposed = range(drawn[0]?.length ?? 0).map((x) => drawn.map((row) => row[x]).join(''));
  return [drawn, transposed].flatMap((rows) => [rows, [...rows].reverse()]).flatMap((rows) => [rows, mirrored(rows)]);
}

function shapeFrom(rows: string[]): Shape {
  const symbolAt = ({ x, y }: Place): string => rows[y]?.[x] ?? OUTSIDE;
  const isWall = (place: Place): boolean => WALLS.includes(symbolAt(place));
  const leadsOut = (cell: Place, way: Facing): boolean =>
    symbolAt(stepped(cell, way)) === OUTSIDE &&
    isClearGround(symbolAt(stepped(cell, way, -1))) &&
    isWall(stepped(cell, turned(way, 1))) &&
    isWall(stepped(cell, turned(way, 3)));
  const cells = rows
    .flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })))
    .filter(({ symbol }) => symbol !== OUTSIDE);
  const ports = cells
    .filter(isWall)
    .flatMap((cell) => FACINGS.filter((way) => leadsOut(cell, way)).map((way) => ({ ...cell, way })));
  return { width: rows[0]?.length ?? 0, height: rows.length, cells, ports };
}
