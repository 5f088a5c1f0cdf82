// The screens that the sweep of sizes visits. A new mode joins by a line in SCENES.
import { game as atomino } from '../../../src/games/atomino/game.ts';
import type { App } from './app.ts';
import { doomed, openQuietGame } from './invaders.ts';
import { HALL, open as openLevel } from './wolfclone.ts';

type Step = string | ((app: App) => Promise<unknown>);

export interface Scene {
  /** A route, a button's name, or anything else to do. The scene goes on from the one before it. */
  steps: Step[];
  /** A selector of something that is there once the scene is. */
  shows: string;
  /** The board or view that must keep a useful size. By default the board's squares, and null for a menu or sheet. */
  field?: string | null;
}

export async function enter(app: App, { steps, shows }: Scene) {
  for (const step of steps) {
    if (typeof step !== 'string') await step(app);
    else if (step.startsWith('#')) await app.open(step);
    else await app.button(step).tap();
  }
  await app.page.locator(shows).first().waitFor();
}

const squares =
  (...places: number[]) =>
  async (app: App) => {
    for (const place of places) await app.page.locator('[data-square]').nth(place).tap({ force: true });
  };

const invaders = (scheme: string) => (app: App) =>
  openQuietGame(app, { change: { score: 123450 }, options: { scheme } });

const wolfclone = (options: object) => (app: App) => openLevel(app, HALL, { options });

const atominoLevel = (changes: object) => async (app: App) => {
  const state = atomino.start({ role: 'game', mode: 'a', seed: 'abc' });
  Object.assign(state.history.present, { moves: 1, score: 12340 }, changes);
  await app.storeGame('atomino', 'a', state);
  await app.open('#/atomino');
};

const FIELD = '.invaders-screen_screen .layout_stage';
const VIEW = '.wolfclone-screen_view';
const CHAMBER = '#/antimatter?size=8&layout=1.3-4.5-6.0';
const SMALL_GOAL = '#/wbrain?rows=2&cols=4&level=0&goal=31331421';

export const SCENES: Record<string, Record<string, Scene>> = {
  invaders: {
    drag: { steps: [invaders('drag'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
    stick: { steps: [invaders('stick'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
    buttons: { steps: [invaders('buttons'), 'Play'], shows: '.frame_corner.frame_menu', field: FIELD },
    menu: { steps: ['Pause'], shows: '.panel_panel', field: null },
    result: {
      steps: [(app) => openQuietGame(app, { change: doomed(12340) }), 'Play'],
      shows: '.panel_ending',
      field: null,
    },
  },
  antimatter: {
    play: { steps: [CHAMBER], shows: '.board_board' },
    hint: { steps: ['Hint'], shows: '.antimatter-panel_hint' },
    zoomed: { steps: ['Zoom'], shows: '.board_panKeys', field: '.board_board' },
    question: { steps: ['How did I do\\?'], shows: 'dialog', field: null },
    result: {
      steps: [(app) => app.page.locator('.dialog_answers button').last().tap()],
      shows: '.antimatter-panel_result',
    },
    practice: { steps: [`${CHAMBER}&beat=12`], shows: '.frame_ribbon' },
    menu: { steps: ['Menu'], shows: '.panel_panel', field: null },
    setting: { steps: ['Set a puzzle'], shows: 'text=Share puzzle' },
    games: { steps: ['Menu', 'Your games'], shows: '.your-games_yourGames', field: null },
    lesson: { steps: ['Close', 'Lesson'], shows: '.lesson_lesson' },
  },
  wbrain: {
    play: { steps: ['#/wbrain?rows=8&cols=8&level=0&seed=abc'], shows: '.board_board' },
    zoomed: {
      steps: ['#/wbrain?rows=10&cols=10&level=0&seed=abc&beat=754', 'Hint', 'Zoom'],
      shows: '.board_panKeys',
      field: '.board_board',
    },
    solved: { steps: [SMALL_GOAL, squares(0, 5, 4, 3, 2, 6, 1, 7)], shows: '[data-solved="true"]' },
    menu: { steps: ['Menu'], shows: '.panel_panel', field: null },
    lesson: { steps: [(app) => app.page.locator('.panel_panel').getByText('Lesson').tap()], shows: '.lesson_lesson' },
  },
  atomino: {
    title: {
      steps: ['#/atomino', (app) => app.button('Demo').press('Shift')],
      shows: '.atomino-title_title',
      field: null,
    },
    lesson: { steps: ['Lesson'], shows: '.lesson_lesson' },
    zen: { steps: ['#/atomino?mode=zen&deal=422211', squares(24)], shows: '.board_board' },
    cleared: { steps: [atominoLevel({ phase: 'cleared' })], shows: '.atomino-briefing_briefing' },
    extra: { steps: [atominoLevel({ phase: 'extra' }), 'Play'], shows: '.frame_corner.frame_menu' },
    levels: { steps: [atominoLevel({}), 'Play'], shows: '.frame_corner.frame_menu' },
  },
  wolfclone: {
    briefing: { steps: ['#/wolfclone'], shows: '.wolfclone-card_card', field: null },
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
  },
  editor: {
    plan: { steps: ['#/wolfclone/editor'], shows: '[role="application"]', field: '.wolfclone-editor_stage' },
  },
};
