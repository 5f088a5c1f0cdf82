// Starting a game never costs another.
import { readFileSync } from 'node:fs';
import { packLevel } from '../../src/games/wolfclone/level/pack.ts';
import { startLevel } from '../../src/games/wolfclone/rules/start.ts';
import { draw } from '../games/wolfclone/stage.ts';
import { expect, test } from './support/fixtures.ts';
import { openQuietGame, play } from './support/invaders.ts';
import { HALL, OPTIONS } from './support/wolfclone.ts';

const squares = (app) => app.page.locator('[data-square]');
const filled = (app) => app.page.getByRole('button', { name: /: \d, goal/ });
const rows = (app) => app.page.locator('.your-games_yourGames li');
const inMenu = (app, name) => app.page.locator('.panel_panel').getByRole('button', { name, exact: true });
const ribbon = (app) => app.page.locator('.frame_ribbon');

async function fill(app, count) {
  for (let square = 0; square < count; square++) {
    await expect(squares(app).nth(square)).toBeEnabled();
    await squares(app).nth(square).dispatchEvent('click');
    await expect(filled(app)).toHaveCount(square + 1);
  }
}

async function openList(app) {
  await app.page.locator('.frame_corner.frame_menu').tap();
  await inMenu(app, 'Your games').tap();
  await app.page.getByText('Up to 30 games are kept').waitFor();
}

async function openFreePlay(app, game) {
  await app.open(`#/${game}`);
  await app.page.locator('.frame_corner.frame_menu').tap();
  await inMenu(app, 'New game').tap();
  await expect(app.page.locator('.panel_panel')).toBeHidden();
  await expect(app.page.getByText(/^Board 1\b/)).toBeHidden();
}

const countOf = (app, game) => expect.poll(async () => (await app.savedGames(game)).length);

test('links leave a game and the options alone, and the list resumes, deletes and undoes', async ({ app, page }) => {
  await openFreePlay(app, 'wbrain');
  await fill(app, 10);
  for (const goal of ['212244241232', '214144132133']) {
    await page.goto(`${app.url}#/wbrain?rows=3&cols=4&level=0&goal=${goal}`);
    await expect(page.getByText('The last one is in Your games')).toBeVisible();
    await fill(app, 1);
  }
  await openList(app);
  await expect(rows(app)).toContainText([/From a link.*on screen/, /1 of 12 squares · today/, /^5 × 5.*10 of 25/]);
  await app.expectAccessible();
  await page.getByRole('button', { name: /^Delete 5 × 5/ }).tap();
  await countOf(app, 'wbrain').toBe(2);
  await rows(app).getByRole('button', { name: 'Undo' }).tap();
  await page.getByRole('button', { name: /^5 × 5.*10 of 25/ }).tap();
  await expect(filled(app)).toHaveCount(10);

  await page.reload();
  await expect(page.getByText('Continuing: 5 × 5, level 0')).toBeVisible();
  await expect(filled(app)).toHaveCount(10);
  expect((await app.records())['options/wbrain']).toBeUndefined();
});

test('three days’ dailies all wait', async ({ app }) => {
  const days = ['2026-01-05', '2026-01-06', '2026-01-07'];
  for (const [index, day] of days.entries()) {
    await app.open(`#/wbrain?daily=${day}`);
    await fill(app, index + 1);
    await expect.poll(async () => (await app.saved('wbrain'))?.history.past.length).toBe(index + 1);
  }
  await app.open(`#/wbrain?daily=${days[0]}`);
  await expect(filled(app)).toHaveCount(1);
  await openList(app);
  await expect(rows(app)).toContainText(['Daily, 5 Jan', 'Daily, 7 Jan', 'Daily, 6 Jan']);
});

test('Atomino keeps a begun game through new ones that are never touched', async ({ app, page }) => {
  await app.openTitle('atomino');
  await app.button('Ways to play').tap();
  await page.getByRole('button', { name: /^Levels/ }).tap();
  await expect(app.button('Row 4, column 4')).toBeEnabled();
  await app.button('Row 4, column 4').dispatchEvent('click');
  await countOf(app, 'atomino').toBe(1);
  for (let round = 0; round < 2; round++) {
    await app.button('Pause').tap();
    await inMenu(app, 'New game').tap();
    await expect(page.locator('.panel_panel')).toBeHidden();
    await expect(app.readout('Score')).toHaveText('0');
    await expect(page.getByText(/^Pit, current atom first: \w+, /)).toBeAttached();
  }
  await openList(app);
  await expect(rows(app)).toHaveText([/^Levels Level 1, \d+ points, 1 move/]);
});

