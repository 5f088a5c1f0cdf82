import { weekAt } from '../../games/invaders/stage.ts';
import { longUseRecords } from '../../support/long-use.ts';
import type { App } from '../support/app.ts';
import { afterBoss, doomed, openQuietGame, openWeek, play } from '../support/invaders.ts';
import { heading, inDialog, type Scene, type See, throughMenu, titleScene } from './steps.ts';

const invaders = (scheme: string) => (app: App) =>
  openQuietGame(app, { change: { score: 123450 }, options: { scheme } });

const UPGRADES = ['rebound', 'fluid', 'intern', 'letterbox'];
const lateWeek = () => ({ ...weekAt(19, { upgrades: UPGRADES }), score: 123450, lives: 5, safeTicks: 100_000 });
const lostWeek = () => ({ ...weekAt(19, { upgrades: UPGRADES }), ...doomed(123450) });

const FIELD = '.invaders-screen_screen .layout_stage';

export const scenes: Record<string, Scene> = {
  title: titleScene('invaders'),
  drag: { steps: [invaders('drag'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
  stick: { steps: [invaders('stick'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
  buttons: { steps: [invaders('buttons'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
  menu: { steps: ['Pause'], shows: '.panel_panel', field: null },
  result: {
    steps: [(app) => openQuietGame(app, { change: doomed(12340) }), 'Play'],
    shows: '.panel_ending',
    field: null,
  },
  week: { steps: [(app) => openWeek(app, lateWeek()), 'Play'], shows: '.invaders-screen_drawer', field: FIELD },
  modes: { steps: ['Pause', 'Ways to play'], shows: '.mode-list_chooser', field: null },
  upgrade: { steps: [(app) => openWeek(app, afterBoss(4))], shows: '.invaders-questions_dayEnd', field: null },
  weekend: { steps: [(app) => openWeek(app, afterBoss(20))], shows: '.invaders-questions_weekend', field: null },
  'week’s result': { steps: [(app) => openWeek(app, lostWeek()), 'Play'], shows: '.panel_ending', field: null },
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
  await inDialog(app, see, 'Ways to play');
  await openWeek(app, lateWeek());
  await play(app);
  await see('working week');
  await app.openTitle('invaders');
  await see('title');
  await openWeek(app, afterBoss(16));
  await heading(app, 'Thursday is done!');
  await see('upgrade');
  await openWeek(app, afterBoss(20, { upgrades: UPGRADES }));
  await heading(app, 'It’s the weekend!');
  await see('weekend');
  await app.page.getByRole('radio').last().tap();
  await app.button('Confirm').tap();
  await app.button('Play again').waitFor();
  await see('week’s result');
}
