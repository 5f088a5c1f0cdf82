import { journeyPuzzle } from '../../src/games/wbrain/rules/journey.ts';
import { expect, test } from './support/fixtures.ts';
import { recordsOfGame } from './support/saves.ts';
import { ScreenReader } from './support/screen-reader.ts';
import { expectGrid, news, open, play, remark, squares } from './support/wbrain.ts';

const FIRST_BOARD_ORDER = [0, 4, 3, 6, 7, 1, 2, 5];

test('a first launch leads through chapter 1 by touch', { tag: '@bot' }, async ({ app, page }) => {
  test.slow();
  await app.openTitle('wbrain');
  await app.button('Play').tap();
  await expect(remark(app)).toContainText('Tap the framed square');
  await expect(page.locator('.wbrain-screen_tray button')).toHaveText(['Undo', 'Hint', 'Ways to play', 'Free play']);
  for (let board = 1; board <= 8; board++) {
    await expect(app.button(`Board ${board}, Now or never`)).toBeVisible();
    await expect(squares(app).first()).toBeEnabled();
    if (board === 2) {
      await expect(remark(app)).toContainText('For three stars: no hints, no undos.');
      await play(app, [2]);
      await expect(remark(app)).toContainText('Move 1 lost the game.');
      await app.button('Undo 1').tap();
    }
    await play(app, board === 1 ? FIRST_BOARD_ORDER : journeyPuzzle(board).order);
    await expect(page.locator('.stars_result')).toContainText(
      board === 2 ? 'Third star: finish without an undo' : 'All three',
    );
    if (board < 8) await app.button('Next board').tap();
  }
  await expect(news(app)).toContainText('Next chapter: Only start.');
  await expect.poll(async () => (await app.records())['stars/wbrain']?.data.length).toBe(8);
  await expect.poll(() => app.savedGames('wbrain')).toEqual([]);
  await open(app, '#/wbrain');
  await app.button('Board 9, Only start').tap();
  await expect(page.getByRole('img', { name: '23 of 144 stars' })).toBeVisible();
  await page.getByText('6. What if').tap();
  await app.button('Board 41, 0 of 3 stars').tap();
  await expect(remark(app)).toContainText('What if you played this circle now?');
});

test('a hint takes three taps on a zoomed board at 320x568', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(app, '#/wbrain?rows=10&cols=10&level=1&seed=abc&clues=on');
  await app.button('Zoom').tap();
  await app.button('Hint').tap();
  await expect(remark(app)).toHaveText(/^Look along row \d+\.$/);
  await app.button('Why\\?').tap();
  await expect(remark(app)).toHaveText(/^Now or never\. The framed square needs/);
  await app.button('Show me').tap();
  await expect(remark(app)).toHaveText(/^Now or never\. Play row/);
  const hinted = app.button(`R${/Play r(.*)\./.exec(await remark(app).innerText())[1]}`);
  await expect(hinted).toBeInViewport({ ratio: 1 });
  await hinted.tap({ force: true });
  await expect(hinted).toHaveAccessibleName(/: 1, goal/);
});

test('a board of the journey is solved by screen reader', async ({ app, page }) => {
  const reader = await ScreenReader.on(page);
  await app.open('#/wbrain?journey=27');
  await reader.find('button', /^Row 2, column 1: empty, goal 2, needs 5$/);
  expect(await reader.press('Hint', /Look/)).toMatch(/Look along row \d/);
  expect(await reader.press('Why\\?', /Framed/)).toMatch(/Now or never\. .* needs .* Framed: row \d, column \d\./);

  let hasPencil = false;
  for (let left = 16; left > 0; left--) {
    const open = (await reader.read('button', /: empty, goal \d(, needs \d+)?$/)).map((square) => {
      const [, need, has] = /Needs (\d+), and has (\w+)/.exec(square.description);
      return { square, need: Number(need), has: Number(has.replace('no', '0')), isClue: /needs/.test(square.name) };
    });
    const ready = open.find(({ need, has }) => need === has);
    const last = open.find(({ need, has, isClue }) => need === 0 && (isClue || has < 4));
    if (hasPencil !== !ready) await reader.press('Set aside');
    hasPencil = !ready;
    await reader.press((ready ?? last).square, ready ? /to go|are left/ : /is set aside/);
  }
  expect(await reader.press('Play them', /Solved/)).toContain('1 of 3 stars');
});

test('marks and the bookmark outlast a reload, and a wrong mark is pointed out first', async ({ app, page }) => {
  await open(app, '#/wbrain?rows=2&cols=4&level=0&goal=31331421&clues=on');
  await play(app, [0]);
  await app.button('Bookmark').tap();
  await app.button('Set aside').tap();
  await play(app, [7, 2]);
  await expect.poll(async () => (await app.saved('wbrain'))?.history.past.length).toBe(3);
  await page.reload();
  await expect(squares(app).nth(2)).toHaveAccessibleName('Row 1, column 3: empty, goal 3, set aside for move 7');
  await expect(squares(app).first()).toBeEnabled();
  for (const key of ['Hint', 'Why\\?', 'Show me']) await app.button(key).tap();
  await expect(remark(app)).toHaveText('Tap row 1, column 3 to rub the mark out.');
  await play(app, [2, 1]);
  await expectGrid(app, '21000000');
  await app.button('Go back').tap();
  await expectGrid(app, '10000000');
  await expect(squares(app).nth(7)).toHaveAccessibleName('Row 2, column 4: empty, goal 1');
});

test('a lesson that the first release saved is played to its end, and leads to the journey', async ({ app }) => {
  const lesson = {
    puzzle: { rows: 2, cols: 4, level: 0, goal: [3, 1, 3, 3, 1, 4, 2, 1] },
    orders: [[0, 5, 4, 3, 2, 6, 1, 7]],
    history: { past: [null, 0], present: 5, future: [] },
    seconds: 0,
    undos: 0,
    aids: { warn: false, timer: true, scores: true },
    hinted: false,
    warned: false,
    hint: null,
    stage: 0,
  };
  await app.store(recordsOfGame('wbrain', lesson, { origin: { kind: 'lesson' } }));
  await open(app, '#/wbrain');
  await app.button('Menu').tap();
  await app.button('Your games').tap();
  await app.button('Lesson.*').tap();
  await expectGrid(app, '10000100');
  await expect(squares(app).first()).toBeEnabled();
  await play(app, [4, 3, 2, 6, 1, 7]);
  await app.button('Ways to play').tap();
  await expect(app.button('Journey Board 1.*')).toBeVisible();
});
