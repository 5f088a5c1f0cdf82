// What the player comes across: pickups, messages and checkpoints.

import type { Emit } from '../../../contract/game.ts';
import type { Message } from '../level/format.ts';
import { factorOf } from '../overtime/perks.ts';
import { type Arena, BODIES, SIGHT } from './arena.ts';
import { type Cue, type CueKind, cueHere, showMessage, showNotice } from './cues.ts';
import { doorAt } from './doors.ts';
import { lengthOf, middleOf } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Beacon, Pickup, World } from './state.ts';
import { isThrown } from './switches.ts';
import { GUN, PLAYER } from './tuning.ts';
import { takeWeapon, WEAPON_IN } from './weapons.ts';

export function collectPickups(arena: Arena, emit: Emit<Cue>): void {
  const { player, pickups } = arena.world;
  for (let index = pickups.length - 1; index >= 0; index--) {
    const pickup = pickups[index] as Pickup;
    if (lengthOf(pickup.x - player.x, pickup.y - player.y) > PLAYER.pickupReach) continue;
    const taken = take(arena, pickup);
    if (!taken) continue;
    pickups.splice(index, 1);
    emit(cueHere(arena, taken));
  }
}

/** Supplies that are not needed stay where they are, for later. */
function take(arena: Arena, { kind, amount }: Pickup): CueKind | undefined {
  const { player } = arena.world;
  switch (kind) {
    case 'health-small':
    case 'health-large':
      if (player.health === PLAYER.health) return undefined;
      player.health = Math.min(
        PLAYER.health,
        player.health + Math.round(amount * factorOf(arena.state, 'healthFound')),
      );
      return 'health';
    case 'ammo':
      if (player.ammo === GUN.capacity) return undefined;
      player.ammo = Math.min(GUN.capacity, player.ammo + Math.round(amount * factorOf(arena.state, 'ammoFound')));
      return 'ammo';
    case 'treasure':
      arena.world.treasures++;
      showNotice(arena, kind);
      return 'treasure';
    case 'weapon-scatter':
    case 'weapon-arc':
    case 'weapon-charge':
      takeWeapon(player, WEAPON_IN[kind]);
      showNotice(arena, kind);
      return 'weapon';
    default:
      if (!player.keys.includes(kind)) player.keys.push(kind);
      showNotice(arena, kind);
      return 'key';
  }
}

export function readMessages(arena: Arena, emit: Emit<Cue>): void {
  const { world } = arena;
  const { player, messagesRead } = world;
  const { messages } = arena.state.level;
  const latest = messages[messagesRead.at(-1) ?? -1];
  if (latest && !applies(arena, latest) && isOnShow(world, latest)) world.message = null;
  for (let index = 0; index < messages.length; index++) {
    const message = messages[index];
    if (!message || lengthOf(message.x + 0.5 - player.x, message.y + 0.5 - player.y) > (message.radius ?? 1)) continue;
    if (messagesRead.includes(index) || !applies(arena, message)) continue;
    if (!isClear(arena, middleOf(message), player, SIGHT)) continue;
    messagesRead.push(index);
    showMessage(arena, message.text, emit);
  }
}

/** Texts are compared by their words, since a saved game holds copies. */
function isOnShow(world: World, { text }: Message): boolean {
  return world.message !== null && JSON.stringify(world.message.text) === JSON.stringify(text);
}

function applies(arena: Arena, { about }: Message): boolean {
  if (about === undefined) return true;
  if (typeof about === 'string') return !arena.world.player.keys.includes(about);
  return !isThrown(arena, about) && !doorAt(arena, about.x, about.y)?.latched;
}

/** The long lists are copied by hand, as cloning them could take several ticks' time. Routes and swaps never change. */
function copyOf({ enemies, doors, swaps, waitingSwaps, ...rest }: World): World {
  return {
    ...structuredClone(rest),
    enemies: enemies.map((enemy) => ({ ...enemy })),
    doors: doors.map((door) => ({ ...door })),
    swaps: [...swaps],
    waitingSwaps: [...waitingSwaps],
  };
}

/** A checkpoint is made at a beacon, and as each later phase of the Foreman begins. */
export function reachCheckpoints(arena: Arena, emit: Emit<Cue>): void {
  const { state, world } = arena;
  const { player, beacons, enemies } = world;
  let isReached = enemies.some((enemy) => enemy.state === 'reel' && enemy.age === 1);
  for (let index = 0; index < beacons.length; index++) {
    const beacon = beacons[index] as Beacon;
    if (beacon.lit || lengthOf(beacon.x - player.x, beacon.y - player.y) > PLAYER.checkpointReach) continue;
    beacon.lit = isClear(arena, player, beacon, BODIES);
    isReached ||= beacon.lit;
  }
  if (!isReached || state.run) return;
  state.checkpoint = copyOf(world);
  showNotice(arena, 'checkpoint');
  emit(cueHere(arena, 'checkpoint'));
}
