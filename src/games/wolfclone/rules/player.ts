import type { Emit } from '../../../contract/game.ts';
import { at, mix } from '../../../lib/numbers.ts';
import { hurts } from '../level/blocks.ts';
import { factorOf } from '../overtime/perks.ts';
import { type Arena, cellOf } from './arena.ts';
import { moveBody } from './bodies.ts';
import type { Cue } from './cues.ts';
import { hurtPlayer } from './damage.ts';
import { lengthOf, wrapped } from './geometry.ts';
import { HURTING_FLOOR, PLAYER } from './tuning.ts';

/** Slower than this is standing still. */
const CREEP = 1e-4;

export function movePlayer(arena: Arena): void {
  const { forward, sideways, turn, run } = arena.state.controls;
  const { player } = arena.world;
  player.spin = turn * (run ? PLAYER.runningTurnSpeed : PLAYER.turnSpeed);
  player.angle = wrapped(player.angle + player.spin);

  const pace = (run ? PLAYER.runSpeed : PLAYER.walkSpeed) * factorOf(arena.state, 'speed');
  // Walking and sidestepping at once is no faster than either.
  const speed = pace / Math.max(1, lengthOf(forward, sideways));
  const cos = Math.cos(player.angle);
  const sin = Math.sin(player.angle);
  const east = mix(player.stepX, (forward * cos - sideways * sin) * speed, PLAYER.grip);
  const south = mix(player.stepY, (forward * sin + sideways * cos) * speed, PLAYER.grip);
  if (lengthOf(east, south) < CREEP) moveBody(arena, player, PLAYER.radius, 0, 0);
  else moveBody(arena, player, PLAYER.radius, east, south);
}

export function feelFloor(arena: Arena, emit: Emit<Cue>): void {
  const { player } = arena.world;
  if (!hurts(at(arena.blocks, cellOf(arena, player)))) {
    player.wading = 0;
    return;
  }
  const damage = HURTING_FLOOR.damage * factorOf(arena.state, 'floorHarm');
  if (player.wading % HURTING_FLOOR.interval === 0) hurtPlayer(arena, damage, player, emit);
  player.wading++;
}
