import { longUseRecords } from '../support/long-use.ts';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { doomed, openQuietGame, play } from './support/invaders.ts';
import { catchShares } from './support/shares.ts';
import { dailyOrder } from './support/wbrain.ts';

const ribbon = (app) => app.page.locator('.frame_ribbon');
const squares = (app) => app.page.locator('[data-square]');
const total = (app, name) => app.page.locator('.totals_totals div', { hasText: name }).getByRole('definition');
const link = (app, name) => app.page.getByRole('link', { name });

async function tapSquares(app, order) {
  await expect(squares(app).first()).toBeEnabled();
  for (const square of order) await squares(app).nth(square).tap({ force: true });
}

test.describe('in Berlin', () => {
  test.use({ timezoneId: 'Europe/Berlin' });
  const MONDAY = dailyOrder('2028-02-28');

  test('a daily begun before midnight keeps the streak, and leaves the game in progress alone', async ({
    app,
    page,
  }) => {
    const shared = await catchShares(app);
    await page.clock.setSystemTime('2028-02-28T23:50+01:00');
    await app.open('#/wbrain?rows=5&cols=5&seed=abc');
    await tapSquares(app, [7]);
    await app.button('All games').tap();
    await link(app, /Daily challenge/).tap();
    await link(app, /WBrain/).tap();
    await expect(ribbon(app)).toHaveText('Daily · 28 Feb');
    await tapSquares(app, MONDAY.slice(0, 3));
    await expect.poll(async () => (await app.saved('wbrain', 'daily'))?.history.past.length).toBe(3);

    await page.clock.setSystemTime('2028-02-29T00:10+01:00');
    await page.reload();
    await tapSquares(app, MONDAY.slice(3));
    await expect(ribbon(app)).toContainText('1-day streak');
    await app.button('Share').tap();
    const { text, url } = await shared();
    expect(text).toMatch(/^💾 WBrain, daily of 28 Feb 2028: \d+:\d\d\. Can you beat it\?$/u);
    expect(url).toMatch(/#\/wbrain\?daily=2028-02-28&beat=\d+$/);

    await app.button('Back').tap();
    await expect(page.getByRole('heading', { name: 'Today, 29 February' })).toBeVisible();
    await expect(app.button('Monday, 28 February 2028')).toHaveAccessibleName(/1 of 5 done, counts for the streak/);
    await expect(total(app, 'Streak')).toHaveText('1');
    await app.open('#/wbrain');
    await expect(squares(app).nth(7)).toHaveAccessibleName(/: 1, goal/);
    expect((await app.records())['options/wbrain']?.data.board.rows ?? 5).toBe(5);
  });

  test('the page moves on at midnight, also in the night when the clocks go back', async ({ app, page }) => {
    await app.store(longUseRecords(Date.parse('2027-10-30T12:00Z')));
    await page.clock.install({ time: '2027-10-30T23:58+02:00' });
    await app.open('#/daily');
    await expect(page.getByRole('heading', { name: 'Today, 30 October' })).toBeVisible();
    await page.clock.fastForward('02:00');
    await expect(link(app, /Atomino/)).toHaveAttribute('href', '#/atomino?daily=2027-10-31');
    await page.clock.fastForward('24:00:00');
    await expect(page.getByRole('heading', { name: 'Today, 31 October' })).toBeVisible();
    await page.clock.fastForward('01:00:00');
    await expect(page.getByRole('heading', { name: 'Today, 1 November' })).toBeVisible();
    await expect(total(app, 'Streak')).toHaveText('6');
    await app.button('There is still time to save your streak').tap();
    await expect(link(app, /Atomino/)).toHaveAttribute('href', '#/atomino?daily=2027-10-31');
  });

  test('earlier days are open, several can wait unfinished, and days to come are refused', async ({ app, page }) => {
    await page.clock.setSystemTime('2028-03-01T09:00+01:00');
    await app.open('#/daily');
    await expect(app.button('Thursday, 2 March 2028')).toBeDisabled();
    await app.button('Month before').tap();
    for (const day of ['Tuesday, 29 February 2028', 'Monday, 28 February 2028']) {
      await app.button(day).tap();
      await link(app, /WBrain/).tap();
      await tapSquares(app, [5]);
      await expect(squares(app).nth(5)).toHaveAccessibleName(/: 1, goal/);
      await app.button('Back').tap();
    }
    await app.button('Tuesday, 29 February 2028').tap();
    await link(app, /WBrain Begun/).tap();
    await expect(squares(app)).toHaveCount(25);
    await expect(squares(app).nth(5)).toHaveAccessibleName(/: 1, goal/);
    await app.open('#/wbrain?daily=2028-03-02');
    await expect(page.getByRole('alert')).toContainText('“daily” must be a date that has come');
  });
});

test('a shared result gives a friend the same board, unspoilt, and the score to beat', async ({ app, browser }) => {
  const atoms = ['Row 4, column 2', 'Row 6, column 5', 'Row 1, column 7'];
  async function finish(player, names) {
    for (const name of names) await player.button(name).dispatchEvent('click');
    await player.button('How did I do\\?').click();
  }

  const shared = await catchShares(app);
  await app.open('#/antimatter?size=8&layout=1.3-4.5-6.0');
  await finish(app, ['Top 1', 'Top 2', ...atoms]);
  await app.button('Share result').tap();
  const { text, url } = await shared();
  expect(text).toBe('💾 AntiMatter: 3 points (shared puzzle, lower is better). Can you beat it?');
  expect(url).not.toContain('1.3');

  const context = await browser.newContext();
  const friend = new App(await context.newPage(), app.url);
  await friend.page.goto(url);
  await expect(ribbon(friend)).toHaveText('To beat: 3');
  await finish(friend, ['Top 2', ...atoms]);
  await expect(ribbon(friend)).toHaveText('You beat 3!');
  await context.close();
});

test('a speed chosen in another tab slows the game that is running', async ({ app, context }) => {
  const other = new App(await context.newPage(), app.url);
  await other.open('#/settings');
  await openQuietGame(app);
  await play(app);
  await other.page.getByLabel('Half', { exact: true }).tap();
  await expect.poll(async () => (await app.savedGames('invaders'))[0].slowed).toBe(50);
});

test('a slower game is marked for good, and its result joins the statistics', async ({ app, page }) => {
  const shared = await catchShares(app);
  await openQuietGame(app, { change: { seed: 'abc' }, records: longUseRecords() });
  for (const speed of ['Half', 'Full']) {
    await app.button('Settings').tap();
    await page.getByLabel(speed, { exact: true }).tap();
    await app.button('Close').tap();
    await play(app);
    await app.button('Pause').tap();
  }
  await expect.poll(async () => (await app.savedGames('invaders'))[0].slowed).toBe(50);

  await app.changeSaved('invaders', doomed(99_990));
  await app.open('#/invaders');
  await app.button('Play').tap();
  await expect(page.getByRole('row', { name: /at 50% speed.*99,990/ })).toBeVisible();

  await app.open('#/scores');
  await link(app, /Desk Invaders/).tap();
  await expect(total(app, 'Played')).toHaveText('18');
  await expect(page.getByRole('img', { name: /last 18 results.*the latest 99,990/ })).toBeVisible();
  await app.button('Share 99,990').tap();
  expect((await shared()).url).toContain('#/invaders?seed=abc&bunkers=off&beat=99990');
  await app.button('Back').tap();
  await expect(link(app, /Desk Invaders Best 99,990/)).toBeVisible();
});

test('Play again after a challenge is another try at the same board', async ({ app, page }) => {
  await app.open('#/invaders?daily=2026-01-05&beat=500');
  await play(app);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => app.saved('invaders', 'daily')).toMatchObject({ seed: 'daily-2026-01-05' });
  await app.changeSaved('invaders', { ...doomed(120), base: { x: 120, dx: 0, reloadIn: 0 }, phase: 'fighting' });
  await app.open('#/invaders?daily=2026-01-05');
  await app.button('Play').tap();
  await expect(ribbon(app)).toContainText('500 still stands');
  await app.button('Play again').tap();
  await expect(ribbon(app)).toContainText('To beat: 500');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => app.saved('invaders', 'daily')).toMatchObject({ seed: 'daily-2026-01-05', score: 0 });
  await app.open('#/daily?daily=2026-01-05');
  await expect(link(app, /Desk Invaders ✓ 120 points/)).toBeVisible();
  await expect(page.getByRole('button', { name: /5 January 2026: 1 of 5 done$/ })).toBeVisible();
});
