// A sample. play.long.test.ts has every level on every difficulty.
import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../../src/games/wolfclone/campaign/index.ts';
import { arenaOf, cellOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { startLevel } from '../../../../src/games/wolfclone/rules/start.ts';
import { playing } from '../stage.ts';
import { runBot } from './bot/run.ts';

it.each([
  [1, 'easy'],
  [7, 'normal'],
  [8, 'hard'],
  [9, 'normal'],
])('level %i is finished on %s', (chapter, difficulty) => {
  expect(runBot(CAMPAIGN[chapter - 1], { difficulty }).isFinished).toBe(true);
});

it.each([
  ['keg', 1],
  ['warden', 2],
  ['lurker', 3],
  ['gardener', 4],
])('the first %s is met alone, in level %i', (kind, chapter) => {
  expect(CAMPAIGN.findIndex(({ things }) => things.some((thing) => thing.kind === kind))).toBe(chapter - 1);
  for (const seed of ['first', 'second']) {
    let attackers = [];
    const until = ({ world }) => {
      attackers = world.enemies.filter(({ health, state, hasShot }) => health > 0 && state !== 'watch' && hasShot);
      return attackers.some((enemy) => enemy.kind === kind);
    };
    runBot(CAMPAIGN[chapter - 1], { seed, until });
    expect(attackers.map((enemy) => enemy.kind)).toEqual([kind]);
  }
});

it('floods the spillway behind whoever stands still in it, and leaves its first room dry', () => {
  const level = CAMPAIGN[7];
  const game = playing(startLevel({ level, difficulty: 'normal' })).walk(120);
  const { player } = game.state.world;
  const floorAt = (place) => arenaOf(game.state).blocks[cellOf(arenaOf(game.state), place)].picture;
  expect(floorAt(player)).not.toBe('slag');
  game.wait(10 * 60);
  expect([floorAt(player), floorAt({ x: 2, y: 3 })]).toEqual(['slag', 'foundry-floor']);
});
