import { game } from '../../src/games/atomino/game.ts';
import { columnOf, rowOf } from '../../src/games/atomino/rules/board.ts';
import { dealtPuzzle, journeyPuzzle } from '../../src/games/atomino/rules/puzzle.ts';
import { expect, test } from './support/fixtures.ts';
import { recordsOfGame } from './support/saves.ts';

const square = (app, place) => app.button(`Row ${rowOf(place) + 1}, column ${columnOf(place) + 1}`);
const expectRunning = (app) => expect(square(app, 1)).toHaveAttribute('aria-disabled', 'false');
const stars = (page, count) => page.getByRole('img', { name: `${count} of 3 stars` });
const ringed = (page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll(':focus')].filter((one) => getComputedStyle(one).outlineStyle !== 'none').length,
  );

async function playByTouch(app, fingers, moves) {
  await expectRunning(app);
  for (const move of moves) {
    for (let turn = 0; turn < move.turns; turn++) await fingers.tap(app.button('Rotate'));
    await fingers.tap(square(app, move.square));
  }
}

test('a newcomer starts the journey from the title, earns stars by touch, and can continue', async ({
  app,
  page,
  fingers,
}) => {
  await app.openTitle('atomino');
  await app.button('Play').tap();
  await expect(page.getByText('A 4 has four hands')).toBeVisible();
  await playByTouch(app, fingers, journeyPuzzle(1).solution);
  await expect(stars(page, 3)).toBeVisible();
  expect(await ringed(page)).toBe(0);

  await app.button('Next board').tap();
  await expect(page.getByText('Close it in 3 moves.')).toBeVisible();
  const [first, ...rest] = journeyPuzzle(2).solution;
  await playByTouch(app, fingers, [first]);
  await expect.poll(() => app.savedGames('atomino')).toHaveLength(1);
  await app.openTitle('atomino');
  await app.button('Continue').tap();
  await expect(app.readout('Moves')).toHaveText('1');
  await playByTouch(app, fingers, rest);
  await app.button('Ways to play').tap();
  await expect(app.button('Board 2, 3 of 3 stars')).toBeVisible();
});

test('a screen reader gets a hint with its reason and its move, and closes the puzzle', async ({ app, page }) => {
  const press = (button) => button.dispatchEvent('click');
  const note = page.locator('[aria-live="polite"]').first();
  await app.open('#/atomino?journey=4');
  await expectRunning(app);
  await expect(app.button('Row 2, column 4')).toHaveAccessibleDescription(/can never be closed here/);
  await press(app.button('Hint'));
  await expect(note).toHaveText('Hint Look at row 2.');
  await press(app.button('Why\\?'));
  await expect(note).toContainText(/Off the edge The lit 4 .* Lit: Row 2, column 4\./);
  await press(app.button('Show me'));
  await expect(note).toContainText('Exchange the marked 4 for your 2. Row 2, column 4.');
  await app.expectAccessible();

  await press(app.button('Row 2, column 4'));
  await expect(page.getByRole('status').filter({ hasText: 'Current atom: 4.' })).toBeAttached();
  await press(app.button('Row 3, column 3'));
  await expect(page.getByRole('status').filter({ hasText: /Molecule of 12 atoms\. 1 of 3 stars\./ })).toBeAttached();
  await expect(page.getByText('Second star: finish without a hint')).toBeVisible();
  await expect(app.button('Next board')).toBeFocused();
});

test('a puzzle that has gone wrong says so, also after a reload, and keys put it right', async ({
  app,
  page,
  fingers,
}) => {
  await app.open('#/atomino?journey=9');
  await playByTouch(app, fingers, [{ square: 1, turns: 0 }]);
  await expect.poll(async () => (await app.saved('atomino'))?.history.present.phase).toBe('split');
  await app.open('#/atomino');
  await expect(page.getByText('A molecule closed without the other atoms.')).toBeVisible();
  await page.keyboard.press('u');
  await expect(page.getByText('First press Rotate once.')).toBeVisible();
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowLeft', 'ArrowDown', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(app.button('Next board')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Board 10', { exact: true })).toBeVisible();
});

