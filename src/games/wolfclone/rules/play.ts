import type { Emit } from '../../../contract/game.ts';
import { clamp } from '../../../lib/numbers.ts';
import type { Difficulty } from '../level/format.ts';
import { arenaOf } from './arena.ts';
import { burn } from './blasts.ts';
import { sortIntoCells } from './bodies.ts';
import { flyBolts } from './bolts.ts';
import { type Cue, cueHere, thinned } from './cues.ts';
import { slideDoors } from './doors.ts';
import { runEnemies } from './enemies.ts';
import { collectPickups, reachCheckpoints, readMessages } from './finds.ts';
import { wrapped } from './geometry.ts';
import { feelFloor, movePlayer } from './player.ts';
import { lookAround } from './seen.ts';
import { workWeapon } from './shooting.ts';
import { AT_REST, comeBack, restartLevel } from './start.ts';
import type { Aids, State } from './state.ts';
import { runCountdowns, swapBlocks, watchTriggers } from './switches.ts';
import { use, walkOn } from './use.ts';
import { changeWeapon, type WeaponChoice } from './weapons.ts';

export type Input =
  /** Held until the next of its kind. Each runs from -1 to 1; `sideways` and `turn` are to the right. */
  | { kind: 'move'; forward: number; sideways: number; turn: number; run: boolean }
  /** Turns to the right at once, as a drag or a mouse does. */
  | { kind: 'turn'; angle: number }
  | { kind: 'fire'; held: boolean }
  | { kind: 'use' }
  | { kind: 'weapon'; to: WeaponChoice }
  | { kind: 'aids'; aids: Aids }
  /** To the last checkpoint, or else to the start. */
  | { kind: 'come-back' }
  | { kind: 'restart'; difficulty?: Difficulty }
  | { kind: 'begin' };

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  const { controls } = state;
  switch (input.kind) {
    case 'move':
      controls.forward = clamp(input.forward, -1, 1);
      controls.sideways = clamp(input.sideways, -1, 1);
      controls.turn = clamp(input.turn, -1, 1);
      controls.run = input.run;
      break;
    case 'turn':
      if (state.phase === 'playing') state.world.player.angle = wrapped(state.world.player.angle + input.angle);
      break;
    case 'fire':
      controls.firePressed ||= input.held && !controls.firing;
      controls.firing = input.held;
      break;
    case 'use':
      controls.usePressed = true;
      break;
    case 'weapon':
      if (changeWeapon(state.world.player, input.to)) emit(cueHere(arenaOf(state), 'swap'));
      break;
    case 'aids':
      state.aids = input.aids;
      break;
    case 'come-back':
      if (state.phase === 'briefing' || state.phase === 'finished' || state.run) break;
      comeBack(state);
      release(state);
      break;
    case 'restart':
      if (state.run && (state.ticks > 0 || state.run.floor > 1)) break;
      restartLevel(state, input.difficulty ?? state.difficulty);
      release(state);
      break;
    case 'begin':
      if (state.phase === 'briefing') state.phase = 'playing';
      break;
  }
}

export function release(state: State): void {
  state.controls = { ...AT_REST };
}

export function runs({ phase }: State): boolean {
  return phase === 'playing';
}

export function tick(state: State, emitAll: Emit<Cue>): void {
  if (state.phase !== 'playing') return;
  const emit = thinned(emitAll);
  const arena = arenaOf(state);
  const { world, controls } = state;
  state.ticks++;
  world.ticks++;
  if (world.player.grace > 0) world.player.grace--;
  if (world.notice && world.ticks >= world.notice.until) world.notice = null;
  if (world.message && world.ticks >= world.message.until) world.message = null;

  sortIntoCells(arena);
  movePlayer(arena);
  if (controls.usePressed) use(arena, emit);
  controls.usePressed = false;
  walkOn(arena, emit);
  watchTriggers(arena);
  runCountdowns(arena, emit);
  swapBlocks(arena);
  slideDoors(arena, emit);
  collectPickups(arena, emit);
  readMessages(arena, emit);
  reachCheckpoints(arena, emit);
  lookAround(arena);

  workWeapon(arena, emit);
  feelFloor(arena, emit);
  runEnemies(arena, emit);
  flyBolts(arena, emit);
  burn(arena, emit);
}
