import { startLevel } from '../../../src/games/wolfclone/rules/start.ts';
import { draw } from '../../games/wolfclone/stage.ts';
import type { App } from '../support/app.ts';
import { openRun } from '../support/overtime.ts';
import { HALL, open as openLevel } from '../support/wolfclone.ts';
import { heading, inDialog, type Scene, type See, throughMenu, titleScene } from './steps.ts';

const wolfclone = (options: object) => (app: App) => openLevel(app, HALL, { options });

const VIEW = '.wolfclone-screen_view';

async function openWolfClone(app: App, rows: string[], health: number) {
  const state = startLevel({ level: draw(rows, { par: 60 }), difficulty: 'normal', chapter: 1 });
  state.world.player.health = health;
  await app.storeGame('wolfclone', 'campaign', state);
  await app.open('#/wolfclone');
  await app.button('Play').tap();
}

export const scenes: Record<string, Scene> = {
  title: titleScene('wolfclone'),
  briefing: { steps: ['#/wolfclone'], shows: '.wolfclone-card_card', field: null },
  modes: { steps: ['Ways to play'], shows: 'dialog [aria-current="true"]', field: null },
  small: {
    steps: [wolfclone({ buttonSize: 'small', smallMap: false })],
    shows: '.frame_corner.frame_menu',
    field: VIEW,
  },
  medium: { steps: [wolfclone({ buttonSize: 'medium' })], shows: '.frame_corner.frame_menu', field: VIEW },
  large: { steps: [wolfclone({ buttonSize: 'large' })], shows: '.frame_corner.frame_menu', field: VIEW },
  map: { steps: ['Map'], shows: '.frame_screen:not([inert]) [data-map-open="true"]', field: VIEW },
  menu: { steps: ['Pause'], shows: '.panel_panel', field: null },
  result: {
    steps: [(app) => openLevel(app, ['###', '#@X', '###']), 'Use'],
    shows: '.wolfclone-card_tally',
    field: null,
  },
  lift: { steps: [(app) => openRun(app, 'finished')], shows: '.wolfclone-overtime_lift', field: null },
};

async function tourOvertime(app: App, see: See) {
  await openRun(app, 'finished');
  await heading(app, 'Floor 1 done');
  await see('lift');
  await app.button('Go down').tap();
  await app.button('Pause').tap();
  await inDialog(app, see, 'Your perks');
  await openRun(app, 'down');
  await heading(app, 'Game over');
  await see('end of a run');
}

export async function tour(app: App, see: See) {
  await app.openTitle('wolfclone');
  await see('title');
  await app.open('#/wolfclone');
  await app.button('Play').waitFor();
  await see('briefing');
  await app.button('Play').tap();
  await app.button('Pause').waitFor();
  await see('play');
  await app.button('Pause').tap();
  await throughMenu(app, see);
  await inDialog(app, see, 'Ways to play');
  await openWolfClone(app, ['#####', '#@*c#', '#####'], 1);
  await app.page.locator('.wolfclone-card_card').waitFor();
  await see('down');
  await openWolfClone(app, ['###', '#@X', '###'], 100);
  await app.button('Use').tap();
  await heading(app, 'Level complete');
  await see('finished');
  await tourOvertime(app, see);
}
