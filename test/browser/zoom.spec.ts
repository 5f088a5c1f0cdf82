import type { Locator, Page } from '@playwright/test';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { examineReach } from './support/reach.ts';
import { news } from './support/wbrain.ts';

const LARGE_CHAMBER = '#/antimatter?size=14&layout=0.0-13.13-6.6-2.9';
const LARGE_GOAL = '#/wbrain?rows=10&cols=10&level=0&seed=abc';
const SPLIT_SCREEN = { width: 360, height: 350 };
const WHOLLY = { ratio: 0.98 };

const square = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}(:|$)`, 'i') });
const widthOf = async (one: Locator) => (await one.boundingBox())?.width ?? 0;

/** Presses the arrows that lead away from a square, until it is out of view. */
async function lookAway(app: App, target: Locator) {
  const [column] = (await target.getAttribute('data-square')).split(',').map(Number);
  const arrow = app.button(column < 5 ? 'Look right' : 'Look left');
  await expect(async () => {
    await arrow.tap();
    await expect(target).not.toBeInViewport({ ...WHOLLY, timeout: 300 });
  }).toPass();
}

test('AntiMatter moves to a hint each time it is asked for, and the arrows stay', async ({ app, page, fingers }) => {
  await app.open(LARGE_CHAMBER);
  await fingers.pinch(square(page, 'Row 7, column 7'), 50, 200);
  await app.button('Hint').tap();
  const hinted = page.getByRole('button', { description: 'Hint' }).first();
  await expect(hinted).toBeInViewport(WHOLLY);
  await lookAway(app, hinted);
  await expect(page.locator('.antimatter-panel_hint')).toBeVisible();
  await app.button('Why\\?').tap();
  await expect(hinted).toBeInViewport(WHOLLY);
});

test('WBrain moves to a hint, also when it is zoomed afterwards or turned', async ({ app, page }) => {
  await app.open(LARGE_GOAL);
  await app.button('Hint').tap();
  await app.button('Why\\?').tap();
  await expect(news(app)).toContainText(/row \d+, column/i);
  const hinted = square(page, (await news(app).textContent()).match(/row \d+, column \d+/i)[0]);
  await app.button('Zoom').tap();
  await app.button('Look up').waitFor();
  await expect(hinted).toBeInViewport(WHOLLY);
  await lookAway(app, hinted);
  await app.button('Show me').tap();
  await expect(hinted).toBeInViewport(WHOLLY);
  await page.setViewportSize(SPLIT_SCREEN);
  await expect.poll(() => widthOf(page.locator('.board_board'))).toBeLessThan(300);
  await expect(hinted).toBeInViewport(WHOLLY);
});

test("a zoomed board shows a guide's target, and the focus", async ({ app, page }) => {
  await page.setViewportSize(SPLIT_SCREEN);
  await app.open('#/antimatter?journey=1');
  await square(page, 'Left 4').waitFor();
  await page.keyboard.press('z');
  await app.button('Look up').waitFor();
  await expect(page.getByRole('button', { description: 'Hint' })).toBeInViewport(WHOLLY);
  for (const key of ['ArrowDown', 'ArrowRight']) {
    for (let presses = 0; presses < 7; presses++) await page.keyboard.press(key);
    await expect(page.locator('[data-square]:focus')).toBeInViewport(WHOLLY);
  }
});

for (const [game, link, columns] of [
  ['AntiMatter', LARGE_CHAMBER, 16],
  ['WBrain', LARGE_GOAL, 10],
] as const) {
  test(`${game}'s zoom outlasts a restart, and stays with its board`, async ({ app, page }) => {
    const middle = square(page, 'Row 6, column 6');
    await app.open(link);
    await app.button('Zoom').tap();
    await app.button('Look right').tap();
    await expect.poll(async () => (await app.records()).views?.data[0].lens.centre.x).toBeGreaterThan(columns / 2 + 1);
    const before = await middle.boundingBox();
    await app.open(link);
    await expect.poll(() => middle.boundingBox()).toEqual(before);
    await app.button('Menu|Pause').tap();
    await app.button('New game').tap();
    await expect(page.locator('.board_panKeys')).toHaveCount(0);
  });
}

test('the Empty tool outlasts a restart, and is not carried into the journey', async ({ app, page }) => {
  await app.open(LARGE_CHAMBER);
  await app.button('Empty').tap();
  await square(page, 'Row 2, column 2').tap();
  await expect.poll(async () => (await app.savedGames('antimatter')).length).toBe(1);
  await app.open('#/antimatter');
  await expect(app.button('Empty')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Menu').tap();
  await app.button('Ways to play').tap();
  await page.getByText('2. Only route').tap();
  await page.getByRole('button', { name: /^Board 10,/ }).tap();
  await expect(app.button('Guess')).toHaveAttribute('aria-pressed', 'true');
  expect((await app.records()).views.data).toMatchObject([{ key: expect.stringContaining('size=14'), tool: 'empty' }]);
});

test('in split screen the lesser keys fold away, and can still be reached', async ({ app, page }) => {
  await page.setViewportSize(SPLIT_SCREEN);
  await app.open('#/antimatter?size=8&layout=1.3-4.5-6.0');
  await expect.poll(() => widthOf(square(page, 'Top 1'))).toBeGreaterThan(22);
  await expect(app.button('Set all')).toBeHidden();
  await app.button('More').tap();
  await app.button('Set all').tap();
  await expect(app.readout('Guesses')).toHaveText('64 / 3');
  expect((await page.evaluate(examineReach, null)).faults).toEqual([]);
  await app.button('Undo').tap();
  await app.button('Redo').tap();
  await app.button('Clear all').tap();
  await expect(app.readout('Guesses')).toHaveText('0 / 3');
  await app.button('More').tap();
  await expect(app.button('Empty')).toBeVisible();
});
