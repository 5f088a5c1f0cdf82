import type { BaseStatus, Result } from '../../../contract/game.ts';
import { isSecret } from '../level/blocks.ts';
import type { Difficulty, Key, Weapon } from '../level/format.ts';
import type { LevelText } from '../level/level-text.ts';
import type { RunStatus } from '../overtime/status.ts';
import { arenaOf } from './arena.ts';
import { awardOf, disksTaken, tableOf } from './awards.ts';
import { BREEDS, fullHealthOf, hasPhases } from './breeds.ts';
import type { Notice, State } from './state.ts';
import { type RoomSize, roomSizeOf, type Theme, themeOf } from './surroundings.ts';
import { TICKS_PER_SECOND } from './tuning.ts';
import { inReach, type Usable } from './use.ts';

export interface Count {
  found: number;
  of: number;
}

export interface Tally {
  seconds: number;
  enemies: Count;
  secrets: Count;
  treasures: Count;
  comebacks: number;
  par: number | undefined;
}

export interface Status extends BaseStatus {
  name: LevelText;
  chapter: number | null;
  difficulty: Difficulty;
  phase: State['phase'];
  health: number;
  ammo: number;
  keys: Key[];
  weapon: Weapon;
  weapons: Weapon[];
  /** A machine has been after the player in the last few seconds. */
  fighting: boolean;
  theme: Theme;
  room: RoomSize;
  inReach: Usable['kind'] | null;
  notice: Notice | null;
  message: LevelText | null;
  /** The health of the exit's guard in per cent, once it has joined the fight. */
  guard: number | null;
  /** Which of its phases that is, from 1. Null for a guard with only one. */
  guardPhase: number | null;
  hasCheckpoint: boolean;
  /** The campaign's golden disks that the player holds, by their numbers in this level. */
  disks: number[];
  /** Only when the level is finished. */
  tally: Tally | null;
  /** Only in Overtime. */
  run?: RunStatus;
}

export function statusOf(state: State): Status {
  const { level, chapter, difficulty, phase, world } = state;
  const arena = arenaOf(state);
  const tally = phase === 'finished' ? tallyOf(state) : null;
  return {
    begun: state.ticks > 0,
    clock: phase === 'playing' || phase === 'finished' ? 'race' : 'none',
    ending: tally && { won: true, results: resultsOf(state, tally) },
    award: tally ? awardOf(state, tally) : undefined,
    name: level.name,
    chapter,
    difficulty,
    phase,
    health: world.player.health,
    ammo: world.player.ammo,
    keys: [...world.player.keys],
    weapon: world.player.weapon,
    weapons: [...world.player.weapons],
    fighting: world.ticks < world.fightUntil,
    theme: themeOf(arena),
    room: roomSizeOf(arena),
    inReach: inReach(arena)?.kind ?? null,
    notice: world.notice?.name ?? null,
    message: world.message?.text ?? null,
    ...guardOf(state),
    hasCheckpoint: state.checkpoint !== null,
    disks: disksTaken(state),
    tally,
  };
}

export function tallyOf({ level, world, ticks, comebacks }: State): Tally {
  const secretDoors = level.rows
    .join('')
    .split('')
    .filter((symbol) => {
      const block = level.legend[symbol];
      return block !== undefined && isSecret(block);
    });
  const treasuresLeft = world.pickups.filter(({ kind }) => kind === 'treasure');
  return {
    seconds: Math.floor(ticks / TICKS_PER_SECOND),
    enemies: { found: world.enemies.filter(({ health }) => health === 0).length, of: world.enemies.length },
    // A switch can add a secret door.
    secrets: { found: world.secrets, of: Math.max(world.secrets, secretDoors.length) },
    treasures: { found: world.treasures, of: world.treasures + treasuresLeft.length },
    comebacks,
    par: level.par,
  };
}

function resultsOf(state: State, { seconds, enemies, secrets }: Tally): Result[] {
  const isThorough = enemies.found === enemies.of && secrets.found === secrets.of;
  const marks = isThorough ? ['thorough'] : [];
  return [{ table: tableOf(state), value: seconds, unit: 'seconds', best: 'lowest', marks }];
}

function guardOf({ level, world }: State): Pick<Status, 'guard' | 'guardPhase'> {
  for (const { kind, health, state, phase } of world.enemies) {
    if (!BREEDS[kind].guardsExit || health === 0 || state === 'watch') continue;
    const guard = Math.ceil((100 * health) / fullHealthOf(level, kind, phase));
    return { guard, guardPhase: hasPhases(level, kind) ? phase + 1 : null };
  }
  return { guard: null, guardPhase: null };
}
