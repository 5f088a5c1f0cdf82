// Every disk opens in the same way.
import { expect, test } from './support/fixtures.ts';
import { begin, GAMES } from './support/games.ts';

const card = (app) => app.page.locator('.title-card_card');
const offer = (app) => card(app).locator('hgroup');

/** What a newcomer is offered, the first mode in Ways to play, and something to make a first move with. */
const FIRST_VISITS = {
  invaders: ['Working week', 'Working week', 'Pause'],
  antimatter: ['Journey, board 1 · Last atom', 'Journey', 'Row 1, column 1'],
  wbrain: ['Journey, board 1 · Now or never', 'Journey', 'Row 1, column 1'],
  atomino: ['Journey, board 1 · Edges and corners', 'Journey', 'Row 2, column 2'],
  wolfclone: ['Level 1: The store', 'Campaign', 'Fire'],
};

for (const [game, [offered, mode, control]] of Object.entries(FIRST_VISITS)) {
  test(`${game} offers a newcomer one game, two taps from home, and all the others`, async ({ app, page }) => {
    await app.openTitle(game);
    await expect(offer(app)).toHaveText(offered);
    await expect(card(app).locator('button')).toHaveText([
      'Play',
      'Ways to play',
      'Your games',
      'Options',
      'Help',
      'Scores',
      'Settings',
    ]);
    await card(app).getByRole('button', { name: 'Ways to play' }).press('Enter');
    await expect(page.locator('.mode-list_mode b').first()).toHaveText(mode);
    await page.keyboard.press('Escape');
    await app.button('Play').tap();
    await expect(card(app)).toBeHidden();
    await expect(app.button(control)).toBeEnabled();
  });
}

test('a game in progress is named with how far it is, and a reload finds the card until it is left', async ({
  app,
  page,
}) => {
  await begin(app, { id: 'wbrain', ...GAMES.wbrain });
  await app.openTitle('wbrain');
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(offer(app)).toHaveText(/^From a link · 8 × 8, level 0\s*1 of 64 squares$/);
  await app.button('Continue').tap();
  await expect(app.button(GAMES.wbrain.button)).toBeEnabled();
  await page.reload();
  await expect(app.button(GAMES.wbrain.button)).toBeEnabled();
  await expect(card(app)).toBeHidden();
});

test('the next board of a journey is something to continue, also after a daily, and its chapter is unfolded', async ({
  app,
  page,
}) => {
  const laterDaily = { table: '8x4', id: 'a', value: 12, time: 2, marks: ['daily'] };
  await app.store({
    'stars/antimatter': { version: 1, data: [{ mode: 'journey', board: 8, stars: 2, time: 1 }] },
    'results/antimatter': { version: 1, data: [laterDaily] },
  });
  await app.openTitle('antimatter');
  await expect(offer(app)).toHaveText('Journey, board 9 · Only route');
  await expect(app.button('Continue')).toBeVisible();
  await expect(card(app).getByRole('img', { name: '2 of 144 stars' })).toBeVisible();
  await card(app).getByRole('button', { name: 'Ways to play' }).tap();
  await expect(page.locator('details[open] summary')).toHaveText('2. Only route 0/24');
  await page.getByText('1. Last atom').tap();
  await app.button('Board 8, 2 of 3 stars').tap();
  await expect(card(app)).toBeHidden();
  await expect(app.button('Board 8, Last atom')).toBeVisible();
});

test('WolfClone asks its difficulty on the title card, and no second briefing follows', async ({ app, page }) => {
  await app.openTitle('wolfclone');
  await page.getByLabel('Hard').tap();
  await page.evaluate(() => {
    // As on a slow phone, the worker is busy for longer than a pause is waited for.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), 1200);
    };
    const look = () => document.querySelector('.wolfclone-card_card') && Object.assign(window, { sawBriefing: true });
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await app.button('Play').tap();
  await app.button('Fire').waitFor();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => app.saved('wolfclone')).toMatchObject({ difficulty: 'hard', phase: 'playing' });
  expect(await page.evaluate('window.sawBriefing')).toBeUndefined();
});

test('a demo gives back the game that it interrupted, under its title card', async ({ app, page, fingers }) => {
  const { state } = await begin(app, { id: 'atomino', ...GAMES.atomino });
  await app.button('Menu').tap();
  await app.button('Ways to play').tap();
  await app.button('Demo .*').tap();
  await fingers.doubleTap(app.button('Stop the demo'));
  await expect(offer(app)).toContainText('10 points, 1 move');
  await app.button('Continue').tap();
  await expect(page.getByRole('button', { name: /^Row.*: valence/ })).toHaveCount(1);
  expect((await app.savedGames('atomino')).map((game) => game.state)).toEqual([state]);
});
