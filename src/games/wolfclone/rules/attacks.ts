// What enemies do to the player. Bolts are slow enough to be seen and sidestepped.

import type { Emit } from '../../../contract/game.ts';
import { between } from '../../../lib/chance.ts';
import { type Arena, BODIES, barriersAt, OCCUPIED, SHOTS } from './arena.ts';
import { explode } from './barrels.ts';
import { type Attack, BREEDS } from './breeds.ts';
import { type Cue, cueAt } from './cues.ts';
import { hurtPlayer } from './damage.ts';
import { bearing, isWithin } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Bolt, Enemy } from './state.ts';
import { BARREL, DIFFICULTY_FACTORS, PLAYER, perSecond, seconds } from './tuning.ts';

const SPEEDS: Record<'bolt' | 'orb', number> = { bolt: perSecond(6.5), orb: perSecond(5) };
const BOLT_RADIUS = 0.08;
const BOLT_LIFE = seconds(4);
const MOST_BOLTS = 200;
/** The most that a bolt strays from its aim. */
const WOBBLE = 0.04;
const FAN_ANGLES = [-0.56, -0.28, 0, 0.28, 0.56];
/** A strike reaches this much further than the range from which it is begun. */
const LUNGE = 0.2;

export function attack(arena: Arena, enemy: Enemy, kind: Attack, emit: Emit<Cue>): void {
  const { player, chance } = arena.world;
  const { range, damage } = BREEDS[enemy.kind];
  emit(cueAt(arena, kind === 'fan' ? 'orb' : kind, enemy, enemy.kind));
  if (kind === 'strike') {
    if (isWithin(enemy, player, range + LUNGE) && isClear(arena, enemy, player, BODIES)) {
      hurtPlayer(arena, damage, enemy, emit);
    }
  } else if (kind === 'fan') {
    for (const angle of FAN_ANGLES) launch(arena, enemy, 'orb', angle);
  } else {
    launch(arena, enemy, kind, between(chance, -WOBBLE, WOBBLE));
  }
}

function launch({ world, state }: Arena, enemy: Enemy, kind: 'bolt' | 'orb', offAim: number): void {
  if (world.bolts.length >= MOST_BOLTS) return;
  const angle = bearing(enemy, world.player) + offAim;
  const speed = SPEEDS[kind] * DIFFICULTY_FACTORS[state.difficulty].speed;
  world.bolts.push({
    kind,
    x: enemy.x,
    y: enemy.y,
    stepX: Math.cos(angle) * speed,
    stepY: Math.sin(angle) * speed,
    damage: BREEDS[enemy.kind].damage,
    ticksLeft: BOLT_LIFE,
    owner: null,
  });
}

export function flyBolts(arena: Arena, emit: Emit<Cue>): void {
  const { bolts } = arena.world;
  for (let index = bolts.length - 1; index >= 0; index--) {
    if (!fly(arena, bolts[index] as Bolt, emit)) bolts.splice(index, 1);
  }
}

/** Returns whether it flies on. */
function fly(arena: Arena, bolt: Bolt, emit: Emit<Cue>): boolean {
  const { player, barrels } = arena.world;
  const column = Math.floor(bolt.x + bolt.stepX);
  const row = Math.floor(bolt.y + bolt.stepY);
  const barriers = barriersAt(arena, column, row);
  const slipsThroughCorner = barriersAt(arena, column, Math.floor(bolt.y)) & barriersAt(arena, Math.floor(bolt.x), row);
  if ((barriers | slipsThroughCorner) & SHOTS || bolt.ticksLeft === 0) {
    emit(cueAt(arena, 'fizzle', bolt));
    return false;
  }
  bolt.x += bolt.stepX;
  bolt.y += bolt.stepY;
  bolt.ticksLeft--;
  if (isWithin(bolt, player, PLAYER.radius + BOLT_RADIUS)) {
    hurtPlayer(arena, bolt.damage, { x: player.x - bolt.stepX, y: player.y - bolt.stepY }, emit);
    return false;
  }
  if (!(barriers & OCCUPIED)) return true;
  const struck = barrels.find((barrel) => barrel.state === 'whole' && isWithin(bolt, barrel, BARREL.radius));
  if (struck) explode(arena, struck, emit);
  return !struck;
}
