import type { App } from '../support/app.ts';
import { inDialog, type Scene, type See, square, throughMenu } from './steps.ts';

const CHAMBER = '#/antimatter?size=8&layout=1.3-4.5-6.0';
const DEDUCE = '#/antimatter?mode=deduce&size=8&atoms=4&seed=abc';
const REVEAL = 'How did I do\\?';

const touch =
  (...names: string[]) =>
  async (app: App) => {
    for (const name of names) await square(app, name).tap({ force: true });
  };
const revealAnyway = (app: App) => app.page.locator('.dialog_answers button').last().tap();
const solveFirstBoard = touch('Left 4', 'Top 4', 'Left 2', 'Row 2, column 4');

export const scenes: Record<string, Scene> = {
  play: { steps: [CHAMBER], shows: '.board_board' },
  hint: { steps: ['Hint', 'Why\\?', 'Show me'], shows: '.antimatter-panel_hint' },
  zoomed: { steps: ['Zoom'], shows: '.board_panKeys', field: '.board_board' },
  question: { steps: [REVEAL], shows: 'dialog', field: null },
  result: { steps: [revealAnyway], shows: '.antimatter-panel_result' },
  practice: { steps: [`${CHAMBER}&beat=12`], shows: '.frame_ribbon' },
  menu: { steps: ['Menu'], shows: '.panel_panel', field: null },
  setting: { steps: ['Set a puzzle'], shows: 'text=Share puzzle' },
  games: { steps: ['Menu', 'Your games'], shows: '.your-games_yourGames', field: null },
  trial: { steps: [DEDUCE, 'Bookmark', touch('Top 2')], shows: '.antimatter-panel_dismiss' },
  guided: { steps: ['#/antimatter?journey=41', 'Next'], shows: '.antimatter-panel_hint b' },
  firstBoard: { steps: ['#/antimatter?journey=1', solveFirstBoard], shows: '.antimatter-panel_goal' },
  stars: { steps: [REVEAL], shows: '.stars_result' },
  modes: { steps: ['Ways to play'], shows: '.mode-list_chooser', field: null },
  daily: { steps: ['#/antimatter?daily=2026-01-05', REVEAL, revealAnyway], shows: 'text=Next: WBrain' },
};

export async function tour(app: App, see: See) {
  await app.open(`${CHAMBER}&beat=12`);
  await touch('Top 1', 'Top 2', 'Row 4, column 2', 'Row 6, column 5', 'Row 8, column 8')(app);
  await see('play');
  await app.button('Hint').tap();
  await app.button('Why\\?').tap();
  await see('hint');
  await app.button(REVEAL).tap();
  await app.button('Share result').waitFor();
  await see('result');
  await app.button('Menu').tap();
  await throughMenu(app, see);
  await inDialog(app, see, 'Ways to play');
  await app.button('Set a puzzle').tap();
  await app.button('Share puzzle').waitFor();
  await see('setting');
  await app.open(DEDUCE);
  await touch('Top 2')(app);
  await app.button('Tick off').waitFor();
  await see('deduce');
  await app.open('#/antimatter?journey=41');
  await app.button('Next').waitFor();
  await see('guided');
  await app.open('#/antimatter?journey=1');
  await solveFirstBoard(app);
  await see('first board');
  await app.button(REVEAL).tap();
  await app.button('Next board').waitFor();
  await see('stars');
}
