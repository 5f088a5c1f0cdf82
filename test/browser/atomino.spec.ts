import { game } from '../../src/games/atomino/game.ts';
import { chooseMove } from '../../src/games/atomino/player/strategy.ts';
import { act } from '../../src/games/atomino/rules/actions.ts';
import { columnOf, rowOf } from '../../src/games/atomino/rules/board.ts';
import { solveExtraRound } from '../../src/games/atomino/rules/extra-solver.ts';
import { startPosition } from '../../src/games/atomino/rules/start.ts';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

const square = (app, row, column) => app.button(`Row ${row}, column ${column}`);
const expectSquare = (app, row, column, content) =>
  expect(square(app, row, column)).toHaveAccessibleName(`Row ${row}, column ${column}: ${content}`);
const expectRunning = (app) => expect(square(app, 1, 1)).toHaveAttribute('aria-disabled', 'false');

async function pressPlay(app) {
  await app.button('Play').tap();
  await expectRunning(app);
}

/** Finds the places once, so that it can then tap as fast as the touches can be sent. */
async function playerOf(app, fingers) {
  const { x, y, width } = await square(app, 1, 1).boundingBox();
  const rotate = await middleOf(app.button('Rotate'));
  return async (moves) => {
    for (const move of moves) {
      for (let turn = 0; turn < move.turns; turn++) await fingers.tap(rotate);
      await fingers.tap({ x: x + (columnOf(move.square) + 0.5) * width, y: y + (rowOf(move.square) + 0.5) * width });
    }
  };
}

function endless(changes) {
  const state = game.start({ role: 'game', mode: 'b', seed: 'abc' });
  Object.assign(state.history.present, { moves: 1 }, changes);
  return state;
}

test('level 1 is finished by touch, with no move swallowed, and unlocks level 2', async ({ app, page, fingers }) => {
  const model = startPosition({ mode: 'a', seed: 'abc' });
  const moves = [];
  while (model.phase !== 'cleared') {
    const move = chooseMove(model);
    moves.push(move);
    model.turns = move.turns;
    act(model, { kind: 'place', square: move.square }, () => {});
  }
  await app.open('#/atomino?mode=a&seed=abc');
  await pressPlay(app);
  await (await playerOf(app, fingers))(moves);
  await expect(page.getByText('Password EARTH')).toBeVisible();
  await expect(app.readout('Score')).toHaveText(String(model.score));
  await app.expectAccessible();

  await app.button('Next level').tap();
  await expect(app.readout('To build')).toHaveText('4');
  await app.button('Pause').tap();
  await app.button('Ways to play').tap();
  await expect(app.button('Level 1, Build 2 molecules\\. Best: \\d+, [23] of 3 stars')).toBeEnabled();
  await expect(app.button('Level 2, .*')).toBeEnabled();
  await expect(app.button('Level 3, .*')).toBeDisabled();
});

test('a second finger, a swipe and the button rotate; lifting off the board cancels', async ({ app, fingers }) => {
  await app.open('#/atomino?mode=zen&deal=3331');
  await expectRunning(app);
  for (const [row, column] of [
    [4, 3],
    [3, 4],
    [4, 5],
  ])
    await fingers.tap(square(app, row, column));
  await fingers.down(1, square(app, 4, 4));
  await fingers.move({ 1: { x: 200, y: 130 } });
  await fingers.up(1);

  await fingers.down(1, square(app, 6, 6));
  await fingers.tap(square(app, 8, 1), 2);
  await fingers.move({ 1: square(app, 4, 4) });
  await fingers.up(1);
  await expectSquare(app, 4, 4, 'valence 1, 0 free, bonded up');
  await expect(app.readout('On board')).toHaveText('4');

  await fingers.tap(app.button('Undo'));
  await expect(app.button('Rotate')).toHaveText('Rotate');
  await fingers.swipe({ x: 100, y: 130 }, { x: 160, y: 0 });
  await expect(app.button('Rotate')).toContainText('1×');
  await fingers.tap(app.button('Rotate'));
  await fingers.tap(square(app, 4, 4));
  await expectSquare(app, 4, 4, 'valence 1, 0 free, bonded right');
});

