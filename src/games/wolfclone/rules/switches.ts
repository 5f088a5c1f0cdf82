import type { Emit } from '../../../contract/game.ts';
import { isSamePlace } from '../level/blocks.ts';
import type { Place, Target } from '../level/format.ts';
import { type Arena, layBlocks } from './arena.ts';
import { isAnybodyIn } from './bodies.ts';
import { type Cue, cueAt, showMessage } from './cues.ts';
import { openDoor } from './doors.ts';
import { middleOf } from './geometry.ts';

export function isThrown(arena: Arena, place: Place): boolean {
  return arena.world.thrownSwitches.some((thrown) => isSamePlace(thrown, place));
}

export function throwSwitch(arena: Arena, place: Place, emit: Emit<Cue>): void {
  const { world, state } = arena;
  world.thrownSwitches.push(place);
  arena.revision++;
  emit(cueAt(arena, 'switch', middleOf(place)));
  for (const { targets, message } of state.level.switches.filter((wiring) => isSamePlace(wiring, place))) {
    for (const target of targets) {
      if (target.becomes === undefined) openDoor(arena, target, true, emit);
      else queueSwap(arena, target);
    }
    if (message !== undefined) showMessage(arena, message, emit);
  }
}

function queueSwap({ world }: Arena, swap: Target): void {
  world.waitingSwaps = [...world.waitingSwaps.filter((other) => !isSamePlace(other, swap)), { ...swap }];
}

/** A wall or a door rises only once its block is clear, so that nobody is built in. */
export function swapBlocks(arena: Arena): void {
  const { world, state } = arena;
  if (world.waitingSwaps.length === 0) return;
  const isReady = ({ x, y, becomes = '' }: Target): boolean =>
    state.level.legend[becomes]?.kind === 'floor' || !isAnybodyIn(arena, x, y);
  const ready = world.waitingSwaps.filter(isReady);
  if (ready.length === 0) return;
  world.waitingSwaps = world.waitingSwaps.filter((swap) => !ready.includes(swap));
  world.doors = world.doors.filter((door) => !ready.some((swap) => isSamePlace(swap, door)));
  world.swaps.push(...ready);
  layBlocks(arena);
}
