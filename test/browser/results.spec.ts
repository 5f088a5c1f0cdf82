// Results are honest, and every ending leads on.
import { game as atomino } from '../../src/games/atomino/game.ts';
import { expect, test } from './support/fixtures.ts';
import { doomed, openQuietGame } from './support/invaders.ts';

const PUZZLE = '#/antimatter?size=8&layout=1.3-4.5-6.0';
const ATOMS = ['Row 4, column 2', 'Row 6, column 5', 'Row 1, column 7'];
const ribbon = (app) => app.page.locator('.frame_ribbon');

async function mark(app, names) {
  for (const name of names) await app.button(name).dispatchEvent('click');
}

async function finish(app, names) {
  await mark(app, names);
  await expect(app.readout('Guesses')).toHaveText('3 / 3');
  await app.button('How did I do\\?').tap();
  await app.button('Your games').waitFor();
}

test('a puzzle played again is practice: no table, no victory, and the first result is shared', async ({
  app,
  page,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (shared) => Object.assign(window, { shared }) }),
  );
  await app.open(PUZZLE);
  await finish(app, ['Top 1', 'Top 2', ...ATOMS]);
  await expect(page.getByText('a new best')).toBeVisible();

  await app.open(`${PUZZLE}&beat=2`);
  await expect(ribbon(app)).toHaveText('2 beat your 3Practice');
  await finish(app, ATOMS);
  await expect(page.getByText('Score 0', { exact: true })).toBeVisible();
  await app.button('Share result').tap();
  await expect.poll(() => page.evaluate('window.shared?.text')).toContain('3 points');
  await expect(page.getByText('a new best')).toBeHidden();
  await expect(ribbon(app)).toContainText('2 beat your 3');

  await app.open('#/scores/antimatter');
  await page.getByRole('button', { name: /Add a name/ }).tap();
  await page.getByLabel('Name', { exact: true }).fill('Zoë <b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row')).toHaveText([/Place/, /^1Zoë <b>.*3$/]);
  await app.open();
  await expect(page.getByRole('link', { name: /AntiMatter Best 3 8 × 8, 3 atoms/ })).toBeVisible();
});

test('How did I do? asks first while guesses are missing, and Smaller can be undone', async ({ app, page }) => {
  await app.open(PUZZLE);
  await mark(app, ATOMS.slice(0, 1));
  await app.button('How did I do\\?').tap();
  await expect(page.getByRole('dialog')).toContainText('You have marked 1 of 3 atoms');
  await app.button('Keep playing').tap();
  await expect(app.button('Hint')).toBeVisible();

  await app.button('Menu').tap();
  await app.button('Set a puzzle').tap();
  await app.button('Share puzzle').waitFor();
  await mark(app, ['Row 8, column 8']);
  await app.button('Smaller').tap();
  await expect(app.readout('Atoms')).toHaveText('0');
  await app.button('Undo').tap();
  await expect(app.readout('Chamber')).toHaveText('8 × 8');
  await expect(app.readout('Atoms')).toHaveText('1');
});

test('whoever has finished a daily is told who won, by a friend’s link', async ({ app }) => {
  const data = { '2026-01-06': { time: 1, marks: ['daily'], value: 50, counts: 'first', inTime: true } };
  await app.store({ 'dailies/wbrain': { version: 1, data } });
  await app.open('#/wbrain?daily=2026-01-06&beat=65');
  await expect(ribbon(app)).toHaveText('Your 0:50 beat 1:05Practice');
});

test('giving up beats no friend, though the penalty is less than their score', async ({ app }) => {
  await app.open(`${PUZZLE}&beat=99`);
  await app.button('How did I do\\?').tap();
  await app.button('Show the answer').tap();
  await expect(ribbon(app)).toHaveText('Better than 99, but not solved');
});

test('no points get a verdict too, which survives a reload', async ({ app, page }) => {
  await app.open('#/atomino?mode=b&seed=abc&beat=900');
  await app.button('Play').tap();
  await expect(app.button('Row 1, column 1')).toBeEnabled();
  await expect(page.getByText(/^Pit, current atom first: \w+, /)).toBeAttached();
  await app.button('Pause').tap();
  await app.button('End this game').tap();
  await app.button('Really end it\\?').tap();
  await expect(ribbon(app)).toHaveText('900 still stands');
  await expect.poll(() => app.savedGames('atomino')).toEqual([]);
  await page.reload();
  await expect(ribbon(app)).toHaveText('900 beat your 0');
});

test('an ending leads to the options and to Your games, and the last level cleared is a win', async ({ app, page }) => {
  await openQuietGame(app, { change: doomed(50) });
  await app.button('Play').tap();
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  for (const sheet of ['Options', 'Your games']) {
    await app.button(sheet).tap();
    await expect(page.getByRole('dialog', { name: sheet })).toBeVisible();
    await app.button('Close').tap();
  }

  const state = atomino.start({ role: 'game', mode: 'a', seed: 'abc', level: 30 });
  Object.assign(state.history.present, { phase: 'won', moves: 9, score: 5000 });
  await app.storeGame('atomino', 'a', state);
  await app.open('#/atomino');
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(app.button('Ways to play')).toBeVisible();
});
