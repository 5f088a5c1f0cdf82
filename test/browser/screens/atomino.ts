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

export const scenes: Record<string, Scene> = {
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
};

export async function tour(app: App, see: See) {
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
}
