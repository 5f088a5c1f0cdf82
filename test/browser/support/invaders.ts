import { OWN } from '../../../src/contract/origin.ts';
import { machineOf } from '../../../src/games/invaders/rules/boss.ts';
import { runs } from '../../../src/games/invaders/rules/play.ts';
import { save } from '../../../src/games/invaders/rules/state.ts';
import { tickWeek } from '../../../src/games/invaders/rules/week.ts';
import { quiet, weekAt } from '../../games/invaders/stage.ts';
import type { App } from './app.ts';
import { recordsOfGame } from './saves.ts';

/** Opens a game of Desk Invaders in which nothing attacks, so that a test may take its time. */
export async function openQuietGame(
  app: App,
  { id = undefined, origin = OWN, options = {}, change = {}, records = {} } = {},
) {
  const state = { ...quiet(), levelTicks: 1, ...change };
  const game = recordsOfGame('invaders', state, { id, version: save.version, origin });
  await app.store({ ...game, 'options/invaders': { version: 1, data: options }, ...records });
  await app.open('#/invaders');
  await app.button('Play').waitFor();
}

/** Opens a working week of the player's own. It needs Play, unless it is at a question. */
export async function openWeek(app: App, state, { options = {}, records = {} } = {}) {
  const game = recordsOfGame('invaders', state, { version: save.version, origin: { kind: 'own', mode: 'week' } });
  await app.store({ ...game, 'options/invaders': { version: 1, data: options }, ...records });
  await app.open('#/invaders');
}

/** A day's boss has one hit left in it, and the shot is on its way. */
export function bossAtItsLast(level: number, change = {}) {
  const state = weekAt(level);
  const last = machineOf(state).parts.at(-1);
  state.boss.healths = state.boss.healths.map((_, index, all) => Number(index === all.length - 1));
  const y = state.boss.y + last.y + last.height;
  state.shots = [{ x: state.boss.x + last.x, y, dx: 0, dy: -4, isCharged: false, pierces: false, isFree: false }];
  return { ...state, ...change };
}

/** The same game, once that boss has fallen and the question is up. */
export function afterBoss(level: number, change = {}) {
  const state = bossAtItsLast(level, change);
  while (runs(state)) tickWeek(state, () => {});
  return state;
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
