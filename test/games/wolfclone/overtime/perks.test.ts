import { expect, test } from 'vitest';
import { type Perk, PRESSURE } from '../../../../src/games/wolfclone/overtime/perks.ts';
import { goDown, startRun } from '../../../../src/games/wolfclone/overtime/run.ts';
import { pointsOnFloor } from '../../../../src/games/wolfclone/overtime/score.ts';
import { legend, stage } from '../stage.ts';

const { run: RUN } = startRun({ seed: 'abc', difficulty: 'normal' });
const ACID = { legend: { ...legend, '~': { kind: 'floor', picture: 'acid' } } };

function staged(rows: string[], perks: Perk[], { floor = 1, health = 50, ...more } = {}) {
  const game = stage(rows, more);
  game.state.run = { ...RUN, perks, floor };
  game.player.health = health;
  return game;
}

const afterBlast = (perks: Perk[], more = {}) => staged(['@b'], perks, more).fire().wait(60);

function arrived(perks: Perk[]) {
  const { state } = staged(['@'], []);
  goDown(state, state.run, perks[0] ?? 'bonus', { seed: 'abc', depth: 1, style: 'lab', risk: 'usual', reward: 'ammo' });
  return state;
}

/** For each perk, something that is larger with it. */
const GAINS: Record<Perk, (perks: Perk[]) => number> = {
  plating: (perks) => afterBlast(perks).player.health,
  blastSuit: (perks) => afterBlast(perks).player.health,
  fuse: (perks) => afterBlast(perks, { health: 1 }).player.health,
  punch: (perks) => -staged(['@..t'], perks).fire().world.enemies[0].health,
  trigger: (perks) => -staged(['@..'], perks).fire(120).player.ammo,
  salvage: (perks) => staged(['@....c'], perks).fire(120).player.health,
  pockets: (perks) => staged(['@a.'], perks).walk(40).player.ammo,
  medic: (perks) => staged(['@h.'], perks).walk(40).player.health,
  boots: (perks) => staged(['@~~~~'], perks, ACID).walk(60).player.health,
  teaBreak: (perks) => arrived(perks).world.player.health,
  plan: (perks) => arrived(perks).seen.filter((word) => word !== 0).length,
  bonus: (perks) => {
    const { state } = staged(['@$.'], perks).walk(40);
    return pointsOnFloor(state, state.run);
  },
};

test.each(Object.entries(GAINS))('%s does what it says', (perk, gain) => {
  expect(gain([perk as Perk])).toBeGreaterThan(gain([]));
});

test('a second chance is spent once it is used', () => {
  expect(afterBlast(['fuse'], { health: 1 }).state).toMatchObject({ phase: 'playing', run: { perks: [] } });
});

test('everything hurts more on the deepest floors alone', () => {
  const healthOn = (floor: number) => afterBlast([], { floor }).player.health;
  expect(healthOn(PRESSURE.below)).toBe(healthOn(1));
  expect(healthOn(PRESSURE.below + 1)).toBeLessThan(healthOn(1));
});
