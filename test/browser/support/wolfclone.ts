import { startLevel } from '../../../src/games/wolfclone/rules/start.ts';
import { draw } from '../../games/wolfclone/stage.ts';
import { expect } from './fixtures.ts';

export const SIDEWAYS = { width: 844, height: 390 };
export const VIEW = { x: 520, y: 150 };
export const HALL = ['#########', '#.......#', '#...@...#', '#.......#', '#########'];
export const OPTIONS = 'options/wolfclone';

/** Opens a small level as if it were a saved one of the campaign. The Amiga picture is light on a busy machine. */
export async function open(app, rows, { options = {}, chapter = 1, health = 100 } = {}) {
  const state = startLevel({ level: draw(rows, { ammo: 200 }), difficulty: 'normal', chapter });
  state.world.player.health = health;
  const stored = { version: 1, data: { picture: 'amiga', ...options } };
  await app.storeGame('wolfclone', 'campaign', state, { [OPTIONS]: stored });
  await app.open('#/wolfclone');
  await app.button('Play').press('Enter');
  await app.button('Pause').waitFor();
}

export const world = async (app) => (await app.saved('wolfclone')).world;
export const player = (app, field) => expect.poll(async () => (await world(app)).player[field]);
export const control = (app, name) => expect.poll(async () => (await app.saved('wolfclone')).controls[name]);