test('Zen is played by keyboard, and says what happens', async ({ app, page }) => {
  await app.open('#/atomino?mode=zen&deal=2114');
  await expectRunning(app);
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowLeft']) {
    await page.keyboard.press(key);
  }
  await expect(page.locator(':focus')).toHaveAccessibleDescription(/^Would bond left\./);
  await page.keyboard.press('Space');
  await expect(page.getByText('Rotation 1. Would bond right.')).toBeAttached();
  await page.keyboard.press('Enter');
  await expect(page.getByText(/Molecule of 2 atoms\. \d+ points\. Current atom: 4\./)).toBeAttached();
  await page.keyboard.press('u');
  await expect(app.readout('Score')).toHaveText('20');
  await app.expectAccessible();
});

test('an Extra Round is earned, accepted and solved', { tag: '@bot' }, async ({ app, fingers }) => {
  const state = endless({ pit: [1, 1, 2], extraSize: 2 });
  const pair = [24, 25].map((place) => ({ square: place, turns: 0 }));
  // The offer stands for two seconds, which a busy machine can miss.
  await expect(async () => {
    await app.storeGame('atomino', 'b', state);
    await app.open('#/atomino');
    await pressPlay(app);
    await (await playerOf(app, fingers))(pair);
    await app.button('Extra Round').tap({ force: true, timeout: 3000 });
    await expect(app.readout('On board')).toHaveText('56', { timeout: 3000 });
  }).toPass();

  await fingers.tap(app.button('Give up'));
  await expect(app.button('Sure\\?')).toBeVisible();
  await expect.poll(async () => (await app.saved('atomino')).history.present.phase).toBe('extra');
  const { board, pit } = (await app.saved('atomino')).history.present;
  await (await playerOf(app, fingers))(solveExtraRound(board, pit[0]));
  await expect(app.readout('Score')).toHaveText(String(24 + 2 * 56 ** 2));
  await expect(app.readout('On board')).toHaveText('0');
});

test('a seventh atom ends the game, and the score takes a name', async ({ app, page }) => {
  await app.storeGame('atomino', 'b', endless({ pit: [1, 2, 3, 4, 1, 2], score: 420, ticksSinceDrop: 140 }));
  await app.open('#/atomino');
  await app.button('Play').tap();
  await page.getByRole('textbox').fill('Curie');
  await expect
    .poll(async () => (await app.records())['scores/atomino'].data)
    .toMatchObject([{ table: 'b', entries: [{ name: 'Curie', value: 420 }] }]);
  await app.button('Play again').tap();
  await expect(app.readout('Score')).toHaveText('0');
  await expect(page.locator('.atomino-screen_note b')).toHaveText('Endless');
});

test('a pause hides the atoms', async ({ app, fingers }) => {
  const paused = [];
  for (const column of [2, 6]) {
    await app.open(`#/atomino?mode=b&seed=${column}`);
    await pressPlay(app);
    await fingers.tap(square(app, 2, column));
    await expect(app.readout('Score')).toHaveText('10');
    await app.button('Pause').tap();
    await expect(async () => {
      const [first, second] = [await app.picture(), await app.picture()];
      expect(second).toEqual(paused[0] ?? first);
      paused.push(second);
    }).toPass();
  }
});

test('a password starts its level; a wrong one, or a wrong deal, says so and loses nothing', async ({ app, page }) => {
  await app.storeGame('atomino', 'b', endless({ score: 420 }));
  await app.open('#/atomino?mode=zen&deal=45');
  await expect(page.getByRole('alert')).toContainText('“deal”');
  await app.open('#/atomino');
  await app.button('Ways to play').tap();
  await page.getByLabel('Password').fill('sesame');
  await app.button('Open').tap();
  await expect(page.getByRole('alert')).toContainText('No level has this password');
  await app.expectAccessible();

  await page.getByLabel('Password').fill(' Ka rat ');
  await app.button('Open').tap();
  await expect(page.getByText('Level 3 Fill the shape')).toBeVisible();
  await expectSquare(app, 1, 1, 'bubble');
  await expect.poll(async () => (await app.records())['progress/atomino']?.data).toEqual({ level: 3 });
  expect((await app.saved('atomino')).history.present.score).toBe(420);
});

test('the title, left alone, starts a demo that plays, stops at a touch and saves nothing', async ({
  app,
  page,
  fingers,
}) => {
  await page.clock.install();
  await app.openTitle('atomino');
  await expect(async () => {
    await page.clock.fastForward('00:15');
    await expect(page.getByText('The computer is playing')).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(app.readout('Score')).not.toHaveText('0');
  await fingers.tap({ x: 195, y: 560 });
  await expect(app.button('Ways to play.*')).toBeVisible();
  await app.expectAccessible();
  expect(Object.keys(await app.records()).filter((key) => key.includes('atomino'))).toEqual([]);
});
