import type { Emit } from '../../../contract/game.ts';
import { isPlainDoor, isSecret } from '../level/blocks.ts';
import type { Place } from '../level/format.ts';
import { type Arena, blockIn, cellOf, followDoor } from './arena.ts';
import { isAnybodyIn } from './bodies.ts';
import { type Cue, cueAt, cueHere, showNotice } from './cues.ts';
import { middleOf } from './geometry.ts';
import type { Door } from './state.ts';
import { DOOR } from './tuning.ts';

/** The door here, unless it is shut. */
export function doorAt(arena: Arena, x: number, y: number): Door | undefined {
  return arena.doorIn.get(y * arena.width + x);
}

export function isOpening(door: Door | undefined): boolean {
  return door !== undefined && (door.latched || door.hold > 0);
}

/** Opens the door here, whatever its lock. */
export function openDoor(arena: Arena, { x, y }: Place, forGood: boolean, emit: Emit<Cue>): void {
  const block = blockIn(arena, x, y);
  if (block?.kind !== 'door') return;
  let door = doorAt(arena, x, y);
  if (!isOpening(door)) emit(cueAt(arena, 'door-opens', middleOf({ x, y })));
  if (!door) {
    door = { x, y, stage: 0, hold: 0, latched: false };
    arena.world.doors.push(door);
    arena.doorIn.set(cellOf(arena, door), door);
    if (isSecret(block)) findSecret(arena, emit);
  }
  door.hold = DOOR.staysOpen;
  if (door.latched || (isPlainDoor(block) && !forGood)) return;
  door.latched = true;
  arena.revision++;
}

function findSecret(arena: Arena, emit: Emit<Cue>): void {
  arena.world.secrets++;
  showNotice(arena, 'secret');
  emit(cueHere(arena, 'secret'));
}

export function slideDoors(arena: Arena, emit: Emit<Cue>): void {
  const { doors } = arena.world;
  for (let index = doors.length - 1; index >= 0; index--) {
    const door = doors[index] as Door;
    if (door.stage === DOOR.stages && isOpening(door)) {
      if (!door.latched) holdOpen(arena, door, emit);
      continue;
    }
    door.stage = Math.max(0, door.stage + (isOpening(door) ? 1 : -1));
    followDoor(arena, door);
    if (door.stage > 0) continue;
    doors.splice(index, 1);
    arena.doorIn.delete(cellOf(arena, door));
  }
}

/** A door starts to shut only when it is clear, and from that tick on lets nobody in: so it never catches anybody. */
function holdOpen(arena: Arena, door: Door, emit: Emit<Cue>): void {
  door.hold--;
  if (door.hold > 0) return;
  if (isAnybodyIn(arena, door.x, door.y)) {
    door.hold = DOOR.stages;
    return;
  }
  door.stage--;
  followDoor(arena, door);
  emit(cueAt(arena, 'door-shuts', middleOf(door)));
}
