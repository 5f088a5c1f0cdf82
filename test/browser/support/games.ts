import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { play } from './invaders.ts';

/** For each game: a link, one move, and how to tell from the save that it was made. */
export const GAMES = {
  invaders: {
    link: '#/invaders?seed=abc',
    againstClock: true,
    key: 'ArrowLeft',
    hasMoved: (state) => state.base.x < 120,
  },
  antimatter: {
    link: '#/antimatter?size=8&atoms=4&seed=abc',
    button: 'Top 3',
    hasMoved: (state) => state.fired.length === 1,
  },
  wbrain: {
    link: '#/wbrain?rows=8&cols=8&level=0&seed=abc',
    button: 'Row 2, column 3',
    hasMoved: (state) => state.history.past.length === 1,
  },
  atomino: {
    link: '#/atomino?mode=zen&deal=422211',
    button: 'Row 4, column 4',
    hasMoved: (state) => state.history.present.score === 10,
  },
  wolfclone: {
    link: '#/wolfclone?level=1',
    againstClock: true,
    key: 'ArrowLeft',
    hasMoved: (state) => state.world.player.angle !== 0,
  },
};

export const GAME_IDS = Object.keys(GAMES);

const hasMarked = (state) => state.marks.past.length === 1;
const hasPlaced = (state) => state.history.present.moves === 1;

/** The same for every way to play, with the game that it belongs to. */
export const MODES = {
  ...Object.fromEntries(Object.entries(GAMES).map(([id, game]) => [id, { id, ...game }])),
  'the working week': { ...GAMES.invaders, id: 'invaders', link: '#/invaders?mode=week&seed=abc' },
  'AntiMatter’s journey': {
    id: 'antimatter',
    link: '#/antimatter?journey=20',
    button: 'Row 3, column 3',
    hasMoved: hasMarked,
  },
  Deduce: {
    id: 'antimatter',
    link: '#/antimatter?mode=deduce&size=8&atoms=4&seed=abc',
    button: 'Row 3, column 3',
    hasMoved: hasMarked,
  },
  'WBrain’s journey': { ...GAMES.wbrain, id: 'wbrain', link: '#/wbrain?journey=20' },
  'WBrain with clues': { ...GAMES.wbrain, id: 'wbrain', link: '#/wbrain?rows=6&cols=6&level=1&seed=abc&clues=on' },
  'Atomino’s journey': { id: 'atomino', link: '#/atomino?journey=4', button: 'Row 2, column 4', hasMoved: hasPlaced },
  'the Extra Round': {
    id: 'atomino',
    link: '#/atomino?mode=extra&seed=abc',
    button: 'Row 4, column 4',
    hasMoved: hasPlaced,
  },
  'a bonus level': { ...GAMES.wolfclone, id: 'wolfclone', link: '#/wolfclone?level=7', hasMoved: hasTurned },
  Overtime: { ...GAMES.wolfclone, id: 'wolfclone', link: '#/wolfclone?mode=overtime&seed=abc', hasMoved: hasTurned },
};

/** A level begins facing along its grid. */
function hasTurned(state) {
  return Math.abs(Math.sin(2 * state.world.player.angle)) > 0.001;
}

/** Opens a mode by its link, makes its one move, and waits until that is saved. Returns the saved game. */
export async function begin(app: App, { id, link, againstClock, key, button, hasMoved }) {
  if (!app.page.url().startsWith(app.url)) await app.store({});
  const known = new Set((await app.savedGames(id)).map((game) => game.id));
  const begun = async () => (await app.savedGames(id)).find((game) => !known.has(game.id) && hasMoved(game.state));
  await app.open(link);
  if (againstClock) {
    await play(app);
    await app.page.keyboard.down(key);
    await expect.poll(begun).toBeDefined();
    await app.page.keyboard.up(key);
    await app.button('Pause').tap();
  } else {
    await expect(app.button(button)).toBeEnabled();
    await app.button(button).dispatchEvent('click');
    await expect.poll(begun).toBeDefined();
  }
  return begun();
}
