// Runs in Chromium, in a page that has painted nothing yet.
import { game } from '../../src/games/wolfclone/game.ts';
import { screenOf } from './screen.ts';

export interface Opening {
  first: number;
  whole: number;
}

/** Milliseconds to the first frame, which is coarse and lacks the gun, and to the second, which is whole. */
export function probe(): Opening {
  const { look, frame } = screenOf(844, 390);
  const start = performance.now();
  const state = game.start({ chapter: 1, difficulty: 'normal' });
  const view = game.createView();
  view.draw(state, look, frame);
  const first = performance.now() - start;
  view.draw(state, look, frame);
  return { first, whole: performance.now() - start };
}
