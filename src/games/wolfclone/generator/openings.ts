// What is cut into the walls: doors, arches, windows, switches and signs.
import { type Chance, happens, pick } from '../../../lib/chance.ts';
import type { Style } from '../art/catalogue.ts';
import { isAmong, nameOfPlace } from '../level/blocks.ts';
import type { Facing, Place } from '../level/format.ts';
import type { Fabric } from './fabric.ts';
import type { Doorway, LaidRoom, Layout } from './layout.ts';
import type { Way } from './plan.ts';
import { isClearGround, isGround, WALLS } from './rooms/room.ts';
import { bestOf, gapBetween, gapToNearest, placesBeside, stepped, turned } from './steps.ts';

const LOCKED_DOORS: Record<string, string> = { 'key-circle': 'O', 'key-triangle': 'A', 'key-square': 'Q' };
const ARCH_ODDS = 0.4;
const WIDEST_WINDOW = 3;
/** In blocks of distance. A switch shows on every face of its block, and can be worked from each. */
const SWITCH_PENALTY = { secondFace: 4, shared: 100 } as const;
const ARROW_FROM_DOOR = { least: 2, most: 4 } as const;

function groundOf({ cells }: LaidRoom): Place[] {
  return cells.filter(({ symbol }) => isGround(symbol));
}

/** The wall on its right, and then on its left. */
function flanksOf(door: Doorway): Place[] {
  return [1, 3].map((quarters) => stepped(door, turned(door.onward, quarters)));
}

function doorFor({ from, to, opener }: Way, style: Style, chance: Chance): string {
  if (opener) return LOCKED_DOORS[opener.holds ?? ''] ?? 'R';
  if (to.kind === 'hideaway') return '?';
  const isOffPassage = from.kind === 'passage' || to.kind === 'passage';
  return isOffPassage ? pick(chance, ['G', style === 'vent' ? 'V' : 'H']) : 'G';
}

function pointAt(fabric: Fabric, door: Doorway): void {
  for (const [side, flank] of flanksOf(door).entries()) fabric.put(flank, side === 0 ? '<' : '>');
}

export function cutDoors(fabric: Fabric, chance: Chance, { rooms, doors }: Layout): void {
  const isClear = isAmong(rooms.flatMap(({ cells }) => cells.filter(({ symbol }) => isClearGround(symbol))));
  for (const door of doors) {
    const { from, to, opener } = door.way;
    const kinds = [from.kind, to.kind];
    const isPassable = (place: Place): boolean => [1, -1].every((step) => isClear(stepped(place, door.onward, step)));
    const arch = flanksOf(door).filter(isPassable);
    // A breather keeps its doors, as they keep the noise of a fight from the next room.
    const mayBeOpen = kinds.every((kind) => ['hall', 'workroom', 'passage'].includes(kind));
    const isArch = mayBeOpen && !opener && arch.length > 0 && happens(chance, ARCH_ODDS);
    if (isArch) for (const place of [door, ...arch]) fabric.put(place, ',');
    else fabric.put(door, doorFor(door.way, fabric.style, chance));
    if (to.holds === 'exit') pointAt(fabric, door);
  }
}

function areOpenToEachOther(one: LaidRoom, other: LaidRoom): boolean {
  return one.doors.some((door) => other.doors.includes(door) && !door.way.opener && !leadsAside(door));
}

function leadsAside({ way }: Doorway): boolean {
  return way.to.kind === 'hideaway' || way.to.kind === 'sideRoom';
}

