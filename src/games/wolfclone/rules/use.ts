// Working doors, switches and the exit.
import { at } from '../../../engine/numbers.ts';
import { isExit, isSecret, isSwitch, lockOf } from '../level/blocks.ts';
import type { Place } from '../level/format.ts';
import { type Arena, BODIES, NOWHERE } from './arena.ts';
import { BREEDS } from './breeds.ts';
import { cueHere, showNotice, type Tell } from './cues.ts';
import { doorAt, isOpening, openDoor } from './doors.ts';
import { castRay } from './rays.ts';
import type { Notice } from './state.ts';
import { isThrown, throwSwitch } from './switches.ts';
import { PLAYER } from './tuning.ts';

/** A thumb aims roughly, so what lies a little to either side is in reach too. A secret must be faced. */
const GLANCES = [0, -0.35, 0.35, -0.7, 0.7];

export interface Usable extends Place {
  kind: 'door' | 'switch' | 'exit';
}

export function inReach(arena: Arena): Usable | undefined {
  const { player } = arena.world;
  for (const glance of GLANCES) {
    const { cell } = castRay(arena, player, player.angle + glance, PLAYER.reach, BODIES);
    if (cell === NOWHERE) continue;
    const block = at(arena.blocks, cell);
    const x = cell % arena.width;
    const y = Math.floor(cell / arena.width);
    if (isExit(block)) return { kind: 'exit', x, y };
    if (isSwitch(block) && !isThrown(arena, { x, y })) return { kind: 'switch', x, y };
    const isHidden = isSecret(block) && glance !== 0;
    if (block.kind === 'door' && !isHidden && !isOpening(doorAt(arena, x, y))) return { kind: 'door', x, y };
  }
  return undefined;
}

export function use(arena: Arena, tell: Tell): void {
  const usable = inReach(arena);
  if (!usable) return;
  const place = { x: usable.x, y: usable.y };
  if (usable.kind === 'door') tryDoor(arena, place, tell);
  else if (usable.kind === 'switch') throwSwitch(arena, place, tell);
  else tryExit(arena, tell);
}

function tryDoor(arena: Arena, place: Place, tell: Tell): void {
  const lock = lockOf(at(arena.blocks, place.y * arena.width + place.x));
  if (lock === undefined || (lock !== 'switch' && arena.world.player.keys.includes(lock))) {
    openDoor(arena, place, false, tell);
  } else {
    refuse(arena, `needs-${lock}`, tell);
  }
}

function tryExit(arena: Arena, tell: Tell): void {
  if (arena.world.enemies.some(({ kind, health }) => BREEDS[kind].guardsExit && health > 0)) {
    refuse(arena, 'guarded', tell);
    return;
  }
  arena.state.phase = 'finished';
  tell(cueHere(arena, 'exit'));
}

function refuse(arena: Arena, why: Notice, tell: Tell): void {
  showNotice(arena, why);
  tell(cueHere(arena, 'refused'));
}
