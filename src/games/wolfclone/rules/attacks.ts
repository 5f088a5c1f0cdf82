// What enemies do. Bolts are slow enough to be seen and sidestepped.

import type { Emit } from '../../../contract/game.ts';
import { between } from '../../../lib/chance.ts';
import { range, TURN } from '../../../lib/numbers.ts';
import { type Arena, BODIES } from './arena.ts';
import { mend } from './arrivals.ts';
import { burst } from './blasts.ts';
import { launch } from './bolts.ts';
import { type Attack, BREEDS } from './breeds.ts';
import { type Cue, cueAt } from './cues.ts';
import { hurtPlayer } from './damage.ts';
import { bearing, isWithin } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Enemy } from './state.ts';
import { BARREL, DIFFICULTY_FACTORS, perSecond } from './tuning.ts';

const SPEEDS = { bolt: perSecond(6.5), orb: perSecond(5) };
const MOST_BOLTS = 200;
/** The most that a bolt strays from its aim. */
const WOBBLE = 0.04;
const RING_ORBS = 12;
const VOLLEYS = {
  fan: [-0.9, -0.45, 0, 0.45, 0.9],
  ring: range(RING_ORBS).map((orb) => (orb * TURN) / RING_ORBS),
};
/** The short fight of a version 1 level has a fan with next to no gaps. */
const TIGHT_FAN = [-0.56, -0.28, 0, 0.28, 0.56];
const STRIKE_REACH = 1.25;

export function attack(arena: Arena, enemy: Enemy, kind: Attack, emit: Emit<Cue>): void {
  const { player, chance } = arena.world;
  const { damage } = BREEDS[enemy.kind];
  switch (kind) {
    case 'strike':
      emit(cueAt(arena, kind, enemy, enemy.kind));
      if (isWithin(enemy, player, STRIKE_REACH) && isClear(arena, enemy, player, BODIES)) {
        hurtPlayer(arena, damage, enemy, emit);
      }
      break;
    case 'bolt':
    case 'orb':
      emit(cueAt(arena, kind, enemy, enemy.kind));
      shoot(arena, enemy, kind, between(chance, -WOBBLE, WOBBLE));
      break;
    case 'fan':
    case 'ring':
      emit(cueAt(arena, 'orb', enemy, enemy.kind));
      for (const angle of arena.state.level.version > 1 ? VOLLEYS[kind] : TIGHT_FAN) shoot(arena, enemy, 'orb', angle);
      break;
    case 'mend':
      mend(arena, enemy, emit);
      break;
    case 'burst':
      burst(arena, enemy, { enemyDamage: BARREL.enemyDamage, playerDamage: damage }, emit);
      break;
  }
}

function shoot({ world, state }: Arena, enemy: Enemy, kind: keyof typeof SPEEDS, offAim: number): void {
  if (world.bolts.length >= MOST_BOLTS) return;
  const speed = SPEEDS[kind] * DIFFICULTY_FACTORS[state.difficulty].speed;
  const shot = { kind, damage: BREEDS[enemy.kind].damage, owner: world.enemies.indexOf(enemy) };
  launch(world, shot, enemy, bearing(enemy, world.player) + offAim, speed);
}