/** Rooms with a wall between them and no easy way through it get a window, which shows what is to come. */
export function cutWindows(fabric: Fabric, { rooms, doors }: Layout): void {
  const glazed = rooms.filter(({ stop }) => stop.kind !== 'lift' && stop.kind !== 'arena');
  const roomAt = new Map(glazed.flatMap((room) => groundOf(room).map((place) => [nameOfPlace(place), room])));
  const holdsDoor = isAmong(doors.flatMap(flanksOf));
  const done = new Set<string>();

  function beyond(wall: Place, way: Facing, room: LaidRoom): LaidRoom | undefined {
    const isBetweenWalls = [1, 3].every((quarters) => !fabric.isFloor(stepped(wall, turned(way, quarters))));
    const isFree = WALLS.includes(fabric.symbolAt(wall)) && !holdsDoor(wall) && isBetweenWalls;
    const isOurs = roomAt.get(nameOfPlace(stepped(wall, way, -1))) === room;
    return isFree && isOurs ? roomAt.get(nameOfPlace(stepped(wall, way))) : undefined;
  }

  for (const room of glazed) {
    const windows = room.ports.flatMap((port) => {
      const other = beyond(port, port.way, room);
      if (!other || other === room || areOpenToEachOther(room, other)) return [];
      const panes: Place[] = [port];
      while (panes.length < (other.stop.kind === 'hideaway' ? 1 : WIDEST_WINDOW)) {
        const next = stepped(port, turned(port.way, 1), panes.length);
        if (beyond(next, port.way, room) !== other) break;
        panes.push(next);
      }
      return [
        {
          pair: [room, other]
            .map((each) => rooms.indexOf(each))
            .sort()
            .join(),
          panes,
        },
      ];
    });
    for (const { pair, panes } of windows.sort((one, other) => other.panes.length - one.panes.length)) {
      if (done.has(pair)) continue;
      done.add(pair);
      for (const pane of panes) fabric.put(pane, 'W');
    }
  }
}

/** Paths are drawn up to every door that a room might have. One that stays a wall gets something to lead to. */
export function dressUnusedDoors(fabric: Fabric, { rooms }: Layout): void {
  for (const { ports, stop } of rooms) {
    const unused = ports.filter((port) => port.symbol === 'D' && fabric.symbolAt(port) === '#');
    for (const port of unused) fabric.put(port, stop.kind === 'hall' ? 'M' : 'U');
  }
}

/** Puts a switch on the room's wall, as near to a place as there is room for it. */
export function mountSwitch(fabric: Fabric, room: LaidRoom, near: Place): Place {
  const isClear = isAmong(room.cells.filter(({ symbol }) => isClearGround(symbol)));
  const isOurs = isAmong(room.cells);
  const walls = room.cells.filter((cell) => WALLS.includes(fabric.symbolAt(cell)) && placesBeside(cell).some(isClear));

  function scoreOf(wall: Place): number {
    const isShared = placesBeside(wall).some((beside) => fabric.isFloor(beside) && !isOurs(beside));
    const faces = fabric.isBackedWall(wall) ? 0 : SWITCH_PENALTY.secondFace;
    return -gapBetween(wall, near) - (isShared ? SWITCH_PENALTY.shared : faces);
  }
  const { x, y } = bestOf(walls, scoreOf) as Place;
  fabric.put({ x, y }, '1');
  return { x, y };
}

/** An arrow on the wall, near each door that leads on towards the lift. */
export function paintArrows(fabric: Fabric, { rooms }: Layout): void {
  for (const room of rooms) {
    for (const door of room.doors) {
      if (door.way.from !== room.stop || leadsAside(door)) continue;
      const walls = room.ports.filter((port) => {
        const gap = gapBetween(port, door);
        const isInReach = gap >= ARROW_FROM_DOOR.least && gap <= ARROW_FROM_DOOR.most;
        const isPlain = fabric.symbolAt(port) === '#' && fabric.isBackedWall(port);
        return port.way === door.onward && isInReach && isPlain && gap === gapToNearest(port, room.doors);
      });
      const wall = bestOf(walls, (port) => -gapBetween(port, door));
      if (!wall) continue;
      const isToRight = gapBetween(stepped(wall, turned(wall.way, 1)), door) < gapBetween(wall, door);
      fabric.put(wall, isToRight ? '>' : '<');
    }
  }
}
