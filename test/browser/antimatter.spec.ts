import type { Page } from '@playwright/test';
import { guessesOf } from '../../src/games/antimatter/rules/play.ts';
import type { App } from './support/app.ts';
import { type Fingers, middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

const BOARD = '#/antimatter?size=8&layout=1.3-4.5-6.0';
const ATOMS = ['Row 4, column 2', 'Row 6, column 5', 'Row 1, column 7'];
const REVEAL = 'How did I do\\?';

/** Far quicker than a look-up by role, on a board of up to 252 buttons. */
const spot = ({ page }: App, name: string) => page.locator(`[aria-label="${name}"], [aria-label^="${name}:"]`);
const announced = (page: Page) => page.locator('.antimatter-screen_screen > [role="status"]');

function expectName(app: App, name: string) {
  return expect(spot(app, name.split(':')[0])).toHaveAttribute('aria-label', name);
}

async function tapAll(app: App, fingers: Fingers, ...names: string[]) {
  for (const name of names) await fingers.swipe(spot(app, name), { x: 0, y: 0 });
}

async function pressAll(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a game is finished by touch alone, announced, studied and scored', async ({ app, page, fingers }) => {
  await app.open(BOARD);
  for (const result of ['Top 1: exits at Left 3', 'Top 2: absorbed', 'Top 6: reflected']) {
    await tapAll(app, fingers, result.split(':')[0]);
    await expect(announced(page)).toHaveText(result);
    await expectName(app, result);
  }
  await tapAll(app, fingers, 'Left 3', ATOMS[0], ATOMS[1], 'Row 8, column 8');
  await expect(announced(page)).toHaveText('Row 8, column 8: guess');
  await expect(app.readout('Score')).toHaveText('4');
  await app.expectAccessible();

  await app.button(REVEAL).tap();
  await expect(announced(page)).toContainText('2 of 3 atoms found');
  await expect(app.readout('Score')).toHaveText('9');
  await expectName(app, `${ATOMS[0]}: atom found`);
  await expectName(app, `${ATOMS[2]}: atom missed`);
  await expectName(app, 'Row 8, column 8: wrong guess');

  await tapAll(app, fingers, 'Left 7');
  await expect(announced(page)).toHaveText('Left 7: exits at Bottom 4');
  await expect(app.readout('Score')).toHaveText('9');
  await app.expectAccessible();

  await app.button('Menu').tap();
  await app.button('Scores').tap();
  await expect(page.getByRole('dialog')).toContainText('8 × 8, 3 atoms');
});

test('a game is finished by keyboard alone', async ({ app, page }) => {
  await app.open('#/antimatter?size=6&layout=0.0-1.1-2.2');
  await spot(app, 'Top 1').waitFor();
  await pressAll(page, 'ArrowDown Enter');
  await expectName(app, 'Top 1: absorbed');
  await pressAll(page, 'ArrowDown Space ArrowRight x ArrowDown Enter ArrowRight e Enter e ArrowDown Enter u');
  await expectName(app, 'Row 2, column 3: empty');
  await expectName(app, 'Row 1, column 2: empty');
  await expect(announced(page)).toHaveText(/^Undone\. Row \d, column \d: /);
  await pressAll(page, 'r');
  await expect(app.readout('Guesses')).toHaveText('3 / 3');

  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(app.button(REVEAL)).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Every atom found!' })).toBeFocused();
  await expect(app.readout('Score')).toHaveText('1');

  await expect(app.button('New game')).toBeVisible();
  await pressAll(page, 'Tab Tab Tab Enter');
  await expect(app.readout('Guesses')).toHaveText('0 / 4');
});

