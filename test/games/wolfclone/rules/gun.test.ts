import { describe, expect, it } from 'vitest';
import { corridor, stage } from '../stage.ts';

const aids = (on) => ({ kind: 'aids', aids: { aimAssist: false, autoFire: false, ...on } });

describe('the gun', () => {
  it('fires while held, and counts its ammunition', () => {
    expect(stage(corridor('#@..#')).fire(80).wait(80).player.ammo).toBe(40);
  });

  it('fires once for a press and release between two ticks', () => {
    expect(stage(corridor('#@..#')).fire(0).wait(60).heard('shot')).toHaveLength(1);
  });

  it('clicks when empty, and slowly refills a small reserve', () => {
    const game = stage(corridor('#@..#'), { ammo: 0 }).fire();
    expect(game.cues.map(({ kind }) => kind)).toEqual(['empty']);
    expect(game.wait(1200).player.ammo).toBe(6);
  });

  it('hits the nearest enemy, through bars but not through a window', () => {
    const healths = (block) =>
      stage(corridor(`#@${block}tt#`))
        .fire()
        .world.enemies.map(({ health }) => health);
    expect(healths('B')).toEqual([50, 60]);
    expect(healths('W')).toEqual([60, 60]);
  });

  it('forgives a near miss with aim assist', () => {
    const room = ['########', '#@....t#', '#......#', '########'];
    expect(stage(room).face(0.15).fire().heard('hit')).toHaveLength(0);
    expect(
      stage(room)
        .send(aids({ aimAssist: true }))
        .face(0.15)
        .fire()
        .heard('hit'),
    ).toHaveLength(1);
  });

  it('fires by itself at enemies with auto-fire, and never at barrels', () => {
    const shots = (row) =>
      stage(corridor(row))
        .send(aids({ autoFire: true }))
        .wait(60)
        .heard('shot').length;
    expect(['#@....c#', '#@..b.t#'].map(shots)).toEqual([3, 0]);
  });

  it('places a sound to the side that it comes from', () => {
    const [alert] = stage(['###', '#@#', '#.#', '#t#', '###']).wait(10).heard('alert');
    expect(alert).toMatchObject({ direction: Math.PI / 2, distance: 2 });
  });
});

describe('a barrel', () => {
  it('bars the way until it is blown up', () => {
    const game = stage(corridor('#@..b..#')).walk(120);
    expect(game.player.x).toBeLessThan(4);
    expect(game.fire().walk(120).player.x).toBeGreaterThan(6);
    expect(game.player.health).toBeLessThan(100);
  });

  it('sets off the next, which defeats what stands near', () => {
    const game = stage(corridor('#@...b.b.bt....t#')).fire().wait(30);
    expect(game.heard('explosion')).toHaveLength(3);
    expect(game.world.enemies.map(({ health }) => health)).toEqual([0, 60]);
    expect(game.player.health).toBe(100);
  });

  it('does not reach through a wall', () => {
    expect(stage(corridor('#@...b#b#')).fire().wait(30).heard('explosion')).toHaveLength(1);
  });
});
