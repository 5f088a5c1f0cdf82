import { game as atomino } from '../../src/games/atomino/game.ts';
import { LEVELS } from '../../src/games/atomino/rules/levels.ts';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import { doomed, openQuietGame } from './support/invaders.ts';
import { open as openWolfClone } from './support/wolfclone.ts';

/** The quickest and the slowest of double taps, and one that wanders. */
const SLIPS = [{ gapMs: 40 }, { gapMs: 400 }, { gapMs: 150, by: { x: 30, y: 0 } }];
const PATTERN_LEVEL = LEVELS.findIndex(({ task }) => task.kind === 'pattern') + 1;

const square = (app, row, column) => app.button(`Row ${row}, column ${column}`);
const untilRunning = (app) => expect(square(app, 1, 1)).toHaveAttribute('aria-disabled', 'false');
const atoms = (app) => app.page.getByRole('button', { name: /^Row.*: valence/ });

async function openAtomino(app, setup, changes = {}) {
  const state = atomino.start({ role: 'game', seed: 'abc', ...setup });
  Object.assign(state.history.present, { moves: 1 }, changes);
  await app.storeGame('atomino', setup.mode, state);
  await app.open('#/atomino');
}

async function playAtomino(app, setup, changes = {}) {
  await openAtomino(app, setup, changes);
  await app.button('Play').press('Enter');
  await untilRunning(app);
}

/** Zen waits with a known deal: a joker, placed alone, would leave no atom to count. */
async function offerZen(app) {
  await openAtomino(app, { mode: 'zen' });
  await app.open('#/atomino?mode=b');
  await app.button('Ways to play').tap();
  const zen = app.button('Zen .*');
  // Until the sheet has come to rest.
  await zen.tap({ trial: true });
  return zen;
}

/** Where a button lies depends on the screen and on scrolling, so a test puts it in the worst place. */
function moveTo(control, { x, y }) {
  const style = { position: 'fixed', zIndex: 1, translate: '-50% -50%', margin: 0, left: `${x}px`, top: `${y}px` };
  return control.evaluate((element, wanted) => {
    for (const animation of document.getAnimations()) animation.finish();
    Object.assign(element.style, wanted);
  }, style);
}

/** Inputs reach the rules in order, so once this one shows, so has any stray one before it. */
async function expectUntouchedBoard(app) {
  await square(app, 1, 1).press('Enter');
  await expect(square(app, 1, 1)).toHaveAccessibleName(/valence/);
  await expect(atoms(app)).toHaveCount(1);
}