test.describe('on the smallest screen', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('the largest board is aimed at, zoomed and finished', async ({ app, page, fingers }) => {
    await app.open('#/antimatter?size=14&layout=0.0-13.13-6.6-2.9-9.2-11.6-4.12-7.10');
    await fingers.down(1, spot(app, 'Top 5'));
    await fingers.move({ 1: spot(app, 'Row 6, column 5') });
    await fingers.up(1);
    await fingers.down(1, spot(app, 'Top 5'));
    await fingers.cancel();
    await fingers.down(1, spot(app, 'Top 5'));
    await fingers.move({ 1: spot(app, 'Top 1') });
    await expect(app.readout('Rays')).toHaveText('0');
    await fingers.up(1);
    await expectName(app, 'Top 1: absorbed');

    await fingers.down(1, spot(app, 'Row 3, column 3'));
    await fingers.move({ 1: spot(app, 'Row 1, column 1') });
    await fingers.up(1);
    await expectName(app, 'Row 1, column 1: guess');

    const middle = spot(app, 'Row 7, column 7');
    await fingers.pinch(middle, 60, 180);
    await expect.poll(async () => (await middle.boundingBox())?.width).toBeGreaterThan(36);
    const before = await middleOf(middle);
    await app.button('Look right').tap();
    await expect.poll(async () => (await middleOf(middle)).x).toBeLessThan(before.x);
    await app.button('Look left').tap();
    await tapAll(app, fingers, 'Row 7, column 7');
    await expectName(app, 'Row 7, column 7: guess');
    await app.button('Zoom').tap();
    await expect.poll(async () => (await middle.boundingBox())?.width).toBeLessThan(20);

    const rest = ['14, column 14', '10, column 3', '3, column 10', '7, column 12', '13, column 5', '11, column 8'];
    await tapAll(app, fingers, ...rest.map((place) => `Row ${place}`));
    await app.button(REVEAL).tap();
    await expect(announced(page)).toContainText('Every atom found!');
    await expect(app.readout('Score')).toHaveText('1');
  });
});

test('notes are painted, held for, undone, and kept over a reload', async ({ app, page, fingers }) => {
  await app.open(BOARD);
  await fingers.down(1, spot(app, 'Row 8, column 1'));
  await expectName(app, 'Row 8, column 1: empty');
  await fingers.up(1);

  await app.button('Set all').tap();
  await expect(app.button(REVEAL)).toBeDisabled();
  await app.button('Undo').tap();
  await expect(app.button(REVEAL)).toBeEnabled();

  await app.button('Empty').tap();
  const [from, to] = [await middleOf(spot(app, 'Row 2, column 1')), await middleOf(spot(app, 'Row 2, column 6'))];
  await fingers.swipe(from, { x: to.x - from.x, y: 0 });
  await expect(announced(page)).toHaveText('6 squares: empty');
  await app.button('Clear all').tap();
  await expect.poll(async () => (await app.saved('antimatter'))?.marks.past.length).toBe(3);

  await page.reload();
  await app.button('Undo').tap();
  await expectName(app, 'Row 2, column 4: empty');
  await app.button('Undo').tap();
  await expectName(app, 'Row 2, column 4');
  await expectName(app, 'Row 8, column 1: empty');
});

test('a hint is announced, can be acted on, and marks the score', async ({ app, page, fingers }) => {
  await app.open(BOARD);
  await app.button('Hint').tap();
  await expect(announced(page)).toContainText('No technique applies yet');
  await app.button('Why\\?').tap();
  await expect(announced(page)).toContainText('worth firing');
  await app.button('Show me').tap();
  await expect(app.readout('Rays')).toHaveText('0');
  await app.button('Do it').tap();
  await expect(app.readout('Rays')).toHaveText('1');

  await tapAll(app, fingers, 'Top 1', 'Row 1, column 1');
  await expectName(app, 'Row 1, column 1: guess');
  await app.button('Hint').tap();
  await expect(announced(page)).toContainText('One of your marks is wrong');
  await app.button(REVEAL).tap();
  await app.button('Show the answer').tap();
  await expect(page.getByText('with hints')).toBeVisible();
});

