// Working doors, switches and the exit.
import type { Emit } from '../../../contract/game.ts';
import { at } from '../../../lib/numbers.ts';
import { isExit, isSecret, isSwitch, type Lock, lockOf } from '../level/blocks.ts';
import type { Block, Place } from '../level/format.ts';
import { type Arena, BODIES, cellOf, NOWHERE } from './arena.ts';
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

/** A door opens for a player who walks at it and has its key, and open ground ends the level. Secrets need Use. */
export function walkOn(arena: Arena, emit: Emit<Cue>): void {
  const { forward, sideways } = arena.state.controls;
  const { player } = arena.world;
  if (isExit(at(arena.blocks, cellOf(arena, player))) && !isGuarded(arena)) tryExit(arena, emit);
  if (forward === 0 && sideways === 0) return;
  const { cell } = castRay(arena, player, player.angle + Math.atan2(sideways, forward), PLAYER.doorReach, BODIES);
  const block = arena.blocks[cell];
  if (block?.kind !== 'door' || isSecret(block) || missingFor(arena, block)) return;
  openDoor(arena, { x: cell % arena.width, y: Math.floor(cell / arena.width) }, false, emit);
}

/** What the player lacks to open this door. */
function missingFor({ world }: Arena, door: Block): Lock | undefined {
  const lock = lockOf(door);
  return world.player.keys.some((key) => key === lock) ? undefined : lock;
}

function tryDoor(arena: Arena, place: Place, emit: Emit<Cue>): void {
  const missing = missingFor(arena, at(arena.blocks, cellOf(arena, place)));
  if (missing) refuse(arena, `needs-${missing}`, emit);
  else openDoor(arena, place, false, emit);
}

function isGuarded({ world }: Arena): boolean {
  return world.enemies.some(({ kind, health }) => BREEDS[kind].guardsExit && health > 0);
}

function tryExit(arena: Arena, emit: Emit<Cue>): void {
  if (isGuarded(arena)) {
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