test.describe('the second half of a double tap', () => {
  test('does not answer the question of Erase all data, nor close it', async ({ app, page, fingers }) => {
    await app.open('#/settings');
    const [erase, dialog] = [app.button('Erase all data'), page.getByRole('dialog')];
    await erase.tap();
    const confirm = await middleOf(dialog.getByRole('button', { name: 'Erase', exact: true }));
    await app.button('Cancel').tap();
    await page.evaluate('window.notErased = true');

    const backdrop = { x: 195, y: 200 };
    for (const [index, place] of [confirm, confirm, confirm, backdrop].entries()) {
      await moveTo(erase, place);
      await fingers.doubleTap(erase, SLIPS[index]);
      await app.button('Cancel').tap();
      await expect(dialog).toBeHidden();
    }
    expect(await page.evaluate('window.notErased')).toBe(true);
  });

  test('sets no slider in a sheet, and does not press what a closed sheet uncovers', async ({ app, page, fingers }) => {
    await openQuietGame(app);
    const settings = await middleOf(app.button('Settings'));
    const slider = page.getByRole('slider').first();
    let value = '';
    await fingers.doubleTap(settings, {
      async between() {
        await moveTo(slider, { ...settings, x: settings.x + 40 });
        value = await slider.inputValue();
      },
    });
    await expect(slider).toHaveValue(value);

    await moveTo(app.button('Close'), await middleOf(page.locator('.panel_panel .main')));
    await fingers.doubleTap(app.button('Close'));
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(app.button('Play')).toBeVisible();
  });

  test('does not confirm End this game, and a tap that is meant does', async ({ app, page, fingers }) => {
    for (const slip of SLIPS) {
      await openAtomino(app, { mode: 'b' }, { score: 420 });
      await fingers.doubleTap(app.button('End this game'), slip);
      await app.button('Really end it\\?').tap();
      await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
    }
  });

  test('does not confirm Restart level, by finger or by mouse', async ({ app, page, fingers }) => {
    await playAtomino(app, { mode: 'a', level: PATTERN_LEVEL });
    const restart = page.locator('.layout_tray button').first();
    const name = await restart.textContent();
    for (const slip of SLIPS) {
      await fingers.doubleTap(restart, slip);
      await expect(restart).toHaveText('Sure?');
      await restart.press('Enter');
      await expect(restart).toHaveText(name);
    }
    const { x, y } = await middleOf(restart);
    await app.open('#/atomino');
    await app.button('Play').press('Enter');
    await page.mouse.dblclick(x, y);
    await expect(restart).toHaveText('Sure?');
  });

  test('does not undo Delete in Your games', async ({ app, page, fingers }) => {
    await openAtomino(app, { mode: 'b' }, { score: 420 });
    await app.open('#/atomino?mode=a&seed=abc');
    await app.button('Your games').tap();
    const undo = app.button('Undo');
    await fingers.doubleTap(app.button('Delete .*'), { between: () => undo.waitFor() });
    await page.keyboard.press('Escape');
    await app.button('Your games').press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await app.savedGames('atomino')).toEqual([]);
  });

  test('does not place an atom after Zen', async ({ app, fingers }) => {
    await fingers.doubleTap(await offerZen(app), { between: () => untilRunning(app) });
    await expectUntouchedBoard(app);
  });

  test('does not place an atom on a board that arrives while it is down', async ({ app, fingers }) => {
    const zen = await offerZen(app);
    // As on a slow phone, the first tap is answered only once the second has landed.
    await zen.evaluate((button: HTMLElement) => {
      function answerLate(event: Event) {
        event.stopPropagation();
        addEventListener('pointerdown', () => button.click(), { once: true });
      }
      addEventListener('click', answerLate, { once: true, capture: true });
    });
    await fingers.doubleTap(zen, { during: () => untilRunning(app) });
    await expectUntouchedBoard(app);
  });

  test('does not place an atom after Play', async ({ app, fingers }) => {
    await app.open('#/atomino?mode=b&seed=abc');
    await fingers.doubleTap(app.button('Play'), { between: () => untilRunning(app) });
    await expectUntouchedBoard(app);
  });

  test('does not skip the briefing after Next level', async ({ app, page, fingers }) => {
    await openWolfClone(app, ['###', '#@X', '###']);
    await app.button('Use').tap();
    const next = await middleOf(app.button('Next level'));
    await fingers.doubleTap(next, { between: () => moveTo(app.button('Play'), next) });
    await app.button('Play').tap();
    await expect(page.locator('.wolfclone-card_card')).toBeHidden();
  });

  test('does not paint in the editor after New level', async ({ app, page, fingers }) => {
    await app.open('#/wolfclone/editor');
    await app.button('Your levels').tap();
    const plan = page.getByRole('application');
    const { x, y } = await middleOf(plan);
    const rock = { x, y: y - 200 };
    await moveTo(app.button('New level'), rock);
    await fingers.doubleTap(rock, { between: () => page.getByRole('dialog').waitFor({ state: 'hidden' }) });
    await expect(app.button('Undo')).toBeDisabled();
    await fingers.tap(rock);
    await expect(app.button('Undo')).toBeEnabled();
  });

  test('does not pass the title card after a disk at home, nor play a square after that', async ({
    app,
    page,
    fingers,
  }) => {
    await app.open();
    const disk = await middleOf(page.getByRole('link', { name: /^WBrain/ }));
    await fingers.doubleTap(disk, { between: () => moveTo(app.button('Play'), disk) });
    const { x, y } = await page
      .locator('[data-square]')
      .nth(1)
      .evaluate((one) => one.getBoundingClientRect().toJSON());
    await moveTo(app.button('Play'), { x: x + 30, y: y + 30 });
    await fingers.doubleTap(app.button('Play'), { between: () => untilRunning(app) });
    await square(app, 1, 1).press('Enter');
    await expect(square(app, 1, 1)).not.toHaveAccessibleName(/empty/);
    await expect(page.getByRole('button', { name: /^Row.*: \d/ })).toHaveCount(1);
  });

  test('fires no shot after Play, but a thumb that stays or drags does steer', async ({ app, page, fingers }) => {
    const open = () => app.open('#/invaders?seed=abc');
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      const inputs = [];
      Object.assign(window, { inputs });
      Worker.prototype.postMessage = function (message, ...rest) {
        if (message.kind === 'input') inputs.push(message.input);
        return postMessage.call(this, message, ...rest);
      };
    });
    const inputs = () => page.evaluate<{ kind: string }[]>('inputs');

    await open();
    const play = await middleOf(app.button('Play'));
    await fingers.doubleTap(play);
    await app.button('Pause').waitFor();
    expect(await inputs()).toEqual([]);

    await open();
    await fingers.doubleTap(app.button('Play'), {
      during: () => expect.poll(inputs).toEqual([{ kind: 'fire', held: true }]),
    });

    await open();
    await fingers.tap(app.button('Play'));
    await fingers.swipe(play, { x: -100, y: 0 });
    await expect.poll(async () => (await inputs()).filter(({ kind }) => kind === 'drag').length).toBeGreaterThan(0);
  });
});

