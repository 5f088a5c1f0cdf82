import type { Difficulty, Level, Weapon } from '../../../../../src/games/wolfclone/level/format.ts';
import { arenaOf, cellOf } from '../../../../../src/games/wolfclone/rules/arena.ts';
import { fullHealthOf } from '../../../../../src/games/wolfclone/rules/breeds.ts';
import { apply, tick } from '../../../../../src/games/wolfclone/rules/play.ts';
import { startLevel } from '../../../../../src/games/wolfclone/rules/start.ts';
import type { Enemy, State } from '../../../../../src/games/wolfclone/rules/state.ts';
import { tallyOf } from '../../../../../src/games/wolfclone/rules/status.ts';
import { seconds, TICKS_PER_SECOND } from '../../../../../src/games/wolfclone/rules/tuning.ts';
import { Bot } from './bot.ts';
import { MEANT_FOR, SKILLS, type Skill } from './skills.ts';

const GIVES_UP_AFTER = seconds(10 * 60);
const CROWD = 3;

interface Trial {
  difficulty?: Difficulty;
  skill?: Skill;
  seed?: string;
  thorough?: boolean;
  /** The only weapons that it uses: `['gun']` keeps it to the machine gun. */
  weapons?: readonly Weapon[];
  /** Ends the run early. Without it, the bot goes back to a checkpoint whenever it is down. */
  until?: (state: State) => boolean;
}

/** Lets the bot play a level with the game's usual options. */
export function runBot(level: Level, trial: Trial = {}) {
  return playOn(startLevel({ level, difficulty: trial.difficulty ?? 'normal' }), trial);
}

/** Lets the bot take over a game. */
export function playOn(state: State, trial: Trial = {}) {
  const { skill = SKILLS[MEANT_FOR[state.difficulty]], seed = 'bot', thorough = false, weapons } = trial;
  const bot = new Bot(skill, seed, thorough, weapons);
  const trodden = new Set<number>();
  const ticks = { fighting: 0, crowded: 0, foreman: 0 };
  let healthLost = 0;
  let ammoSpent = 0;
  apply(state, { kind: 'aids', aids: { aimAssist: true, autoFire: false } }, ignore);
  while (state.phase !== 'finished' && state.ticks < GIVES_UP_AFTER && !trial.until?.(state)) {
    if (state.phase === 'down') apply(state, { kind: 'come-back' }, ignore);
    const arena = arenaOf(state);
    const { player, enemies } = state.world;
    const { health, ammo } = player;
    for (const input of bot.inputs(arena)) apply(state, input, ignore);
    tick(state, ignore);
    healthLost += Math.max(0, health - player.health);
    ammoSpent += Math.max(0, ammo - player.ammo);
    trodden.add(cellOf(arena, player));
    const attackers = enemies.filter(isAttacking).length;
    if (attackers > 0) ticks.fighting++;
    if (attackers >= CROWD) ticks.crowded++;
    if (enemies.some((enemy) => isForemanInFight(state, enemy))) ticks.foreman++;
  }
  const { health, ammo } = state.world.player;
  return {
    ...tallyOf(state),
    isFinished: state.phase === 'finished',
    health,
    ammo,
    healthLost,
    ammoSpent,
    trodden,
    /** The time for which any machine attacked, and the share of that for which three or more did. */
    fightingSeconds: ticks.fighting / TICKS_PER_SECOND,
    crowdedShare: ticks.crowded / Math.max(1, ticks.fighting),
    foremanSeconds: ticks.foreman / TICKS_PER_SECOND,
  };
}

function ignore(): void {}

/** From the first hit to its fall. */
function isForemanInFight({ level }: State, { kind, health, phase }: Enemy): boolean {
  return kind === 'boss' && health > 0 && (phase > 0 || health < fullHealthOf(level, kind, 0));
}

/** It is after the player, and has nothing in its way. */
function isAttacking(enemy: Enemy): boolean {
  return enemy.health > 0 && enemy.state !== 'watch' && enemy.hasShot;
}
