// Switches and triggers, and what their wires do.
import type { Emit } from '../../../contract/game.ts';
import { at } from '../../../lib/numbers.ts';
import { isSamePlace } from '../level/blocks.ts';
import { type Block, LIMITS, type Place, type Switch, type Target } from '../level/format.ts';
import { type Arena, cellOf, putBlock, SIGHT } from './arena.ts';
import { callMachines } from './arrivals.ts';
import { isAnybodyIn } from './bodies.ts';
import { type Cue, cueAt, cueHere, showMessage } from './cues.ts';
import { openDoor } from './doors.ts';
import { isWithin, middleOf } from './geometry.ts';
import { isClear } from './rays.ts';
import { seconds } from './tuning.ts';

const NEAR = 2;
/** Wirings with more wires than this between them are spread over several ticks. */
const WIRES_PER_TICK = 5 * LIMITS.targets;
/** A breath between the last of one wave and the next. */
const LULL = seconds(1.5);

export function isThrown(arena: Arena, place: Place): boolean {
  return arena.world.thrownSwitches.some((thrown) => isSamePlace(thrown, place));
}

export function throwSwitch(arena: Arena, place: Place, emit: Emit<Cue>): void {
  arena.world.thrownSwitches.push(place);
  arena.revision++;
  emit(cueAt(arena, 'switch', middleOf(place)));
  lineUpNext(arena, place, -1, false);
}

function isInSeries(one: Switch, other: Place & Pick<Switch, 'trigger'>): boolean {
  return isSamePlace(one, other) && one.trigger === other.trigger;
}

/** Starts the countdown of the first wiring of a series that comes after the one at `after`. */
function lineUpNext(arena: Arena, series: Place | Switch, after: number, orCleared: boolean): void {
  const { switches } = arena.state.level;
  const wiring = switches.findIndex((other, index) => index > after && isInSeries(other, series));
  if (wiring >= 0)
    arena.world.countdowns.push({ wiring, ticksLeft: seconds(at(switches, wiring).delay ?? 0), orCleared });
}

export function watchTriggers(arena: Arena): void {
  const { switches } = arena.state.level;
  const { triggered } = arena.world;
  for (const [index, wiring] of switches.entries()) {
    if (!wiring.trigger || triggered.includes(index) || !isDue(arena, wiring)) continue;
    triggered.push(...switches.flatMap((other, step) => (isInSeries(other, wiring) ? [step] : [])));
    lineUpNext(arena, wiring, -1, false);
  }
}

function isDue(arena: Arena, wiring: Switch): boolean {
  const { player, enemies } = arena.world;
  if (wiring.trigger === 'near') {
    const middle = middleOf(wiring);
    return isWithin(player, middle, NEAR) && isClear(arena, middle, player, SIGHT);
  }
  const foreman = enemies.find(({ kind }) => kind === 'boss');
  if (!foreman) return false;
  if (wiring.trigger === 'victory') return foreman.state === 'remains';
  return foreman.phase >= (wiring.trigger === 'phase-2' ? 1 : 2);
}

export function runCountdowns(arena: Arena, emit: Emit<Cue>): void {
  const { countdowns, enemies } = arena.world;
  if (countdowns.length === 0) return;
  const isCleared = !enemies.some(({ called, health }) => called && health > 0);
  for (const countdown of countdowns) {
    if (countdown.orCleared && isCleared) countdown.ticksLeft = Math.min(countdown.ticksLeft, LULL);
    if (countdown.ticksLeft > 0) countdown.ticksLeft--;
  }
  for (let wires = 0; wires < WIRES_PER_TICK; ) {
    const due = countdowns.find(({ ticksLeft }) => ticksLeft === 0);
    if (!due) return;
    countdowns.splice(countdowns.indexOf(due), 1);
    wires += at(arena.state.level.switches, due.wiring).targets.length;
    goLive(arena, due.wiring, emit);
  }
}

function goLive(arena: Arena, index: number, emit: Emit<Cue>): void {
  const wiring = at(arena.state.level.switches, index);
  const { targets, lights, message } = wiring;
  const signals = targets.filter(({ becomes }) => becomes === undefined);
  for (const target of signals) openDoor(arena, target, true, emit);
  queueSwaps(
    arena,
    targets.filter(({ becomes }) => becomes !== undefined),
  );
  if (lights) workLights(arena, lights === 'on', emit);
  if (message !== undefined) showMessage(arena, message, emit);
  lineUpNext(arena, wiring, index, callMachines(arena, signals, emit));
}

function workLights(arena: Arena, on: boolean, emit: Emit<Cue>): void {
  if (arena.world.lightsOn === on) return;
  arena.world.lightsOn = on;
  emit(cueHere(arena, 'lights'));
}

/** The last swap for a block is the one that counts. */
function queueSwaps(arena: Arena, swaps: Target[]): void {
  const all = [...arena.world.waitingSwaps, ...swaps.map((swap) => ({ ...swap }))];
  arena.world.waitingSwaps = [...new Map(all.map((swap) => [cellOf(arena, swap), swap])).values()];
}

/** A wall or a door rises only once its block is clear, so that nobody is built in. */
export function swapBlocks(arena: Arena): void {
  const { world, state } = arena;
  if (world.waitingSwaps.length === 0) return;
  const stillWaiting: Target[] = [];
  for (const swap of world.waitingSwaps) {
    const block = state.level.legend[swap.becomes as string] as Block;
    if (block.kind !== 'floor' && isAnybodyIn(arena, swap.x, swap.y)) {
      stillWaiting.push(swap);
      continue;
    }
    world.swaps.push(swap);
    arena.doorIn.delete(cellOf(arena, swap));
    putBlock(arena, cellOf(arena, swap), block);
    arena.revision++;
  }
  world.waitingSwaps = stillWaiting;
  if (arena.doorIn.size < world.doors.length) world.doors = [...arena.doorIn.values()];
}
