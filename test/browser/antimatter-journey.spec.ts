import type { Page } from '@playwright/test';
import { pointOfSquare } from '../../src/games/antimatter/rules/chamber.ts';
import { BOARDS } from '../../src/games/antimatter/rules/journey-boards.ts';
import { square } from './screens/steps.ts';
import { expect, test } from './support/fixtures.ts';
import { recordsOfGame } from './support/saves.ts';
import { ScreenReader } from './support/screen-reader.ts';

const DEDUCE = '#/antimatter?mode=deduce&size=8&atoms=4&seed=abc';
const REVEAL = 'How did I do\\?';

const message = (page: Page) => page.locator('.antimatter-panel_message');
const lit = (page: Page) => page.locator('[data-square]', { hasText: 'Hint' });

function nameOf(size, atom) {
  const { x, y } = pointOfSquare(size, atom);
  return `Row ${y + 1}, column ${x + 1}`;
}

test('a first launch leads through the first chapter by touch', { tag: '@bot' }, async ({ app, page, fingers }) => {
  await app.open('#/antimatter');
  await expect(message(page)).toContainText('Touch the lit entrance');
  await expect(page.locator('.antimatter-panel_keys button')).toHaveText(['Ways to play', 'Free play']);

  for (const [index, { size, atoms, rays, guide }] of BOARDS.slice(0, 8).entries()) {
    await expect(app.button(`Board ${index + 1}, Last atom`)).toBeVisible();
    for (const _ of guide ? rays : []) {
      const name = await lit(page).getAttribute('aria-label');
      await fingers.tap(lit(page));
      await expect(square(app, name)).toHaveAttribute('aria-label', /: /);
    }
    await expect(message(page)).toContainText('For three stars');
    await fingers.tap(square(app, nameOf(size, atoms[0])));
    await expect(message(page)).toContainText('Your guesses explain every ray');
    await app.button(REVEAL).tap();
    await expect(message(page)).toContainText('All three stars!');
    await app.button('Next board').tap();
  }
  await expect(message(page)).toContainText('Now two atoms are hidden');

  await app.open('#/antimatter');
  await app.button('Board 9, Only route').tap();
  await expect(page.getByRole('img', { name: '24 of 144 stars' })).toBeVisible();
});

test('a guided board shows each step, and that is no hint', async ({ app, page, fingers }) => {
  await app.open('#/antimatter?journey=41');
  await app.button('Next').tap();
  await expect(message(page)).toContainText('Cross out the lit squares.');
  await expect(app.button('Empty')).toHaveAttribute('aria-pressed', 'true');
  await fingers.tap(square(app, 'Row 1, column 5'));
  await expect(square(app, 'Row 1, column 5')).toHaveAttribute('aria-label', /: empty$/);
  const seen = new Set();
  await expect(async () => {
    const [technique] = await message(page).locator('b').allInnerTexts();
    seen.add(technique?.trim());
    if (technique) await app.button('Do it').tap({ timeout: 2000 });
    await expect(message(page)).toContainText('explain every ray', { timeout: 300 });
  }).toPass({ intervals: [0], timeout: 60_000 });
  expect([...seen]).toContain('Short chain.');
  await app.button(REVEAL).tap();
  await expect(message(page)).toContainText('All three stars!');
});

test('a board of the journey is solved by screen reader, from its hints', async ({ app, page }) => {
  const reader = await ScreenReader.on(page);
  await app.open('#/antimatter?journey=10');
  for (const technique of ['Only route', 'Last atom']) {
    await reader.press('Hint', /^Look at the lit markers?\. Lit: \w+ \d: (exits|absorbed|reflected)/);
    await reader.press('Why\\?', new RegExp(`^${technique}\\. \\w+ `));
    await reader.press('Show me', /Row \d, column \d: guess/);
  }
  await reader.press(await reader.find('button', /: exits at/), /With your guesses it exits at .* Its marker agrees\./);
  await reader.press(REVEAL, /Every atom found!/);
  await reader.find('StaticText', /finish without a hint/);
  await reader.press('Next board');
  await reader.expectFocus('Chamber');
  await expect(app.button('Board 11, Only route')).toBeVisible();
});

