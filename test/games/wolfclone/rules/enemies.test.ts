import { describe, expect, it } from 'vitest';
import { SPRITES } from '../../../../src/games/wolfclone/art/catalogue.ts';
import { BREEDS } from '../../../../src/games/wolfclone/rules/breeds.ts';
import { corridor, stage } from '../stage.ts';

describe.each(Object.entries(BREEDS))('the table of a %s', (kind, { states }) => {
  it('leads only to its own states, each with pictures', () => {
    for (const { next, pose } of Object.values(states)) {
      expect(states).toHaveProperty(next);
      expect(SPRITES).toHaveProperty(`${kind}-${pose}`);
    }
    expect(Object.keys(states)).toEqual(expect.arrayContaining(['watch', 'chase', 'hurt', 'defeat']));
  });

  it('signals every attack first', () => {
    const beforeAttacks = Object.values(states).filter(({ next }) => states[next].pose === 'attack');
    // One attack may run on into another, as a leap does into a blow.
    const signals = beforeAttacks.filter(({ pose }) => pose !== 'attack');
    expect(signals.length).toBeGreaterThan(0);
    for (const { pose, ticks } of signals) expect([pose, ticks >= 24]).toEqual(['windup', true]);
  });
});

describe('an enemy', () => {
  it.each(['c', 't', 'p', 'G'])('%s signals, then hurts a player who stands still', (mark) => {
    const order = stage(corridor(`#@....${mark}#`))
      .wait(400)
      .cues.map(({ kind }) => kind);
    expect(order.slice(0, 2)).toEqual(['alert', 'windup']);
    expect(order).toContain('hurt');
  });

  it('sees through a window but not a wall or a door', () => {
    const alerts = (block) =>
      stage(corridor(`#@.${block}.c#`))
        .wait(60)
        .heard('alert').length;
    expect(['W', '#', 'D'].map(alerts)).toEqual([1, 0, 0]);
  });

  it('shoots through bars but not a window', () => {
    const isHurt = (block) => stage(corridor(`#@.${block}.t#`)).wait(300).player.health < 100;
    expect(['B', 'W'].map(isHurt)).toEqual([true, false]);
  });

  it('hears a shot round a corner, unless it lies in ambush', () => {
    const alerts = (mark) =>
      stage(['#####', '#@..#', '###.#', `#${mark}..#`, '#####'])
        .fire()
        .heard('alert').length;
    expect(['c', 'z'].map(alerts)).toEqual([1, 0]);
  });

  it('springs an ambush only from close by', () => {
    const game = stage(corridor('#@......z#')).wait(60);
    expect(game.heard('alert')).toEqual([]);
    expect(game.walk(80).heard('alert')).toHaveLength(1);
  });

  it('finds its way round walls and props and through a door', () => {
    const game = stage(['#########', '#@W.c...#', '#.####I.#', '#...D...#', '#########']).wait(600);
    expect(game.heard('door-opens')).toHaveLength(1);
    expect(game.player.health).toBeLessThan(100);
  });

  it('opens no locked or secret door', () => {
    const game = stage(['#####', '#.O.#', '#@Wc#', '#.?.#', '#####']).wait(600);
    expect(game.heard('alert')).toHaveLength(1);
    expect(game.world.doors).toEqual([]);
  });

  it('walks its route, round and round', () => {
    const route = [
      { x: 7, y: 1 },
      { x: 3, y: 1 },
    ];
    const game = stage(corridor('#@#..D..#'), { things: [{ kind: 'patroller', x: 3, y: 1, route }] });
    const columns = Array.from({ length: 40 }, () => Math.floor(game.wait(30).world.enemies[0].x));
    expect(columns.join('').replace(/(.)\1+/g, '$1')).toMatch(/^34567654345/);
  });

  it('misses a player who sidesteps', () => {
    const game = stage(['#########', '#@.....p#', '#.......#', '#########']);
    while (game.heard('bolt').length === 0) game.wait(1);
    expect(game.walk(25, { forward: 0, sideways: 1 }).wait(50).player.health).toBe(100);
  });

  it('hurts more on a harder difficulty', () => {
    const firstBlow = (difficulty) => {
      const game = stage(corridor('#@.c#'), { difficulty });
      while (game.player.health === 100) game.wait(1);
      return 100 - game.player.health;
    };
    expect(['easy', 'normal', 'hard'].map(firstBlow)).toEqual([6, 12, 17]);
  });

  it('can be kept to some difficulties', () => {
    const things = [{ kind: 'chaser', x: 2, y: 1, only: ['hard'] }];
    const count = (difficulty) => stage(corridor('#@.#'), { difficulty, things }).world.enemies.length;
    expect(['normal', 'hard'].map(count)).toEqual([0, 1]);
  });
});
