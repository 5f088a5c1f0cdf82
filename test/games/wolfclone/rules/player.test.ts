import { describe, expect, it } from 'vitest';
import { hasSeen } from '../../../../src/games/wolfclone/rules/seen.ts';
import { startLevel } from '../../../../src/games/wolfclone/rules/start.ts';
import { statusOf } from '../../../../src/games/wolfclone/rules/status.ts';
import { draw, legend, playing, stage } from '../stage.ts';

const corridor = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)];
const LONG = corridor('#@..........#');

describe('the player', () => {
  it('runs faster than walking', () => {
    expect(stage(LONG).walk(60).player.x).toBeCloseTo(4.29, 1);
    expect(stage(LONG).walk(60, { run: true }).player.x).toBeCloseTo(5.92, 1);
  });

  it('slides along a wall without catching on its seams', () => {
    const game = stage(LONG).face(0.6).walk(60);
    const steps = Array.from({ length: 100 }, () => game.walk(1).player.stepX);
    expect(Math.max(...steps) - Math.min(...steps)).toBeLessThan(1e-6);
    expect(steps[0]).toBeGreaterThan(0.03);
  });

  it('does not slip between two blocks that meet at a corner', () => {
    const { player } = stage(['####', '#@##', '##.#', '####'])
      .face(Math.PI / 4)
      .walk(200, { run: true });
    expect(Math.max(player.x, player.y)).toBeLessThan(2);
  });

  it('stays inside a level with no border and no start', () => {
    expect(stage(['...']).walk(200).player.x).toBeLessThan(3);
  });

  it('can start from any floor, but not in a wall', () => {
    const from = (start) => playing(startLevel({ level: draw(LONG), difficulty: 'easy', start })).player;
    expect(from({ x: 5, y: 1, facing: 'west' })).toMatchObject({ x: 5.5, angle: Math.PI });
    expect(from({ x: 5, y: 0 })).toMatchObject({ x: 1.5, y: 1.5 });
  });

  it('leaves health that is not needed, and takes ammunition', () => {
    const game = stage(corridor('#@ha.#')).walk(90);
    expect(game.world.pickups).toMatchObject([{ kind: 'health-small' }]);
    expect(game.player.ammo).toBe(75);
  });

  it('is hurt by a dangerous floor for as long as they stand on it', () => {
    const game = stage(corridor('#@~#'), { legend: { ...legend, '~': { kind: 'floor', picture: 'slag' } } }).walk(20);
    expect(game.player.health).toBe(95);
    expect(game.wait(60).player.health).toBe(85);
  });

  it('reads a message once', () => {
    const game = stage(LONG, { messages: [{ x: 4, y: 1, text: 'Mind the gap' }] }).wait(5);
    expect(statusOf(game.state).message).toBeNull();
    expect(statusOf(game.walk(60).state).message).toBe('Mind the gap');
    expect(statusOf(game.wait(600).state).message).toBeNull();
  });

  it('maps what lies ahead, through windows, and no further', () => {
    const { state } = stage(corridor('#.@W.D.#')).wait(8);
    const seen = Array.from({ length: 8 }, (_, x) => Number(hasSeen(state, 8 + x)));
    expect(seen.join('')).toBe('00111100');
  });
});

describe('falling', () => {
  const fall = (game) => {
    while (game.state.phase === 'playing') game.wait(1);
    return game;
  };

  it('leads back to the checkpoint, with a fair chance however bad things were there', () => {
    const game = stage(corridor('#@k..*...t#'), { ammo: 0 });
    game.player.health = 3;
    game.player.grace = 80;
    const { ticks } = fall(game.walk(70)).state;
    game.send({ kind: 'come-back' }).wait(179);
    expect(game.player).toMatchObject({ health: 70, ammo: 40, keys: ['key-circle'] });
    expect(game.player.x).toBeGreaterThan(3.9);
    expect(game.state).toMatchObject({ phase: 'playing', comebacks: 1, ticks: ticks + 179 });
  });

  it('leads back to the start if there is no checkpoint', () => {
    expect(fall(stage(corridor('#@...t#')).walk(30)).send({ kind: 'come-back' }).player.x).toBe(1.5);
  });

  it('can always be followed by a fresh start', () => {
    const rows = corridor('#@k..*...t#');
    expect(fall(stage(rows).walk(70)).send({ kind: 'restart' }).state).toEqual(stage(rows).state);
  });
});
