import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../../src/games/wolfclone/level/file.ts';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { startLevel } from '../../../../src/games/wolfclone/rules/start.ts';
import { save } from '../../../../src/games/wolfclone/rules/state.ts';
import { renderSettingsOf } from '../../../../src/games/wolfclone/view/render-settings.ts';
import { WorldRenderer } from '../../../../src/games/wolfclone/view/world-renderer.ts';
import { playOn } from '../campaign/bot/run.ts';
import { corridor, stage } from '../stage.ts';
import { LOOK } from '../view/looks.ts';

const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

describe('a level of version 1', () => {
  it('keeps its cast and its one gun, and looks the same with lighting on', async () => {
    const { level } = await readLevel(textOf('../level/samples/version-1.wolfclone.json'));
    const state = startLevel({ level, difficulty: 'normal' });
    const picture = (lighting) => {
      const settings = renderSettingsOf({ ...LOOK, lighting }, 0.2, 1);
      const timing = { elapsed: 0, blend: 1, calm: false };
      return new WorldRenderer(arenaOf(state), false).render(settings, timing).pixels.slice();
    };
    expect([state.world.enemies.map(({ kind }) => kind), state.world.player.weapons]).toEqual([['patroller'], ['gun']]);
    expect(picture(true)).toEqual(picture(false));
  });

  it('lets bolts pass through machines', () => {
    const game = stage(corridor('#@..t.t#'), { version: 1 }).wait(150);
    expect(game.world.enemies.map(({ health }) => health)).toEqual([60, 60]);
  });

  it('has a Foreman with one phase, who falls to 120 hits', () => {
    const game = stage(corridor('#@B..G#'), { version: 1, ammo: 200 });
    game.player.grace = 100_000;
    game.fire(1000);
    expect([game.heard('hit').length, game.heard('phase'), game.world.enemies[0].health]).toEqual([120, [], 0]);
  });
});

it('every released save opens, and is played to its end', () => {
  const snapshots = [];
  JSON.parse(textOf('../../../samples/records-1.json'), (key, value) => {
    if (key === 'snapshot' && value.state.level?.format === 'wolfclone-level') snapshots.push(value);
    return value;
  });
  expect(snapshots.length).toBeGreaterThan(0);
  for (const { state, version } of snapshots) {
    const opened = v.parse(save.schema, save.migrate(state, version));
    expect(opened.world.player).toMatchObject({ ...state.world.player, weapons: ['gun'] });
    expect(playOn(opened).isFinished).toBe(true);
  }
});