test('two layouts with the same rays leave the same page', async ({ app, page, fingers }) => {
  async function shoot(layout: string) {
    await app.open(`#/antimatter?size=8&layout=${layout}`);
    await tapAll(app, fingers, 'Top 2');
    await expectName(app, 'Top 2: absorbed');
    await expect(announced(page)).toHaveText('Top 2: absorbed');
    return page.locator('.antimatter-screen_screen').innerHTML();
  }
  expect(await shoot('1.0-5.5-7.7')).toBe(await shoot('1.7-4.4-6.2'));
});

test('a puzzle is set, shared and opened, and the game in progress stays', async ({ app, page, fingers, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#/antimatter?seed=abc');
  await tapAll(app, fingers, 'Top 1');
  await expect(app.readout('Rays')).toHaveText('1');
  await app.button('Menu').tap();
  await app.button('Set a puzzle').tap();
  await app.button('Larger').tap();
  await expect(app.button('Share puzzle')).toBeDisabled();
  await spot(app, 'Top 9').waitFor();
  await tapAll(app, fingers, ...ATOMS);
  await app.button('Share puzzle').tap();
  await expect(page.getByText('Link copied.')).toBeVisible();

  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(hash).toMatch(/^#\/antimatter\?size=9&puzzle=[a-z0-9]+$/);
  await app.open(hash);
  await tapAll(app, fingers, ...ATOMS);
  await app.button(REVEAL).tap();
  await expect(announced(page)).toContainText('Every atom found!');
  await expect(page.locator('.frame_ribbon')).toHaveText('Practice');
  await expect
    .poll(async () => (await app.savedGames('antimatter')).map(({ state }) => state.fired))
    .toEqual([[], [0]]);
});

test('a reload finds the puzzle being set, and once that is left, the game that it interrupted', async ({
  app,
  page,
  fingers,
}) => {
  await app.open('#/antimatter?seed=abc');
  await tapAll(app, fingers, 'Top 1');
  await app.button('Menu').tap();
  await app.button('Set a puzzle').tap();
  await app.button('Share puzzle').waitFor();
  await tapAll(app, fingers, ...ATOMS);
  await expect
    .poll(() => app.saved('antimatter', 'setting').then((state) => state && guessesOf(state)))
    .toHaveLength(3);

  await page.reload();
  await expect(app.button('Share puzzle')).toBeEnabled();
  await app.button('Back to the game').tap();
  await expect(app.readout('Rays')).toHaveText('1');
  await page.reload();
  await expect(app.readout('Rays')).toHaveText('1');
});

test('a twin of the hidden layout counts, and the reveal says why', async ({ app, page, fingers }) => {
  await app.open('#/antimatter?size=6&layout=1.1-4.1-1.4-4.4-2.2');
  await tapAll(
    app,
    fingers,
    ...['2, column 2', '2, column 5', '5, column 2', '5, column 5', '4, column 4'].map((place) => `Row ${place}`),
  );
  await app.button(REVEAL).tap();
  await expect(page.getByText('the same result at every entrance')).toBeVisible();
  await expect(app.readout('Score')).toHaveText('0');
});

test('one visit to the options changes size and atoms, and a bad link loses nothing', async ({
  app,
  page,
  fingers,
}) => {
  await app.open('#/antimatter');
  await app.button('Free play').tap();
  await expect(app.readout('Par')).toHaveText('15');
  await app.button('Menu').tap();
  await app.button('Options').tap();
  await app.button('Chamber: more').tap();
  await app.button('Atoms: less').tap();
  await app.button('Close').tap();
  await expect(app.readout('Guesses')).toHaveText('0 / 3');
  await tapAll(app, fingers, 'Top 9');
  await expect.poll(async () => (await app.saved('antimatter'))?.fired).toEqual([8]);

  await app.open('#/antimatter?layout=1.1-2.2-1.1');
  await expect(page.getByRole('alert')).toContainText('“layout” repeats the atom at 1.1');
  await app.open('#/antimatter');
  await expect(app.readout('Rays')).toHaveText('1');
});
