import { describe, expect, it } from 'vitest';
import { statusOf } from '../../../../src/games/wolfclone/rules/status.ts';
import { stage } from '../stage.ts';

const NORTH = -Math.PI / 2;

describe('a door', () => {
  it('slides through 32 stages when it is used', () => {
    const game = stage(['#####', '#@D.#', '#####']).wait(60);
    expect(statusOf(game.state).inReach).toBe('door');
    const stages = [game.use().world.doors[0].stage];
    while (stages.length < 32) stages.push(game.wait(1).world.doors[0].stage);
    expect(stages).toEqual(Array.from({ length: 32 }, (_, index) => index + 1));
    expect(game.walk(60).player.x).toBeGreaterThan(3);
  });

  it('opens for a player who walks at it, unless it is locked or secret', () => {
    const getsThrough = (door) => stage(['#####', `#@${door}.#`, '#####']).walk(120).player.x > 3;
    expect(['D', 'O', 'R', '?'].map(getsThrough)).toEqual([true, false, false, false]);
  });

  it('shuts by itself, but not on somebody', () => {
    const game = stage(['######', '#@D..#', '######']).use().wait(32).walk(20).wait(900);
    expect(Math.floor(game.player.x)).toBe(2);
    expect(game.world.doors[0].stage).toBe(32);
    expect(game.walk(60).wait(70).world.doors).toEqual([]);
    expect(game.heard('door-shuts')).toHaveLength(1);
  });

  it('opens again when used while it shuts', () => {
    const game = stage(['#####', '#@D.#', '#####'])
      .use()
      .wait(32 + 240 + 10);
    expect(game.world.doors[0].stage).toBeLessThan(32);
    expect(game.use().wait(20).world.doors[0].stage).toBe(32);
  });

  it('names its key, and stays open once unlocked', () => {
    const game = stage(['######', '#k@O.#', '######']).use();
    expect(statusOf(game.state).notice).toBe('needs-key-circle');
    game.walk(30, { forward: -1 }).walk(60).use().wait(900);
    expect(game.world.doors).toMatchObject([{ stage: 32 }]);
  });

  it("is a secret if it has a wall's picture, and counts once", () => {
    const game = stage(['#####', '#@?.#', '#####']).use().use();
    expect(game.world.secrets).toBe(1);
    expect(statusOf(game.state).notice).toBe('secret');
  });

  it('is in reach from a little to the side, unless it is a secret', () => {
    const reach = (door) => statusOf(stage(['#####', `#@${door}.#`, '#####']).face(1).state).inReach;
    expect([reach('D'), reach('?')]).toEqual(['door', null]);
  });
});

describe('a switch', () => {
  const wired = (rows, ...targets) => stage(rows, { switches: [{ x: 1, y: 0, targets, message: 'Clunk' }] });

  it('opens a door that nothing else does, and works once', () => {
    const game = wired(['#!###', '#@R.#', '#####'], { x: 2, y: 1 }).use();
    expect(statusOf(game.state).notice).toBe('needs-switch');
    game.face(NORTH).use().use().wait(32);
    expect(game.heard('switch')).toHaveLength(1);
    expect(statusOf(game.state).message).toBe('Clunk');
    expect(game.face(0).walk(60).player.x).toBeGreaterThan(3);
  });

  it('swaps a block', () => {
    const game = wired(['#!###', '#@#.#', '#####'], { x: 2, y: 1, becomes: '.' });
    expect(game.face(NORTH).use().face(0).walk(60).player.x).toBeGreaterThan(3);
  });

  it('raises a wall only once the player has stepped out of it', () => {
    const game = wired(['#!###', '#@..#', '#####'], { x: 1, y: 1, becomes: '#' }).face(NORTH).use().wait(30);
    expect(game.world.swaps).toEqual([]);
    game.face(0).walk(60).walk(90, { forward: -1 });
    expect(game.player.x).toBeGreaterThan(2);
  });
});

describe('the exit', () => {
  it('ends the level with a tally', () => {
    const game = stage(['###?##', '#@$c.X', '######']).fire(30).walk(120).use();
    expect(statusOf(game.state)).toMatchObject({
      ending: { won: true },
      tally: {
        seconds: 2,
        enemies: { found: 1, of: 1 },
        secrets: { found: 0, of: 1 },
        treasures: { found: 1, of: 1 },
      },
    });
  });

  it('stays shut while the final enemy stands', () => {
    const game = stage(['#######', 'X@#..G#', '#######']).face(Math.PI).use();
    expect(statusOf(game.state)).toMatchObject({ ending: null, notice: 'guarded' });
    game.world.enemies[0].health = 0;
    expect(game.use().state.phase).toBe('finished');
  });
});
