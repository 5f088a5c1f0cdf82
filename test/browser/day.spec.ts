// The five dailies as one event.
import { expect, test } from './support/fixtures.ts';
import { doomed, openQuietGame } from './support/invaders.ts';
import { catchShares } from './support/shares.ts';
import { dailyOrder } from './support/wbrain.ts';

const DAY = '2026-01-05';
const rows = (app) => app.page.locator('.page_gameRows > li');

function finished(results) {
  const recordOf = (value) => ({
    version: 1,
    data: { [DAY]: { time: 1, marks: ['daily'], value, counts: 'first', inTime: false } },
  });
  return Object.fromEntries(Object.entries(results).map(([game, value]) => [`dailies/${game}`, recordOf(value)]));
}

async function solveWBrain(app) {
  const squares = app.page.locator('[data-square]');
  await expect(squares.first()).toBeEnabled();
  for (const square of dailyOrder(DAY)) {
    await squares.nth(square).dispatchEvent('click');
  }
}

test('the page tells what each of the five holds and takes, and a day to come offers none', async ({ app, page }) => {
  await app.open(`#/daily?daily=${DAY}`);
  await expect(rows(app)).toContainText(Array(5).fill(/\S.* · about \d+ min/));
  await app.open('#/daily?daily=2999-01-01');
  await expect(page.getByRole('alert')).toContainText('“daily” must be a date that has come');
  await expect(page.locator('a[href*="2999"]')).toHaveCount(0);
});

test('finishing one offers the next that is open', async ({ app, page }) => {
  await app.store(finished({ atomino: 900 }));
  await app.open(`#/wbrain?daily=${DAY}`);
  await solveWBrain(app);
  await expect(page.locator('.wbrain-screen_remark')).toContainText('Par is 1:20.');
  await app.button('Next: WolfClone').tap();
  await expect(page).toHaveURL(`${app.url}#/wolfclone?daily=${DAY}`);
  await expect(page.locator('.frame_ribbon')).toContainText('Daily · 5 Jan');
});

test('the fifth earns a stamp, and the day is shared against par, as text and as a picture', async ({ app, page }) => {
  const shared = await catchShares(app);
  await app.store(finished({ invaders: 999_990, antimatter: 90, atomino: 10, wolfclone: 10 }));
  await app.open(`#/daily?daily=${DAY}`);
  await page.getByRole('link', { name: /WBrain/ }).tap();
  await solveWBrain(app);
  await app.button('See your day').tap();
  await expect(page.locator('.daily_stamp')).toBeVisible();
  await expect(page.getByRole('button', { name: /\b5 January 2026: 5 of 5/ })).toHaveAttribute('data-stamped', 'true');

  await app.button('Share the day').tap();
  await app.expectAccessible();
  await page.getByRole('dialog').getByRole('button', { name: /text/ }).tap();
  const { text, url } = await shared();
  expect(text).toMatch(/^⭐ Desk Invaders 999,990 \(par [\d,]+\)$/m);
  expect(text).toMatch(/^✅ AntiMatter 90 \(par \d+, lower is better\)$/m);
  expect(url).toBe(`${app.url}#/daily?daily=${DAY}`);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /picture/ })
    .tap();
  const { files, url: beside } = await shared();
  expect(files).toMatchObject([{ name: `diskbox-${DAY}.png`, type: 'image/png' }]);
  expect(beside).toBe(url);
});

test('one button starts those that are open, and a daily does not offer New game before it has begun', async ({
  app,
  page,
}) => {
  await app.store(finished({ invaders: 10, antimatter: 9, wbrain: 60 }));
  await app.open(`#/daily?daily=${DAY}`);
  await page.getByRole('link', { name: 'Play the rest · about 12 min' }).tap();
  await expect(page).toHaveURL(`${app.url}#/atomino?daily=${DAY}`);
  await expect(app.button('Play')).toBeVisible();
  await expect(app.button('New game')).toBeHidden();
});

test('an ending with no points says that it does not count, and offers another try', async ({ app, page }) => {
  await openQuietGame(app, { origin: { kind: 'daily', day: DAY }, change: doomed(0) });
  await app.button('Play').tap();
  await expect(page.getByText('With no points, it does not count for the day.')).toBeVisible();
  await expect(page.locator('.panel_ending .main')).toHaveText('Play again');
});

test('a daily that is done still leads on when it is opened again', async ({ app, page }) => {
  await app.store(finished({ invaders: 10 }));
  await app.open(`#/invaders?daily=${DAY}`);
  await app.button('Next: AntiMatter').tap();
  await expect(page).toHaveURL(`${app.url}#/antimatter?daily=${DAY}`);
});
