import { describe, expect, it } from 'vitest';
import { CAMPAIGN, STORY } from '../../../../src/games/wolfclone/campaign/index.ts';
import { DIFFICULTIES, ENEMY_KINDS } from '../../../../src/games/wolfclone/level/format.ts';
import { runBot } from './bot/run.ts';
import { SKILLS } from './bot/skills.ts';

const TRIES = ['first', 'second', 'third'];
const named = (levels) => levels.map((level) => [level.name['x-campaign'], level]);

describe.each(named(CAMPAIGN))('%s', (_, level) => {
  // Coming back to a checkpoint tops up health and ammunition, so a try that needs one does not count.
  it.each(DIFFICULTIES)('is finished on %s in one go, with no secret, by the player it is meant for', (difficulty) => {
    const isCleanRun = (seed) => {
      const { isFinished, comebacks, secrets } = runBot(level, { difficulty, seed });
      return isFinished && comebacks === 0 && secrets.found === 0;
    };
    expect(TRIES.some(isCleanRun)).toBe(true);
  });

  it('can be finished within its par, with no retry', () => {
    const earnsThreeStars = (seed) => {
      const { isFinished, comebacks, seconds } = runBot(level, { skill: SKILLS.expert, seed });
      return isFinished && comebacks === 0 && seconds <= level.par;
    };
    expect(TRIES.some(earnsThreeStars)).toBe(true);
  });
});

it.each(named(STORY))('%s gives up every secret and golden disk to a thorough search', (_, level) => {
  const deserted = {
    ...level,
    things: level.things.filter(({ kind }) => !ENEMY_KINDS.includes(kind) || kind === 'boss'),
  };
  const { isFinished, secrets, treasures } = runBot(deserted, {
    difficulty: 'easy',
    skill: SKILLS.expert,
    thorough: true,
  });
  expect([isFinished, secrets.found, treasures.found]).toEqual([true, secrets.of, treasures.of]);
});
