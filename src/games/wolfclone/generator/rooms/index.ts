import { ARENAS, HALLS } from './halls.ts';
import type { Room } from './room.ts';
import { BREATHERS, HIDEAWAYS, LIFTS, SIDE_ROOMS } from './small-rooms.ts';
import { PASSAGES, WORKROOMS } from './workrooms.ts';

export const ROOMS = {
  hall: HALLS,
  workroom: WORKROOMS,
  passage: PASSAGES,
  breather: BREATHERS,
  sideRoom: SIDE_ROOMS,
  hideaway: HIDEAWAYS,
  arena: ARENAS,
  lift: LIFTS,
};

export type RoomKind = keyof typeof ROOMS;
export type RoomName = { [Kind in RoomKind]: keyof (typeof ROOMS)[Kind] }[RoomKind];

export const ROOM_KINDS = Object.keys(ROOMS) as RoomKind[];

export function roomsOf(kind: RoomKind): [RoomName, Room][] {
  return Object.entries(ROOMS[kind]) as [RoomName, Room][];
}
