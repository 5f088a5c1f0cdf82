import { describe, expect, it } from 'vitest';
import { CORE } from '../../../../src/games/wolfclone/campaign/core.ts';
import { enterState } from '../../../../src/games/wolfclone/rules/damage.ts';
import { startLevel } from '../../../../src/games/wolfclone/rules/start.ts';
import { statusOf } from '../../../../src/games/wolfclone/rules/status.ts';
import { corridor, hall, playing, stage } from '../stage.ts';

const foremanOf = ({ world }) => world.enemies.find(({ kind }) => kind === 'boss');

/** The player must be facing it. */
function endPhase(game) {
  foremanOf(game).health = 1;
  game.player.grace = 100_000;
  return game.fire().wait(200);
}

describe('the Foreman', () => {
  it('has three phases, each with a full bar and a checkpoint', () => {
    const game = stage(corridor('#@B..G#'));
    for (const guardPhase of [2, 3]) {
      endPhase(game).send({ kind: 'come-back' }).fire().wait(10);
      expect(statusOf(game.state)).toMatchObject({ guard: 100, guardPhase });
    }
    expect(game.heard('checkpoint')).toHaveLength(2);
    expect(foremanOf(endPhase(game)).state).toBe('remains');
  });

  it('is shielded in the second for as long as a helper stands', () => {
    const helper = { x: 1, y: 2 };
    const game = stage(hall('#@B..G#', '#.#####'), {
      things: [{ kind: 'turret', ...helper, called: true }],
      switches: [{ x: 1, y: 1, trigger: 'phase-2', targets: [helper] }],
    });
    expect(foremanOf(endPhase(game).fire(30)).health).toBe(1600);
    game.face(Math.PI / 2).fire(60);
    expect(foremanOf(game.face(0).fire(30)).health).toBeLessThan(1600);
  });

  it('rams a player who stands still, and is dazed by the wall behind one who steps aside', () => {
    const ram = (sideways) => {
      const game = stage(hall('#.@...G#', '#......#', '#......#', '#......#'));
      Object.assign(foremanOf(game), { phase: 2, health: 2000 });
      enterState(foremanOf(game), 'rev');
      return game.wait(36).walk(75, { forward: 0, sideways });
    };
    expect([ram(0).player.health, ram(0).heard('crash')]).toEqual([82, []]);
    const game = ram(1);
    expect([game.player.health, foremanOf(game).state]).toEqual([100, 'dazed']);
    const { x, y } = foremanOf(game);
    expect(foremanOf(game.face(Math.atan2(y - game.player.y, x - game.player.x)).fire()).health).toBe(1980);
  });
});

it('the last level darkens for the third phase, then opens on a sunrise that ends it', () => {
  const things = CORE.things.filter(({ kind, called }) => called || kind === 'boss');
  const start = { x: 22, y: 24, facing: 'south' } as const;
  const game = playing(startLevel({ level: { ...CORE, things }, difficulty: 'easy', start }));
  Object.assign(foremanOf(game), { phase: 1 });
  foremanOf(game).health = 1;
  game.player.grace = 100_000;
  game.fire().wait(185);
  expect([foremanOf(game).phase, game.world.lightsOn]).toEqual([2, false]);

  game.wait(30 * 60);
  Object.assign(foremanOf(game), { x: game.player.x, y: game.player.y + 1, health: 1 });
  game.fire().wait(6 * 60);
  expect(game.world.lightsOn).toBe(true);

  Object.assign(game.player, { x: 22.5, y: 14.5 });
  expect(statusOf(game.face(-Math.PI / 2).walk(100).state)).toMatchObject({ theme: 'dawn', phase: 'playing' });
  expect(game.walk(120).state.phase).toBe('finished');
});
