// The drawn rooms as small levels, for the editor to stamp.
import type { Style } from '../art/catalogue.ts';
import type { Level } from '../level/format.ts';
import { Fabric } from './fabric.ts';
import { ROOM_KINDS, type RoomKind, type RoomName, roomsOf } from './rooms/index.ts';
import { type Shape, shapesOf } from './shapes.ts';

export interface Stamp {
  name: RoomName;
  kind: RoomKind;
  level: Level;
}

/** Every room, furnished and lit, with no machines or pickups. */
export function stampsIn(style: Style): Stamp[] {
  return ROOM_KINDS.flatMap((kind) =>
    roomsOf(kind).map(([name, room]) => {
      const fabric = new Fabric(style);
      fabric.furnish((shapesOf(room)[0] as Shape).cells);
      return { name, kind, level: fabric.toLevel() };
    }),
  );
}
