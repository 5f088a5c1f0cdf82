import { deal } from '../../src/games/wbrain/rules/board.ts';
import { seededChance } from '../../src/lib/chance.ts';
import type { App } from './support/app.ts';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import { expectGrid, goalOf, news, open, play, remark, size, squares } from './support/wbrain.ts';

const SMALL = '#/wbrain?rows=2&cols=4&level=0&goal=31331421';
const WINNING = [0, 5, 4, 3, 2, 6, 1, 7];

async function inOptions(app: App, change: () => Promise<void>) {
  await size(app).tap();
  await change();
  await app.button('Close').tap();
  await expect(squares(app).first()).toBeEnabled();
}

test('is finished by touch alone, over a reload, and sets records', async ({ app, page }) => {
  await open(app, SMALL);
  await app.expectDrawn();
  await expect(squares(app).nth(5)).toHaveAccessibleName('Row 2, column 2: empty, goal 4');
  await play(app, [1]);
  await app.button('Undo').tap();
  await play(app, WINNING.slice(0, 3));
  await expect.poll(async () => (await app.saved('wbrain'))?.history.present).toBe(4);
  await page.reload();
  await expectGrid(app, '20001200');
  await expect(squares(app).first()).toBeEnabled();
  await app.expectAccessible();

  await play(app, WINNING.slice(3));
  await expect(news(app)).toHaveText(/^Solved in \d+:\d\d with 1 undo\. Your best time!/);
  await app.button('Scores').tap();
  await expect(page.getByRole('table')).toContainText('2 × 4, level 0: best time');
  await page.getByLabel('Table').selectOption('2 × 4, level 0: fewest undos');
  await expect(page.getByRole('row', { name: /^1 .* 1$/ })).toBeVisible();
});

