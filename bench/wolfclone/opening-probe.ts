// Runs in Chromium, in a page that has painted nothing yet.
import { game } from '../../src/games/wolfclone/game.ts';
import { milliseconds } from '../support/figures.ts';
import { screenOf } from './screen.ts';

export function probe(): number {
  const { look, frame } = screenOf(844, 390);
  return milliseconds(() => game.createView().draw(game.start({ chapter: 1, difficulty: 'normal' }), look, frame));
}
