// What the bot knows of the machines: which to take first, with which weapon, and how to move meanwhile.
import type { Weapon } from '../../../../../src/games/wolfclone/level/format.ts';
import type { Arena } from '../../../../../src/games/wolfclone/rules/arena.ts';
import { shareThrough } from '../../../../../src/games/wolfclone/rules/armour.ts';
import { BREEDS } from '../../../../../src/games/wolfclone/rules/breeds.ts';
import { distanceBetween, isWithin } from '../../../../../src/games/wolfclone/rules/geometry.ts';
import type { Enemy } from '../../../../../src/games/wolfclone/rules/state.ts';
import { BARREL } from '../../../../../src/games/wolfclone/rules/tuning.ts';
import { ARC, ARSENAL } from '../../../../../src/games/wolfclone/rules/weapons.ts';

/** How many blocks nearer than it is a machine seems. */
const URGENCY = { gardener: 5, keg: 2, boss: -4 };
const UNTOUCHABLE = 3;
const TOO_CLOSE = 3;
/** Nearer than this, its orbs leave no gap to step into. */
const FOREMANS_REACH = 4.5;
const SCATTER_REACH = 3.5;
const SAFE_FROM_BLAST = BARREL.blastRadius + 0.8;
/** From this near, walking round a warden is quicker than its turning. */
const FLANKING_REACH = 2.5;
/** Turns from straight at the foe. */
const WAYS = { closer: Math.PI / 4, round: Math.PI / 2, further: (3 * Math.PI) / 4, back: Math.PI };

export function isShielded(arena: Arena, foe: Enemy): boolean {
  return shareThrough(arena, foe, { kind: 'shot', from: arena.world.player }) === 0;
}

/** The lowest is taken first. */
export function rankOf(arena: Arena, foe: Enemy): number {
  const { player } = arena.world;
  const canWait = isShielded(arena, foe) && (foe.kind === 'boss' || player.weapon !== 'arc');
  return distanceBetween(player, foe) - (URGENCY[foe.kind] ?? 0) + (canWait ? UNTOUCHABLE : 0);
}

/** The best of `usable` for this foe, or else the first of them. */
export function weaponFor(arena: Arena, foe: Enemy, usable: readonly Weapon[]): Weapon {
  const { player } = arena.world;
  const affordable = usable.filter((weapon) => ARSENAL[weapon].cost <= player.ammo);
  return answersTo(arena, foe).find((weapon) => affordable.includes(weapon)) ?? usable[0];
}

function answersTo(arena: Arena, foe: Enemy): Weapon[] {
  const { player, enemies } = arena.world;
  const distance = distanceBetween(player, foe);
  const crowdWithin = (reach: number): number =>
    enemies.filter((enemy) => enemy.health > 0 && isWithin(foe, enemy, reach)).length;
  const isArmoured = BREEDS[foe.kind].armour !== undefined;
  const isHeavy = foe.health >= BREEDS.turret.health && !isArmoured;
  const canArc = distance < ARSENAL.arc.range;
  const answers: [Weapon, boolean][] = [
    ['gun', foe.kind === 'keg'],
    ['scatter', distance < SCATTER_REACH && foe.state === 'stunned'],
    ['arc', canArc && isArmoured],
    ['charge', distance > SAFE_FROM_BLAST && (isHeavy || crowdWithin(BARREL.blastRadius) > 2)],
    ['arc', canArc && foe.kind !== 'boss' && crowdWithin(ARC.jumpRange) > 2],
    ['scatter', distance < SCATTER_REACH],
  ];
  return answers.filter(([, fits]) => fits).map(([weapon]) => weapon);
}

/** It spends nothing on a shield or on what is out of range, and sets off no blast at its own feet. */
export function isWorthAShot(arena: Arena, foe: Enemy): boolean {
  const { player } = arena.world;
  const wouldBlast = player.weapon === 'charge' || foe.kind === 'keg';
  if (wouldBlast && isWithin(player, foe, BARREL.blastRadius)) return false;
  if (!isWithin(player, foe, ARSENAL[player.weapon].range)) return false;
  return shareThrough(arena, foe, { kind: player.weapon === 'arc' ? 'arc' : 'shot', from: player }) > 0;
}

/** How far round from the foe it walks, to the side `side`. */
export function footworkFor(arena: Arena, foe: Enemy, side: number): number {
  const { player } = arena.world;
  const mustCloseIn = foe.kind === 'warden' && !isWorthAShot(arena, foe) && !isWithin(player, foe, FLANKING_REACH);
  if (mustCloseIn || !isWithin(player, foe, ARSENAL[player.weapon].range)) return side * WAYS.closer;
  if (foe.kind === 'boss' && isWithin(player, foe, FOREMANS_REACH)) return side * WAYS.further;
  const keepsAway = !BREEDS[foe.kind].shoots || player.weapon === 'charge';
  return keepsAway && isWithin(player, foe, TOO_CLOSE) ? WAYS.back : side * WAYS.round;
}
