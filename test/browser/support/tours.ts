// Every screen of the app, and the way to it. Each tour calls `see` with the name of what is on show.
import { readFileSync } from 'node:fs';
import { game as atomino } from '../../../src/games/atomino/game.ts';
import { startLevel } from '../../../src/games/wolfclone/rules/start.ts';
import { draw } from '../../games/wolfclone/stage.ts';
import { longUseRecords } from '../../support/long-use.ts';
import type { App } from './app.ts';
import { doomed, openQuietGame, play } from './invaders.ts';

type See = (screen: string) => Promise<void>;

const square = (app: App, name: string) => app.page.locator(`[aria-label="${name}"], [aria-label^="${name}:"]`);
const heading = (app: App, name: string | RegExp) => app.page.getByRole('heading', { name }).first().waitFor();

async function inDialog(app: App, see: See, button: string, screen = button) {
  await app.button(button).tap();
  await app.page.getByRole('dialog').waitFor();
  await app.page.evaluate(() => document.querySelector('dialog details')?.setAttribute('open', ''));
  await see(screen.toLowerCase());
  await app.button('Close').tap();
  await app.page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function throughMenu(app: App, see: See) {
  await app.page.locator('.panel_panel').waitFor();
  await see('menu');
  await inDialog(app, see, 'Options');
  await inDialog(app, see, 'Help');
}

async function openAtomino(app: App, changes: object, mode = 'b') {
  const state = atomino.start({ role: 'game', mode, seed: 'abc' });
  Object.assign(state.history.present, { moves: 1 }, changes);
  await app.storeGame('atomino', mode, state);
  await app.open('#/atomino');
}

async function openWolfClone(app: App, rows: string[], health: number) {
  const state = startLevel({ level: draw(rows), difficulty: 'normal', chapter: 1 });
  state.world.player.health = health;
  await app.storeGame('wolfclone', 'campaign', state);
  await app.open('#/wolfclone');
  await app.button('Play').tap();
}

export const TOURS: Record<string, (app: App, see: See) => Promise<void>> = {
  async pages(app, see) {
    for (const page of ['', 'daily', 'scores', 'help', 'about', 'paste', 'install', 'nowhere']) {
      await app.open(`#/${page}`);
      await app.page.locator(page === 'daily' ? '.daily_calendar' : 'h1').waitFor({ state: 'attached' });
      await see(page || 'home');
    }
    await app.open('#/wbrain?rows=99');
    await app.page.getByRole('alert').waitFor();
    await see('bad link');
  },

  async records(app, see) {
    await app.store(longUseRecords());
    await app.open();
    await app.page.getByRole('link', { name: /streak/ }).waitFor();
    await see('home');
    await app.open('#/daily');
    await app.button('Share the result in WBrain').waitFor();
    await see('daily');
    await app.open('#/scores/atomino');
    await app.page.getByRole('img', { name: /chart/ }).waitFor();
    await see('statistics');
    await app.open('#/settings');
    await heading(app, 'Your data');
    await see('settings');
    await inDialog(app, see, 'Erase all data');
    const buffer = readFileSync('test/samples/backup-1.json');
    await app.page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
    await app.page.getByRole('dialog').waitFor();
    await see('import');
  },

  async invaders(app, see) {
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
  },

  async antimatter(app, see) {
    await app.open('#/antimatter?size=8&layout=1.3-4.5-6.0&beat=12');
    for (const name of ['Top 1', 'Top 2', 'Row 4, column 2', 'Row 6, column 5', 'Row 8, column 8']) {
      await square(app, name).tap({ force: true });
    }
    await see('play');
    await app.button('Hint').tap();
    await app.page.locator('.antimatter-panel_hint').waitFor();
    await see('hint');
    await app.button('How did I do\\?').tap();
    await app.button('Share result').waitFor();
    await see('result');
    await app.button('Menu').tap();
    await throughMenu(app, see);
    await app.button('Set a puzzle').tap();
    await app.button('Share puzzle').waitFor();
    await see('setting');
    await app.button('Menu').tap();
    await app.button('Lesson').tap();
    await app.button('End lesson').waitFor();
    await see('lesson');
  },

  async wbrain(app, see) {
    await app.open('#/wbrain?daily=2026-01-06');
    await square(app, 'Row 1, column 1').waitFor();
    await see('play');
    await app.button('Hint').tap();
    await app.page
      .locator('.wbrain-screen_remark', { hasText: 'neighbour' })
      .filter({ hasText: /row \d/i })
      .waitFor();
    await see('hint');
    await app.open('#/wbrain?rows=2&cols=4&level=0&goal=31331421');
    for (const move of [0, 5, 4, 3, 2, 6, 1, 7]) await app.page.locator('[data-square]').nth(move).tap({ force: true });
    await app.button('Share').waitFor();
    await see('solved');
    await inDialog(app, see, 'Scores');
    await app.button('Menu').tap();
    await throughMenu(app, see);
    await app.page.locator('.panel_panel').getByRole('button', { name: 'Lesson' }).tap();
    await app.button('End lesson').waitFor();
    await see('lesson');
  },

  async atomino(app, see) {
    await app.open('#/atomino');
    // Left alone, the title starts its demo. One who is tabbing through it has not left it.
    await app.button('Demo').press('Shift');
    await see('title');
    await inDialog(app, see, 'Choose level');
    await app.button('Lesson').tap();
    await app.button('End lesson').waitFor();
    await see('lesson');
    await app.open('#/atomino?mode=zen&deal=422211');
    await square(app, 'Row 4, column 4').tap({ force: true });
    await see('zen');
    await openAtomino(app, { phase: 'cleared', score: 12340 }, 'a');
    await app.button('Next level').waitFor();
    await see('cleared');
    await openAtomino(app, { score: 12340 }, 'a');
    await throughMenu(app, see);
    await play(app);
    await see('play');
  },

  async wolfclone(app, see) {
    await app.open('#/wolfclone');
    await app.button('Play').waitFor();
    await see('briefing');
    await app.button('Play').tap();
    await app.button('Pause').waitFor();
    await see('play');
    await app.button('Pause').tap();
    await throughMenu(app, see);
    await inDialog(app, see, 'Levels');
    await openWolfClone(app, ['#####', '#@*c#', '#####'], 1);
    await app.page.locator('.wolfclone-card_card').waitFor();
    await see('down');
    await openWolfClone(app, ['###', '#@X', '###'], 100);
    await app.button('Use').tap();
    await heading(app, 'Level complete');
    await see('finished');
  },

  async editor(app, see) {
    await app.open('#/wolfclone/editor');
    await app.page.getByRole('application').waitFor();
    await see('plan');
    for (const sheet of ['Your levels', 'Check', 'Level settings', 'Share', 'Help', 'All'])
      await inDialog(app, see, sheet);
    await app.page.getByRole('button', { name: 'Look', exact: true }).tap();
    await app.page.getByRole('application').tap();
    await app.page.getByRole('dialog').waitFor();
    await see('block');
  },
};
