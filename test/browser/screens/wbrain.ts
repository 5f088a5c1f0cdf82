import type { App } from '../support/app.ts';
import { dailyOrder } from '../support/wbrain.ts';
import { enter, inDialog, type Scene, type See, square, squares, throughMenu } from './steps.ts';

const SMALL_GOAL = '#/wbrain?rows=2&cols=4&level=0&goal=31331421';
const FIRST_BOARD_ORDER = [0, 4, 3, 6, 7, 1, 2, 5];
const MONDAY = '2026-01-05';
const solveMonday = squares(...dailyOrder(MONDAY));
const TEACHING = '.wbrain-screen_advice';

export const scenes: Record<string, Scene> = {
  play: { steps: ['#/wbrain?rows=8&cols=8&level=0&seed=abc'], shows: '.board_board' },
  zoomed: {
    steps: ['#/wbrain?rows=10&cols=10&level=0&seed=abc&beat=754', 'Hint', 'Why\\?', 'Zoom'],
    shows: '.board_panKeys',
    field: '.board_board',
  },
  lost: {
    steps: ['#/wbrain?rows=10&cols=10&level=1&seed=abc&clues=on', 'Bookmark', squares(0, 1), 'Hint', 'Why\\?'],
    shows: '.wbrain-screen_offer',
  },
  solved: { steps: [SMALL_GOAL, squares(0, 5, 4, 3, 2, 6, 1, 7)], shows: '.wbrain-screen_remark[data-solved="true"]' },
  menu: { steps: ['Menu'], shows: '.panel_panel', field: null },
  guided: { steps: ['#/wbrain?journey=17'], shows: TEACHING },
  last: { steps: ['#/wbrain?journey=48'], shows: '.board_board' },
  first: { steps: ['#/wbrain?journey=1', squares(0, 4)], shows: TEACHING },
  stars: { steps: [squares(3, 2), 'Undo', squares(...FIRST_BOARD_ORDER.slice(3))], shows: '.stars_result' },
  chapters: { steps: ['Ways to play'], shows: '.mode-list_chooser', field: null },
  daily: { steps: [`#/wbrain?daily=${MONDAY}`, solveMonday], shows: 'text=Next: Atomino' },
};

export async function tour(app: App, see: See) {
  await app.open('#/wbrain?daily=2026-01-11');
  await square(app, 'Row 1, column 1').waitFor();
  await see('play');
  await app.button('Hint').tap();
  await app.button('Why\\?').tap();
  await app.button('Show me').waitFor();
  await see('hint');
  await app.open(SMALL_GOAL);
  await squares(0, 5, 4, 3, 2, 6, 1, 7)(app);
  await app.button('Share').waitFor();
  await see('solved');
  await inDialog(app, see, 'Scores');
  await app.button('Menu').tap();
  await throughMenu(app, see);
  await app.open('#/wbrain?journey=41');
  await app.page.locator(TEACHING).waitFor();
  await see('guided');
  await app.open('#/wbrain?journey=1');
  await squares(...FIRST_BOARD_ORDER)(app);
  await app.button('Next board').waitFor();
  await see('stars');
  await inDialog(app, see, 'Ways to play');
  await enter(app, scenes.daily);
  await see('solved daily');
}