test('an Extra Round of its own is resumed after a reload, with its undo, and closed', async ({
  app,
  page,
  fingers,
}) => {
  const { solution } = dealtPuzzle(5, 'abc');
  await app.open('#/atomino?mode=extra&seed=abc');
  await expect(app.readout('Par')).toHaveText(String(solution.length));
  await playByTouch(app, fingers, solution.slice(0, 3));
  await expect.poll(async () => (await app.saved('atomino'))?.history.present.moves).toBe(3);
  await page.reload();
  await expect(app.readout('Moves')).toHaveText('3');
  await expectRunning(app);
  await fingers.tap(app.button('Undo'));
  await playByTouch(app, fingers, solution.slice(2));
  await expect(page.getByText(`Closed in ${solution.length} moves`)).toBeVisible();
  await expect(stars(page, 3)).toBeVisible();
  await app.button('New board').tap();
  await expect(app.readout('Moves')).toHaveText('0');
});

test('a lost level names what cost most, and leads to its chapter', async ({ app, page, fingers }) => {
  const state = game.start({ role: 'game', mode: 'a', seed: 'abc', level: 4 });
  state.history.present.pit = [1, 2, 1];
  await app.storeGame('atomino', 'a', state);
  await app.open('#/atomino');
  await app.button('Play').tap();
  await playByTouch(
    app,
    fingers,
    [23, 24, 25].map((place) => ({ square: place, turns: 0 })),
  );
  await app.button('Pause').tap();
  await app.button('End this game').tap();
  await app.button('Really end it\\?').tap();
  await expect(page.getByText('You lost 3 atoms in molecules that were too small to count.')).toBeVisible();
  await app.button('Practise: A full board').tap();
  await expect(page.getByText('Board 33', { exact: true })).toBeVisible();
});

test('a lesson saved by the first release opens as Zen, and can be ended', async ({ app, fingers }) => {
  const { history } = game.start({ role: 'game', mode: 'zen', seed: 'lesson', deal: [1, 1, 2, 2] });
  await app.store(recordsOfGame('atomino', { role: 'lesson', history, demo: null }, { origin: { kind: 'lesson' } }));
  await app.openTitle('atomino');
  await app.button('Your games').tap();
  await app.button('Lesson.*').tap();
  await playByTouch(
    app,
    fingers,
    [0, 1].map((place) => ({ square: place, turns: 0 })),
  );
  await expect(app.readout('Score')).toHaveText('24');
  await app.button('Menu').tap();
  await app.button('End lesson').tap();
  await expect(app.page.getByText('A 4 has four hands')).toBeVisible();
});

test('the first-run tip keeps off the board and the pit, and a finger leaves no focus ring', async ({
  app,
  page,
  fingers,
}) => {
  await app.open('#/atomino?mode=b&seed=abc');
  await app.button('Play').tap();
  await expectRunning(app);
  expect(await ringed(page)).toBe(0);

  await app.button('Pause').tap();
  await app.button('Ways to play').tap();
  await app.button('Demo .*').tap();
  await fingers.tap(app.button('Stop the demo'));
  await expect(page.locator('.title-card_card')).toBeVisible();
  expect(await ringed(page)).toBe(0);

  await app.open('#/atomino?mode=zen');
  for (const [width, height] of [
    [360, 350],
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const tip = await page.getByText('Touch to aim').boundingBox();
    const stage = await page.locator('.layout_stage').boundingBox();
    const isApart = tip.x + tip.width <= stage.x || tip.y >= stage.y + stage.height || tip.y + tip.height <= stage.y;
    expect(isApart, `${width} × ${height}`).toBe(true);
  }
});

for (const [query, parameter] of [
  ['journey=41', 'journey'],
  ['mode=puzzle', 'mode'],
  ['mode=extra&size=2', 'size'],
]) {
  test(`${query} is refused by name`, async ({ app, page }) => {
    await app.open(`#/atomino?${query}`);
    await expect(page.getByRole('alert')).toContainText(`“${parameter}”`);
  });
}
