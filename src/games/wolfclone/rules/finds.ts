// What the player comes across: pickups, messages and checkpoints.
import type { Emit } from '../../../contract/game.ts';
import { type Arena, BODIES, SIGHT } from './arena.ts';
import { type Cue, type CueKind, cueHere, showMessage, showNotice } from './cues.ts';
import { lengthOf, middleOf } from './geometry.ts';
import { isClear } from './rays.ts';
import type { Beacon, Pickup } from './state.ts';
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
      player.health = Math.min(PLAYER.health, player.health + amount);
      return 'health';
    case 'ammo':
      if (player.ammo === GUN.capacity) return undefined;
      player.ammo = Math.min(GUN.capacity, player.ammo + amount);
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
  const { player, messagesRead } = arena.world;
  const { messages } = arena.state.level;
  for (let index = 0; index < messages.length; index++) {
    const message = messages[index];
    if (!message || lengthOf(message.x + 0.5 - player.x, message.y + 0.5 - player.y) > (message.radius ?? 1)) continue;
    if (messagesRead.includes(index) || !isClear(arena, middleOf(message), player, SIGHT)) continue;
    messagesRead.push(index);
    showMessage(arena, message.text, emit);
  }
}

export function lightBeacons(arena: Arena, emit: Emit<Cue>): void {
  const { state, world } = arena;
  const { player, beacons } = world;
  for (let index = 0; index < beacons.length; index++) {
    const beacon = beacons[index] as Beacon;
    if (beacon.lit || lengthOf(beacon.x - player.x, beacon.y - player.y) > PLAYER.checkpointReach) continue;
    if (!isClear(arena, player, beacon, BODIES)) continue;
    beacon.lit = true;
    state.checkpoint = structuredClone(world);
    showNotice(arena, 'checkpoint');
    emit(cueHere(arena, 'checkpoint'));
  }
}
