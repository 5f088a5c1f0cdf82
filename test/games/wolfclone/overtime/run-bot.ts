// Lets the campaign's bot play a run, with a policy for the lift.
import type { Difficulty } from '../../../../src/games/wolfclone/level/format.ts';
import { daily } from '../../../../src/games/wolfclone/overtime/daily.ts';
import { type Offers, offersOf } from '../../../../src/games/wolfclone/overtime/lift.ts';
import type { Perk } from '../../../../src/games/wolfclone/overtime/perks.ts';
import { type Descent, goDown, startRun } from '../../../../src/games/wolfclone/overtime/run.ts';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { apply, tick } from '../../../../src/games/wolfclone/rules/play.ts';
import type { State } from '../../../../src/games/wolfclone/rules/state.ts';
import { seconds, TICKS_PER_SECOND } from '../../../../src/games/wolfclone/rules/tuning.ts';
import type { Day } from '../../../../src/lib/days.ts';
import { Bot } from '../campaign/bot/bot.ts';
import { SKILLS, type Skill } from '../campaign/bot/skills.ts';

const GIVES_UP_AFTER = seconds(10 * 60);
const FIT_FOR_RISK = 80;

const unheard = (): void => {};

export type Policy = (offers: Offers, state: State) => Omit<Descent, 'kind'>;

/** It takes the first perk, whatever that is, and a risk only in good health. */
export const CASUAL: Policy = ({ perks }, { world }) => ({
  perk: perks[0],
  isRisky: world.player.health >= FIT_FOR_RISK,
});

/** Plays until the lift, a fall, or the end of its patience. */
export function playFloor(state: State, skill: Skill = SKILLS.practised) {
  const bot = new Bot(skill, `${state.run?.seed}/${state.run?.floor}`, false);
  apply(state, { kind: 'aids', aids: { aimAssist: true, autoFire: false } }, unheard);
  while (state.phase === 'playing' && state.ticks < GIVES_UP_AFTER) {
    for (const input of bot.inputs(arenaOf(state))) apply(state, input, unheard);
    tick(state, unheard);
  }
  const { health, ammo } = state.world.player;
  return { phase: state.phase, seconds: state.ticks / TICKS_PER_SECOND, par: state.level.par, health, ammo };
}

interface Trial {
  difficulty?: Difficulty;
  skill?: Skill;
  policy?: Policy;
  /** It stops in this floor's lift. */
  lastFloor?: number;
  /** It has this perk on every floor, in place of all that it takes. */
  onlyPerk?: Perk;
}

export function playOn(state: State, { skill, policy = CASUAL, lastFloor = Infinity, onlyPerk }: Trial = {}) {
  const floors = [playFloor(state, skill)];
  for (let offers = offersOf(state); offers && state.run.floor < lastFloor; offers = offersOf(state)) {
    const { perk, isRisky } = policy(offers, state);
    if (onlyPerk) state.run.perks = [];
    goDown(state, state.run, onlyPerk ?? perk, offers.floors[Number(isRisky)]);
    floors.push(playFloor(state, skill));
  }
  return { state, floors };
}

export function playDaily(day: Day) {
  return playOn(startRun(daily(day)));
}

export function playRun(seed: string, trial: Trial = {}) {
  return playOn(startRun({ seed, difficulty: trial.difficulty ?? 'normal' }), trial);
}