test('an Extra Round neither covers nor moves Rotate, and Give up asks', async ({ app, page, fingers }) => {
  await playAtomino(app, { mode: 'b' }, { pit: [1, 1, 2], extraSize: 2 });
  const rotate = app.button('Rotate.*');
  const box = await rotate.boundingBox();
  const turn = await middleOf(rotate);
  const beside = await middleOf(page.locator('.layout_tray > :first-child'));
  const [left, right] = [await middleOf(square(app, 4, 4)), await middleOf(square(app, 4, 5))];
  await fingers.tap(left);
  await fingers.tap(right);
  await page.waitForSelector('.atomino-screen_offer');
  await fingers.tap(turn);
  // The offer's two seconds stand still in a pause.
  await page.keyboard.press('p');
  await expect(page.locator('.atomino-screen_rotate')).toHaveText('Rotate1×');
  await expect(page.locator('.atomino-screen_offer')).toBeAttached();
  expect(await page.locator('.atomino-screen_rotate').boundingBox()).toEqual(box);

  await app.button('Play').press('Enter');
  await page.locator('.frame_countIn').waitFor({ state: 'detached' });
  await fingers.doubleTap(beside, { between: () => app.button('Give up').waitFor() });
  await fingers.doubleTap(app.button('Give up'));
  await expect(app.button('Sure\\?')).toBeVisible();
  await expect(app.readout('On board')).toHaveText('56');
  expect(await rotate.boundingBox()).toEqual(box);
});

test('a thumb that rested on the game does not press the card that comes up under it', async ({
  app,
  page,
  fingers,
}) => {
  const thumb = { x: 195, y: 500 };
  // With buttons the thumb fires nothing, which could shoot the bomb down.
  await openQuietGame(app, { change: doomed(50), options: { scheme: 'buttons' } });
  await app.button('Play').press('Enter');
  await fingers.down(1, thumb);
  await moveTo(app.button('Play again'), thumb);
  await fingers.up(1);
  await app.button('Your games').tap();
  await expect(page.getByRole('dialog', { name: 'Your games' })).toBeVisible();
  await expect(page.locator('.panel_ending')).toBeAttached();
});

test('quick taps on what was already there all count', async ({ app, fingers }) => {
  await app.open('#/atomino?mode=zen&deal=444444');
  await untilRunning(app);
  await fingers.doubleTap(app.button('Rotate'), { gapMs: 40 });
  await expect(app.button('Rotate.*')).toHaveText('Rotate2×');

  const { x, y, width } = await square(app, 4, 4).boundingBox();
  await fingers.doubleTap({ x: x + width - 15, y: y + 15 }, { gapMs: 40, by: { x: 30, y: 0 } });
  await expect(atoms(app)).toHaveCount(2);
  await fingers.doubleTap(app.button('Undo'), { gapMs: 40 });
  await expect(atoms(app)).toHaveCount(0);

  await fingers.doubleTap(app.button('Redo'), { gapMs: 40 });
  await expect(atoms(app)).toHaveCount(2);
  const redo = await app.button('Redo').boundingBox();
  const undone = () => expect(atoms(app)).toHaveCount(1);
  await fingers.doubleTap({ x: redo.x - 20, y: redo.y + 20 }, { by: { x: 40, y: 0 }, between: undone });
  await expect(atoms(app)).toHaveCount(2);

  await app.open('#/antimatter?size=8&atoms=4&seed=abc');
  const guess = square(app, 4, 4);
  const unmarked = await guess.getAttribute('aria-label');
  await fingers.doubleTap(guess, { between: () => expect(guess).not.toHaveAccessibleName(unmarked) });
  await expect(guess).toHaveAccessibleName(unmarked);
});

test('a click with no pointer, as from a key or screen reader, and a tap elsewhere need not wait', async ({
  app,
  page,
  fingers,
}) => {
  await openAtomino(app, { mode: 'b' }, { score: 420 });
  await app
    .button('End this game')
    .evaluate((button: HTMLElement) =>
      button.addEventListener('click', () => setTimeout(() => button.click()), { once: true }),
    );
  await fingers.tap(app.button('End this game'));
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();

  await app.open('#/wbrain?rows=4&cols=4&level=0&seed=abc');
  await app.button('Pause').press('Enter');
  const back = await middleOf(app.button('Play'));
  await page.keyboard.press('Escape');
  const menu = await middleOf(app.button('Pause'));
  await fingers.doubleTap(menu, {
    gapMs: 40,
    by: { x: back.x - menu.x, y: back.y - menu.y },
    between: () => page.locator('.panel_panel').waitFor(),
  });
  await expect(page.locator('.panel_panel')).toBeHidden();
});
