import { describe, expect, it } from 'vitest';
import { WEAPONS } from '../../../../src/games/wolfclone/level/format.ts';
import { corridor, hall, stage } from '../stage.ts';

const holding = (to, rows, more = {}) => stage(rows, { weapons: WEAPONS, ...more }).send({ kind: 'weapon', to });
const healths = ({ world }) => world.enemies.map(({ health }) => health);

describe('the weapons', () => {
  it('draw on one store of ammunition', () => {
    expect(WEAPONS.map((weapon) => holding(weapon, corridor('#@......#')).fire().player.ammo)).toEqual([
      49, 47, 47, 44,
    ]);
  });

  it('are found one by one, go straight into the hand, and are stepped through in order', () => {
    const game = stage(corridor('#@...#'), { things: [{ kind: 'weapon-arc', x: 2, y: 1 }] });
    const takes = (to) => game.send({ kind: 'weapon', to }).player.weapon;
    expect(takes('arc')).toBe('gun');
    expect(game.walk(30).player.weapon).toBe('arc');
    expect(['scatter', 'next', 'next', 'previous'].map(takes)).toEqual(['arc', 'gun', 'arc', 'gun']);
  });

  it('fall back on the gun when too little is left', () => {
    const game = holding('charge', corridor('#@...#'), { ammo: 5 }).fire();
    expect([game.player.weapon, game.player.ammo]).toEqual(['gun', 4]);
  });

  it('fire no sooner for being changed', () => {
    const game = holding('scatter', corridor('#@...#')).fire().send({ kind: 'weapon', to: 'gun' });
    expect(game.fire(30).heard('shot')).toEqual([]);
  });
});

describe('the scatter gun', () => {
  it('does less the further off its mark is, and nothing beyond its range', () => {
    const after = (gap) => healths(holding('scatter', corridor(`#@${'.'.repeat(gap)}g#`)).fire())[0];
    expect([0, 3, 6, 9].map(after)).toEqual([16, 64, 88, 100]);
  });

  it('sends the pellets that one machine does not need on to the next', () => {
    expect(healths(holding('scatter', corridor('#@cc#')).fire())).toEqual([0, 6]);
  });
});

describe('the arc', () => {
  it('jumps twice, and stuns all that it touches', () => {
    const game = holding('arc', corridor('#@.t.t.t.t#')).fire();
    expect(healths(game)).toEqual([36, 36, 36, 60]);
    expect(game.wait(60).world.enemies.map(({ state }) => state === 'stunned')).toEqual([true, true, true, false]);
  });

  it('jumps neither through glass nor over a wide gap', () => {
    const after = (row) => healths(holding('arc', corridor(row)).fire())[1];
    expect(['#@.tBt#', '#@.tWt#', '#@.t...t#'].map(after)).toEqual([36, 60, 60]);
  });

  it('does not stun the Foreman', () => {
    expect(holding('arc', corridor('#@..G#')).fire().world.enemies[0].state).toBe('chase');
  });
});

describe('the charge', () => {
  it('takes its time, then bursts over a group', () => {
    const game = holding('charge', hall('#......t#', '#@.....t#', '#......t#')).fire();
    expect(healths(game.wait(20))).toEqual([60, 60, 60]);
    expect(healths(game.wait(30))).toEqual([0, 0, 0]);
  });

  it('hurts a player who fires it at a wall close by', () => {
    const after = (row) => holding('charge', corridor(row)).fire().wait(60).player.health;
    expect(after('#@.#')).toBeLessThan(100);
    expect(after('#@....#')).toBe(100);
  });

  it('is never set off at close quarters by auto-fire', () => {
    const aids = { kind: 'aids', aids: { aimAssist: true, autoFire: true } };
    const shots = (row) => holding('charge', corridor(row)).send(aids).wait(5).heard('charge').length;
    expect(['#@.t#', '#@....t#'].map(shots)).toEqual([0, 1]);
  });
});
