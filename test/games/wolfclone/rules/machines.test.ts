import { describe, expect, it } from 'vitest';
import { WEAPONS } from '../../../../src/games/wolfclone/level/format.ts';
import { corridor, hall, stage } from '../stage.ts';

const holding = (to, rows, more = {}) => stage(rows, { weapons: WEAPONS, ...more }).send({ kind: 'weapon', to });
const first = ({ world }) => world.enemies[0];

describe('the warden', () => {
  it('stops a shot from ahead, but not from the side or from behind', () => {
    const after = (facing) => {
      const things = [{ kind: 'warden', x: 4, y: 1, facing }];
      return first(stage(corridor('#@...#'), { things }).fire()).health;
    };
    expect(['west', 'south', 'east'].map(after)).toEqual([70, 60, 60]);
  });

  it('turns more slowly than a player runs round it', () => {
    const game = stage(hall('#.....#', '#.....#', '#.@.w.#', '#.....#', '#.....#')).wait(10);
    const faceIt = () => game.face(Math.atan2(first(game).y - game.player.y, first(game).x - game.player.x));
    for (let tick = 0; tick < 50; tick++) faceIt().walk(1, { forward: 0, sideways: 1, run: true });
    expect(first(faceIt().fire()).health).toBe(60);
  });

  it('is open to the gun while an arc has stunned it', () => {
    const game = holding('arc', corridor('#@...w#')).fire().wait(40);
    expect(first(game).health).toBe(34);
    expect(first(game.send({ kind: 'weapon', to: 'gun' }).fire()).health).toBe(24);
  });
});

describe('the gardener', () => {
  const bed = hall('#@...c#', '#.....#', '#....g#');

  it('repairs a machine that was shot', () => {
    const game = stage(bed).fire(20);
    expect(first(game).health).toBe(0);
    expect(game.wait(200).heard('mend')).toHaveLength(1);
    expect(first(game).health).toBe(30);
  });

  it('cannot repair what a burst has left', () => {
    const game = holding('charge', hall('#@....t#', '#......#', '#......#', '#......#', '#.....g#'))
      .fire()
      .wait(400);
    expect([first(game).health, game.world.enemies[1].health > 0, game.heard('mend')]).toEqual([0, true, []]);
  });
});

describe('the keg', () => {
  it('walks up, signals and bursts', () => {
    const game = stage(corridor('#@...q#')).wait(240);
    const kinds = game.cues.map(({ kind }) => kind);
    expect(kinds).toEqual(['alert', 'windup', 'explosion', 'hurt']);
    expect(first(game).state).toBe('remains');
  });

  it('takes its neighbours with it when it is shot', () => {
    const game = stage(corridor('#@.....qt#')).fire(20).wait(10);
    expect([game.world.enemies[1].health, game.player.health]).toEqual([0, 100]);
  });
});

describe('the lurker', () => {
  it('turns most of a shot, unless a lamp that is on shines on it', () => {
    const lamp = [{ kind: 'lamp', x: 7, y: 1 }];
    const after = (more) => first(stage(corridor('#@.....u#'), more).fire()).health;
    expect([{}, { things: lamp }, { things: lamp, blackout: true }].map(after)).toEqual([58, 50, 58]);
  });

  it('is open while it signals, and backs off after its blow', () => {
    const game = stage(corridor('#@..u.....#'));
    while (game.heard('windup').length === 0) game.wait(1);
    expect(first(game.fire()).health).toBe(50);
    while (game.heard('hurt').length === 0) game.wait(1);
    expect(first(game.wait(60)).x - game.player.x).toBeGreaterThan(3);
  });
});

it('a bolt hits a machine that stands in its way', () => {
  const game = stage(corridor('#@..t.t#')).wait(150);
  expect(first(game).health).toBeLessThan(60);
});
