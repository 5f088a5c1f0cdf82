import { game as atomino } from '../../../src/games/atomino/game.ts';
import type { App } from '../support/app.ts';
import { play } from '../support/invaders.ts';
import { inDialog, type Scene, type See, square, squares, throughMenu } from './steps.ts';

const atominoLevel = (changes: object) => async (app: App) => {
  const state = atomino.start({ role: 'game', mode: 'a', seed: 'abc' });
  Object.assign(state.history.present, { moves: 1, score: 12340 }, changes);
  await app.storeGame('atomino', 'a', state);
  await app.open('#/atomino');
};

async function openAtomino(app: App, changes: object, mode = 'b') {
  const state = atomino.start({ role: 'game', mode, seed: 'abc' });
  Object.assign(state.history.present, { moves: 1 }, changes);
  await app.storeGame('atomino', mode, state);
  await app.open('#/atomino');
}

/** A level that is lost to an atom in a corner. */
async function loseLevel(app: App) {
  const state = atomino.start({ role: 'game', mode: 'a', seed: 'abc' });
  state.history.present.pit = [4];
  for (const input of [{ kind: 'place', square: 0 }, { kind: 'abort' }] as const) atomino.apply(state, input, () => {});
  await app.storeGame('atomino', 'a', state);
  await app.open('#/atomino');
}

/** Left alone, the title starts its demo. One who is tabbing through it has not left it. */
async function openTitle(app: App) {
  await app.openTitle('atomino');
  await app.button('Your games').press('Tab');
}

export const scenes: Record<string, Scene> = {
  title: { steps: [openTitle], shows: '.title-card_card', field: null },
  modes: { steps: ['Ways to play.*'], shows: 'dialog', field: null },
  guided: { steps: ['#/atomino?journey=28'], shows: '.board_board' },
  hinted: { steps: ['#/atomino?journey=29', 'Hint', 'Why\\?'], shows: '[data-hint="true"]' },
  solved: { steps: ['#/atomino?journey=1', squares(4, 3, 5)], shows: '.atomino-results_card' },
  round: { steps: ['#/atomino?mode=extra&seed=abc'], shows: '.board_board' },
  zen: { steps: ['#/atomino?mode=zen&deal=422211', squares(24)], shows: '.board_board' },
  cleared: { steps: [atominoLevel({ phase: 'cleared' })], shows: '.atomino-results_card' },
  extra: { steps: [atominoLevel({ phase: 'extra' }), 'Play'], shows: '.frame_corner.frame_menu' },
  crowded: { steps: ['#/atomino?password=heptane', 'Play'], shows: '.frame_corner.frame_menu' },
  coached: { steps: [loseLevel], shows: '.atomino-results_coach', field: null },
  levels: { steps: [atominoLevel({}), 'Play'], shows: '.frame_corner.frame_menu' },
};

export async function tour(app: App, see: See) {
  await openTitle(app);
  await see('title');
  await inDialog(app, see, 'Ways to play.*', 'modes');
  await app.button('Play').tap();
  await square(app, 'Row 2, column 2').waitFor();
  await see('guided');
  await squares(4, 3, 5)(app);
  await app.button('Next board').waitFor();
  await see('solved');
  await app.open('#/atomino?mode=extra&seed=abc');
  for (const key of ['Hint', 'Why\\?']) await app.button(key).tap();
  await app.button('Show me').waitFor();
  await see('round');
  await loseLevel(app);
  await app.button('Practise').waitFor();
  await see('coach');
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
}
