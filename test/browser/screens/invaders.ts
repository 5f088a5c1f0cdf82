import { longUseRecords } from '../../support/long-use.ts';
import type { App } from '../support/app.ts';
import { doomed, openQuietGame, play } from '../support/invaders.ts';
import { heading, inDialog, type Scene, type See, throughMenu } from './steps.ts';

const invaders = (scheme: string) => (app: App) =>
  openQuietGame(app, { change: { score: 123450 }, options: { scheme } });

const FIELD = '.invaders-screen_screen .layout_stage';

export const scenes: Record<string, Scene> = {
  drag: { steps: [invaders('drag'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
  stick: { steps: [invaders('stick'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
  buttons: { steps: [invaders('buttons'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
  menu: { steps: ['Pause'], shows: '.panel_panel', field: null },
  result: {
    steps: [(app) => openQuietGame(app, { change: doomed(12340) }), 'Play'],
    shows: '.panel_ending',
    field: null,
  },
};

export async function tour(app: App, see: See) {
  await app.open('#/invaders?daily=today&beat=12340');
  await throughMenu(app, see);
  await inDialog(app, see, 'Settings');
  await openQuietGame(app, { change: { score: 12340 }, options: { scheme: 'buttons' } });
  await play(app);
  await see('play');
  await openQuietGame(app, { id: 'doomed', change: doomed(12340), records: longUseRecords() });
  await app.button('Play').tap();
  await heading(app, 'Game over');
  await see('game over');
}