test.describe('WolfClone', () => {
  const AMIGA = { [OPTIONS]: { version: 1, data: { picture: 'amiga', difficulty: 'easy' } } };

  async function storeCampaign(app) {
    const state = startLevel({ level: draw(HALL, { name: 'Hall' }), difficulty: 'easy', chapter: 2 });
    await app.storeGame('wolfclone', 'campaign', { ...state, ticks: 600 }, AMIGA);
  }

  async function turnAndPause(app) {
    await app.button('Pause').waitFor();
    await app.page.locator('.frame_countIn').waitFor({ state: 'detached' });
    await app.page.keyboard.press('ArrowLeft');
    await expect.poll(async () => (await app.saved('wolfclone')).chapter).not.toBe(2);
    await app.button('Pause').tap();
  }

  test('restarting a challenge keeps it a challenge, and keeps the campaign', async ({ app, page }) => {
    await storeCampaign(app);
    await app.open('#/wolfclone?level=1&difficulty=hard&beat=408');
    await play(app);
    for (let round = 0; round < 2; round++) {
      await turnAndPause(app);
      await app.button('Restart level').tap();
      await expect(page.locator('.panel_panel')).toBeHidden();
    }
    await expect(ribbon(app)).toHaveText('To beat: 6:48');
    await openList(app);
    await expect(rows(app)).toContainText([/challenge.*Hard/, /challenge.*Hard/, /^Level 2: Hall Easy, 0:10/]);
  });

  test('a friend’s level keeps its terms, also when it is resumed from home', async ({ app, page }) => {
    const map = await packLevel(draw(['###', '#@X', '###'], { name: 'Gift' }));
    await storeCampaign(app);
    await app.open(`#/wolfclone?difficulty=hard&beat=300&map=${map}`);
    await play(app);
    await page.keyboard.press('ArrowUp');
    await countOf(app, 'wolfclone').toBe(2);

    await app.open('#/wolfclone');
    await expect(page.getByText('A friend’s level · Gift')).toBeVisible();
    await expect(app.button('Edit a copy')).toBeVisible();
    await play(app);
    await app.button('Use').tap();
    await expect(app.button('Share result')).toBeVisible();
    await expect(ribbon(app)).toHaveText('You beat 5:00!');
    await app.button('Play again').tap();
    await expect(ribbon(app)).toHaveText('To beat: 5:00');
    await page.keyboard.press('ArrowUp');
    await app.button('Pause').tap();
    await expect.poll(() => app.saved('wolfclone', 'level')).toMatchObject({ difficulty: 'hard' });
    await app.button('New game').tap();
    await expect(page.getByRole('heading', { name: 'The store' })).toBeVisible();
    expect(await app.saved('wolfclone', 'own')).toMatchObject({ chapter: 2 });
  });

  test('the corner arrow of a test leads to the editor, also after a reload, and the test is gone', async ({
    app,
    page,
  }) => {
    await storeCampaign(app);
    await app.open('#/wolfclone/editor');
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await page.locator('.panel_panel').waitFor();
    await play(app);
    await turnAndPause(app);
    await page.reload();
    await page.locator('.frame_corner.frame_back').tap();
    await expect(page.getByRole('application')).toBeVisible();
    await countOf(app, 'wolfclone').toBe(1);
  });
});

test('the bare route opens no lesson of the first release, which waits in the list', async ({ app, page }) => {
  const { records } = JSON.parse(readFileSync('test/samples/records-1.json', 'utf8'));
  await app.store(Object.fromEntries(Object.entries(records).filter(([key]) => key === 'saves/wbrain/lesson')));
  await app.open('#/wbrain');
  await openList(app);
  await expect(rows(app).filter({ hasText: 'Lesson' })).not.toContainText('on screen');
  await app.button('Lesson.*').tap();
  await openList(app);
  await expect(rows(app).filter({ hasText: 'Lesson' })).toContainText('on screen');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('options and board agree after leaving with the sheet open', async ({ app, page }) => {
  async function enlarge() {
    await app.button('Menu').tap();
    await app.button('Options').tap();
    await app.button('Chamber: more').tap();
  }

  await openFreePlay(app, 'antimatter');
  await enlarge();
  await expect.poll(async () => (await app.records())['options/antimatter']?.data.size).toBe(9);
  await openFreePlay(app, 'antimatter');
  await app.button('Top 9').dispatchEvent('click');
  await countOf(app, 'antimatter').toBe(1);
  await enlarge();
  await expect(page.getByRole('dialog')).toContainText('10 × 10');
  await page.reload();
  await expect(page.getByText('Continuing: 9 × 9')).toBeVisible();
  expect((await app.records())['options/antimatter'].data.size).toBe(9);

  await app.open('#/invaders');
  await app.button('Options').tap();
  await page.getByRole('switch', { name: /Bunkers/ }).tap();
  await expect.poll(async () => (await app.records())['options/invaders']?.data.withBunkers).toBe(false);
  await page.reload();
  await expect(page.getByText('No bunkers')).toBeVisible();
});

test('a save that crashes its game each time does not bar a new one', async ({ app, page }) => {
  await openFreePlay(app, 'wbrain');
  await fill(app, 1);
  await page.workers().at(-1).evaluate('OffscreenCanvasRenderingContext2D.prototype.drawImage = null');
  await page.setViewportSize({ width: 380, height: 800 });
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await app.button('New game').tap();
  await fill(app, 1);
  await app.expectDrawn();
  await countOf(app, 'wbrain').toBe(2);
});

test('Ways to play says which mode has a game waiting, and makes way for a link', async ({ app, page }) => {
  await openQuietGame(app, { change: { score: 420 } });
  await app.button('Ways to play').tap();
  await expect(page.getByRole('button', { name: /^Classic/ })).toContainText(/Continue: .*420/);
  await expect(page.getByRole('button', { name: /^Working week/ })).not.toContainText('Continue');
  await page.goto(`${app.url}#/invaders?mode=week&seed=abc`);
  await expect(page.getByRole('dialog')).toBeHidden();
});