test('is finished by keyboard alone', async ({ app, page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await open(app, SMALL);
  await press('ArrowRight Enter ArrowRight Space');
  await expectGrid(app, '21000000');
  await press('u');
  await expectGrid(app, '10000000');
  await press('r');
  await expectGrid(app, '00000000');
  await press('y ArrowDown Enter ArrowLeft Enter ArrowUp ArrowRight ArrowRight ArrowRight Enter');
  await press('ArrowLeft Enter ArrowDown Enter ArrowUp ArrowLeft Enter ArrowDown ArrowRight ArrowRight Enter');
  await expect(news(app)).toHaveText(/^Solved/);
  await press('n');
  await expectGrid(app, '0'.repeat(25));
});

test('a touch previews, sliding off cancels, and swipes outside undo and redo', async ({ app, fingers }) => {
  await open(app, SMALL);
  await fingers.down(1, squares(app).nth(1));
  await expect(remark(app)).toHaveText('Row 1, column 2: empty, goal 1');
  await fingers.move({ 1: remark(app) });
  await fingers.up(1);
  await fingers.down(1, squares(app).nth(2));
  await fingers.move({ 1: squares(app).nth(3) });
  await fingers.up(1);
  await expectGrid(app, '00010000');

  const table = { x: 200, y: 110 };
  await fingers.swipe(table, { x: -150, y: 0 });
  await expectGrid(app, '00000000');
  await fingers.swipe(table, { x: 150, y: 0 });
  await expectGrid(app, '00010000');
  await fingers.swipe(squares(app).nth(2), { x: -170, y: 0 });
  await expectGrid(app, '10010000');
});

test('a lost game names its losing move and goes back there, and hints lead on to a marked win', {
  tag: '@bot',
}, async ({ app }) => {
  await open(app, SMALL);
  await play(app, [0, 1, 2, 3, 4, 5, 6, 7]);
  await expect(news(app)).toContainText('Move 2 lost the game. Row 1, column 2 will end as 3, but its goal is 1.');
  await app.button('Undo 7').tap();
  for (let left = 7; left > 0; left--) {
    await expect(news(app)).toContainText(`${left} square`);
    for (const key of ['Hint', 'Why\\?', 'Show me']) await app.button(key).tap();
    await expect(news(app)).toHaveText(/^Now or never\. Play/);
    const [, place] = /Play r(.*?)\./.exec(await news(app).innerText()) ?? [];
    await app.button(`R${place}`).tap({ force: true });
  }
  await expect(news(app)).toHaveText(/^Solved in \d+:\d\d with 7 undos \(with hints\)\.$/);

  await expect.poll(async () => (await app.savedGames('wbrain')).length).toBe(0);
  await open(app, SMALL);
  await play(app, WINNING);
  await expect(remark(app)).toContainText('This was practice');
});

test('the largest board is played to the end at 320x568, zoomed and not', { tag: '@bot' }, async ({
  app,
  page,
  fingers,
}) => {
  test.slow();
  const { order } = deal({ rows: 10, cols: 10, level: 3 }, seededChance('big'));
  await page.setViewportSize({ width: 320, height: 568 });
  await open(app, '#/wbrain?rows=10&cols=10&level=3&seed=big');
  for (const square of [0, 99]) await expect(squares(app).nth(square)).toBeInViewport({ ratio: 1 });

  const widthOf = async () => (await squares(app).first().boundingBox())?.width;
  const fitted = await widthOf();
  await fingers.pinch(squares(app).nth(55), 40, 100);
  await expect.poll(widthOf).toBeGreaterThan(44);
  await app.button('Zoom').tap();
  await expect.poll(widthOf).toBe(fitted);

  const [first, last] = [await middleOf(squares(app).first()), await middleOf(squares(app).last())];
  const step = (last.x - first.x) / 9;
  for (const square of order) {
    await fingers.tap({ x: first.x + step * (square % 10), y: first.y + step * Math.floor(square / 10) });
  }
  await expect(news(app)).toHaveText(/^Solved/);
});

test('only a change of size or level makes a new goal, and the choice stands', async ({ app, page }) => {
  await open(app, '#/wbrain');
  await app.button('Free play').tap();
  await expect(size(app)).toHaveText('5 × 5Level 0');
  const goal = await goalOf(app);
  await play(app, [0]);
  await inOptions(app, () => page.getByText('Combined', { exact: true }).tap());
  await expect(page.locator('.wbrain-screen_caption')).toHaveCount(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(squares(app).last()).toBeInViewport();
  await expectGrid(app, '1'.padEnd(25, '0'));
  expect(await goalOf(app)).toBe(goal);

  await inOptions(app, async () => {
    await app.button('Columns: more').tap();
    await page.getByRole('slider').fill('2');
  });
  await expectGrid(app, '0'.repeat(30));
  await play(app, [0]);
  await expect.poll(async () => (await app.saved('wbrain'))?.puzzle.level).toBe(2);
  await page.reload();
  await app.button('New').tap();
  await expect(size(app)).toHaveText('5 × 6Level 2');
});

test('a newcomer whose screen has no room for the goal is told where it is', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(app, '#/wbrain?rows=9&cols=9&level=0&seed=abc');
  await expect(page.getByText('The number in each small disc is that square’s goal.')).toBeVisible();
  await play(app, [0]);
  await expect(page.getByText(/^Match the goal/)).toBeVisible();
});

test('Warn me flags a move at once, the timer can be switched off, and a pause hides the grids', async ({
  app,
  page,
}) => {
  await open(app, SMALL);
  await play(app, [3]);
  await expect(app.readout('Time')).not.toHaveText('0:00');
  await inOptions(app, async () => {
    await page.getByRole('switch', { name: /Warn me/ }).check();
    await page.getByRole('switch', { name: 'Timer' }).uncheck();
  });
  await expect(app.readout('Time')).toHaveCount(0);
  await play(app, [4]);
  await expect(news(app)).toContainText('Move 2 lost the game. Row 2, column 1 will end as 3, but its goal is 1.');
  await app.button('Pause').tap();
  await expect(page.locator('.frame_cover')).toBeInViewport({ ratio: 1 });
});

test('a bad link names its cause, and the saved game stays', async ({ app, page }) => {
  await open(app, SMALL);
  await play(app, [0]);
  await expect.poll(async () => (await app.saved('wbrain'))?.history.present).toBe(0);
  for (const [query, cause] of [
    ['rows=11', /rows.*2 to 10/],
    ['journey=49', /journey.*1 to 48/],
    ['rows=2&cols=4&goal=31331421&clues=6xxxxxxx', /clues.*row 1, column 1/],
    ['rows=2&cols=4&goal=3133', /goal.*8 digits/],
    ['rows=2&cols=4&goal=31223211', /goal.*cannot be reached/],
  ] as const) {
    await app.open(`#/wbrain?${query}`);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  await app.open('#/wbrain');
  await expectGrid(app, '10000000');
});
