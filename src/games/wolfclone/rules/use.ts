// Working doors, switches and the exit.
import type { Emit } from '../../../contract/game.ts';
import { at } from '../../../lib/numbers.ts';
import { isExit, isSecret, isSwitch, lockOf } from '../level/blocks.ts';
import type { Place } from '../level/format.ts';
import { type Arena, BODIES, NOWHERE } from './arena.ts';
import { BREEDS } from './breeds.ts';
import { type Cue, cueHere, showNotice } from './cues.ts';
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

export function use(arena: Arena, emit: Emit<Cue>): void {
  const usable = inReach(arena);
  if (!usable) return;
  const place = { x: usable.x, y: usable.y };
  if (usable.kind === 'door') tryDoor(arena, place, emit);
  else if (usable.kind === 'switch') throwSwitch(arena, place, emit);
  else tryExit(arena, emit);
}

function tryDoor(arena: Arena, place: Place, emit: Emit<Cue>): void {
  const lock = lockOf(at(arena.blocks, place.y * arena.width + place.x));
  if (lock === undefined || (lock !== 'switch' && arena.world.player.keys.includes(lock))) {
    openDoor(arena, place, false, emit);
  } else {
    refuse(arena, `needs-${lock}`, emit);
  }
}

function tryExit(arena: Arena, emit: Emit<Cue>): void {
  if (arena.world.enemies.some(({ kind, health }) => BREEDS[kind].guardsExit && health > 0)) {
    refuse(arena, 'guarded', emit);
    return;
  }
  arena.state.phase = 'finished';
  emit(cueHere(arena, 'exit'));
}

function refuse(arena: Arena, why: Notice, emit: Emit<Cue>): void {
  showNotice(arena, why);
  emit(cueHere(arena, 'refused'));
}
