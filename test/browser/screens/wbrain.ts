import type { App } from '../support/app.ts';
import { inDialog, type Scene, type See, square, squares, throughMenu } from './steps.ts';

const SMALL_GOAL = '#/wbrain?rows=2&cols=4&level=0&goal=31331421';

export const scenes: Record<string, Scene> = {
  play: { steps: ['#/wbrain?rows=8&cols=8&level=0&seed=abc'], shows: '.board_board' },
  zoomed: {
    steps: ['#/wbrain?rows=10&cols=10&level=0&seed=abc&beat=754', 'Hint', 'Zoom'],
    shows: '.board_panKeys',
    field: '.board_board',
  },
  solved: { steps: [SMALL_GOAL, squares(0, 5, 4, 3, 2, 6, 1, 7)], shows: '[data-solved="true"]' },
  menu: { steps: ['Menu'], shows: '.panel_panel', field: null },
  lesson: { steps: [(app) => app.page.locator('.panel_panel').getByText('Lesson').tap()], shows: '.lesson_lesson' },
};

export async function tour(app: App, see: See) {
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
}
