import type { App } from '../support/app.ts';
import { type Scene, type See, square, throughMenu } from './steps.ts';

const CHAMBER = '#/antimatter?size=8&layout=1.3-4.5-6.0';

export const scenes: Record<string, Scene> = {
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
};

export async function tour(app: App, see: See) {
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
}
