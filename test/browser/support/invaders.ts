import { quiet } from '../../games/invaders/stage.ts';
import type { App } from './app.ts';

/** Opens a game of Desk Invaders in which nothing attacks, so that a test may take its time. */
export async function openQuietGame(app: App, { id = undefined, options = {}, change = {}, records = {} } = {}) {
  const state = { ...quiet(), levelTicks: 1, ...change };
  await app.storeGame('invaders', 'main', state, { 'options/invaders': { version: 1, data: options }, ...records }, id);
  await app.open('#/invaders');
  await app.button('Play').waitFor();
}

/** Presses Play, and waits out the count-in. */
export async function play(app: App) {
  await app.button('Play').tap();
  await app.button('Pause').waitFor();
  await app.page.locator('.frame_countIn').waitFor({ state: 'detached' });
}

/** A game whose last life is about to be lost. */
export function doomed(score: number) {
  return { score, lives: 1, bombs: [{ kind: 'aimed', x: 120, y: 320, speed: 1, heading: 0 }] };
}