test.describe('on the smallest screen', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a hint comes in three taps on a zoomed board', async ({ app, page }) => {
    const inView = async () => {
      const room = await page.locator('.board_board').boundingBox();
      const boxes = await lit(page).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const isInside = ({ left, right, top, bottom }) =>
        left > room.x - 1 && right < room.x + room.width + 1 && top > room.y - 1 && bottom < room.y + room.height + 1;
      return boxes.some(isInside);
    };
    await app.open('#/antimatter?mode=deduce&size=14&atoms=8&seed=abc');
    await app.button('Zoom').tap();
    await app.button('Hint').tap();
    await expect(message(page)).toHaveText('Look at the lit markers.');
    await expect.poll(inView).toBe(true);
    await app.button('Why\\?').tap();
    await expect(message(page)).toContainText('Entrance. The square in front');
    await expect(page.locator('.antimatter-panel_hint')).toBeInViewport({ ratio: 0.98 });
    await expect(page.locator('[aria-label$=": empty"]')).toHaveCount(0);
    await app.button('Show me').tap();
    await expect(message(page)).toHaveText(/^\d+ squares are empty\.$/);
    await expect(lit(page).first()).toHaveAttribute('aria-label', /: empty$/);
    await expect.poll(inView).toBe(true);
    await app.button('Undo').tap();
    await expect(lit(page)).toHaveCount(0);
  });
});

test('in Deduce rays are tried and ticked off, and a bookmark outlasts a reload', async ({ app, page, fingers }) => {
  await app.open(DEDUCE);
  await fingers.tap(square(app, 'Top 3'));
  await expect(message(page)).toContainText('With your guesses it exits at Bottom 3.');
  await expect(app.readout('Rays')).toHaveText('7');

  await fingers.tap(square(app, 'Top 2'));
  await expect(message(page)).toContainText('Its marker disagrees');
  await app.button('Bookmark').tap();
  await fingers.tap(square(app, 'Row 4, column 3'));
  await expect(message(page)).toContainText('exits at Left 3. Its marker agrees');
  await app.button('Tick off').tap();
  await expect.poll(async () => (await app.saved('antimatter'))?.ticked).toEqual([1]);

  await page.reload();
  await expect(square(app, 'Left 3')).toHaveAccessibleDescription('ticked off');
  await app.button('Go back').tap();
  await expect(app.readout('Guesses')).toHaveText('0 / 4');

  for (const atom of (await app.saved('antimatter')).layout.atoms) await fingers.tap(square(app, nameOf(8, atom)));
  await app.button(REVEAL).tap();
  await expect(message(page)).toContainText('Every atom found!');
  await app.button('New game').tap();
  await expect(message(page)).toContainText('The rays are already fired');
});

test("the first release's lesson opens as a game", async ({ app, page, fingers }) => {
  const marks = { past: [], present: '.'.repeat(25), future: [] };
  const layout = { size: 5, atoms: [17] };
  const lesson = { layout, origin: 'set', phase: 'showing', lesson: 1, fired: [2], marks, hinted: false };
  await app.store(recordsOfGame('antimatter', lesson, { origin: { kind: 'lesson' } }));
  await app.open('#/antimatter');
  await app.button('Menu').tap();
  await app.button('Your games').tap();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Lesson/ })
    .tap();
  await expect(square(app, 'Top 3')).toHaveAttribute('aria-label', 'Top 3: absorbed');
  await fingers.tap(square(app, 'Row 4, column 3'));
  await app.button(REVEAL).tap();
  await expect(message(page)).toContainText('Every atom found!');
});

test('a board or a mode out of range is refused by name', async ({ app, page }) => {
  await app.open('#/antimatter?journey=49');
  await expect(page.getByRole('alert')).toContainText('“journey” must be a whole number from 1 to 48');
  await app.open('#/antimatter?mode=guess');
  await expect(page.getByRole('alert')).toContainText('“mode” must be free or deduce');
});
