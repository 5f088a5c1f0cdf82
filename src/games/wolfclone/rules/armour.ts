// What keeps a blow off a machine: the warden's shield, the lurker's shell, and the Foreman's aura.
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { type Arena, isInLamplight } from './arena.ts';
import { BREEDS, behaviourOf, FOREMAN_PHASES } from './breeds.ts';
import { bearing, isWithin, wrapped } from './geometry.ts';
import type { Enemy } from './state.ts';
import { LURKER, SHIELD_ARC } from './tuning.ts';

/** Only helpers this near feed the aura, so that one that is shut away somewhere cannot keep it up for ever. */
const AURA_RANGE = 14;

const DAZED_SHARE = 2;
/** A shield draws an arc in. */
const CONDUCTED_SHARE = 1.5;

/** How a machine is hit, and from where. */
export interface Blow {
  kind: 'shot' | 'arc' | 'blast';
  from: Point;
}

/** The share of a blow that it takes. */
export function shareThrough(arena: Arena, enemy: Enemy, { kind, from }: Blow): number {
  if (hasAura(arena, enemy)) return 0;
  if (enemy.state === 'dazed') return DAZED_SHARE;
  const { armour } = BREEDS[enemy.kind];
  const { pose } = behaviourOf(enemy);
  if (armour === 'shield' && kind === 'arc') return CONDUCTED_SHARE;
  if (!armour || kind === 'arc' || pose === 'attack' || pose === 'hurt') return 1;
  if (armour === 'shield') return isFacing(enemy, from, SHIELD_ARC) ? 0 : 1;
  return kind === 'blast' || pose === 'windup' || isInLamplight(arena, enemy) ? 1 : LURKER.shell;
}

export function isFacing(enemy: Enemy, point: Point, toEitherSide: number): boolean {
  return Math.abs(wrapped(bearing(enemy, point) - enemy.facing)) < toEitherSide;
}

export function hasAura({ world }: Arena, enemy: Enemy): boolean {
  if (enemy.state === 'reel') return true;
  return at(FOREMAN_PHASES, enemy.phase).isShielded && world.enemies.some((other) => feedsAura(other, enemy));
}

export function feedsAura(helper: Enemy, foreman: Enemy): boolean {
  return helper.called && helper.health > 0 && helper.kind !== 'boss' && isWithin(helper, foreman, AURA_RANGE);
}
