import type { Difficulty, Level } from '../../../../../src/games/wolfclone/level/format.ts';
import { arenaOf, cellOf } from '../../../../../src/games/wolfclone/rules/arena.ts';
import { apply, tick } from '../../../../../src/games/wolfclone/rules/play.ts';
import { startLevel } from '../../../../../src/games/wolfclone/rules/start.ts';
import { tallyOf } from '../../../../../src/games/wolfclone/rules/status.ts';
import { seconds } from '../../../../../src/games/wolfclone/rules/tuning.ts';
import { Bot } from './bot.ts';
import { MEANT_FOR, SKILLS, type Skill } from './skills.ts';

const GIVES_UP_AFTER = seconds(10 * 60);

interface Trial {
  difficulty?: Difficulty;
  skill?: Skill;
  seed?: string;
  thorough?: boolean;
}

/** Lets the bot play a level with the game's usual options, going back to a checkpoint whenever it is down. */
export function runBot(level: Level, trial: Trial = {}) {
  const { difficulty = 'normal', skill = SKILLS[MEANT_FOR[difficulty]], seed = 'bot', thorough = false } = trial;
  const state = startLevel({ level, difficulty });
  const bot = new Bot(skill, seed, thorough);
  const trodden = new Set<number>();
  let healthLost = 0;
  apply(state, { kind: 'aids', aids: { aimAssist: true, autoFire: false } });
  while (state.phase !== 'finished' && state.ticks < GIVES_UP_AFTER) {
    if (state.phase === 'down') apply(state, { kind: 'come-back' });
    const arena = arenaOf(state);
    const { player } = state.world;
    const { health } = player;
    for (const input of bot.inputs(arena)) apply(state, input);
    tick(state, () => {});
    healthLost += Math.max(0, health - player.health);
    trodden.add(cellOf(arena, player));
  }
  const { health, ammo } = state.world.player;
  return { ...tallyOf(state), isFinished: state.phase === 'finished', health, ammo, healthLost, trodden };
}
