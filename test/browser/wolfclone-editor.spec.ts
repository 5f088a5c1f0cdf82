import { readFileSync } from 'node:fs';
import { PHONE } from '../../scripts/chromium.js';
import { packLevel } from '../../src/games/wolfclone/level/pack.ts';
import { draw } from '../games/wolfclone/stage.ts';
import { App } from './support/app.ts';
import { Fingers, middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

const EDITOR = '#/wolfclone/editor';
const SAMPLES = new URL('../games/wolfclone/level/samples/', import.meta.url);
const FILE = readFileSync(new URL('version-1.wolfclone.json', SAMPLES), 'utf8');
const PACKED = readFileSync(new URL('version-1.link.txt', SAMPLES), 'utf8').trim();
const SOUND = 'Check: errors 0, warnings 0';
/** A new level opens with the middle of its room in the middle of the plan. */
const MIDDLE = 15;
const CELL_PX = 32;

const plan = (app) => app.page.getByRole('application');
const item = (app, name) => app.page.getByRole('button', { name, exact: true }).first();

async function blockAt(app, x, y) {
  const middle = await middleOf(plan(app));
  return { x: middle.x + (x - MIDDLE) * CELL_PX, y: middle.y + (y - MIDDLE) * CELL_PX };
}

async function dragOut(app, fingers, from, to) {
  await fingers.down(1, await blockAt(app, ...from));
  await fingers.move({ 1: await blockAt(app, ...to) });
  await fingers.up(1);
}

async function levelsIn(app) {
  const records = Object.entries(await app.records()).filter(([key]) => key.startsWith('levels/'));
  return records.flatMap(([, { data }]) => data?.level ?? []);
}

async function floorsIn(app) {
  const [{ rows, legend }] = await levelsIn(app);
  return [...rows.join('')].filter((symbol) => legend[symbol].kind === 'floor').length;
}

async function chooseFile(app, content) {
  await app.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(content) });
}

/** Throws the switch ahead, then slides along the walls, through the door on the right and up to the exit. */
async function finishLevel(app, fingers) {
  await app.button('Play').tap();
  const stick = await middleOf(app.page.locator('.stick_stick'));
  const useButton = await middleOf(app.button('Use'));
  await expect(async () => {
    await fingers.tap(useButton);
    expect((await app.saved('wolfclone'))?.world.thrownSwitches).toHaveLength(1);
  }).toPass({ intervals: [300] });
  await fingers.down(1, stick);
  await fingers.move({ 1: { x: stick.x + 45, y: stick.y - 60 } });
  await expect(async () => {
    await fingers.tap(useButton);
    expect(await app.button('Use').count()).toBe(0);
  }).toPass({ intervals: [300] });
  await fingers.up(1);
  await expect(app.page.getByRole('heading', { name: 'Level complete' })).toBeVisible();
  await expect(app.page.getByText('0 / 1')).toBeVisible();
}

test('a level is built by touch, played, shared, and finished by a friend', { tag: '@bot' }, async ({
  app,
  page,
  fingers,
  browser,
}) => {
  test.slow();
  await app.open('#/wolfclone?level=1');
  await app.button('Level editor').tap();
  await item(app, 'Lab').tap();
  await dragOut(app, fingers, [14, 10], [16, 12]);
  await dragOut(app, fingers, [13, 16], [11, 16]);

  await item(app, 'Brush').tap();
  for (const [name, x, y] of [
    ['Door', 16, 13],
    ['Exit', 16, 9],
    ['Start', 14, 14],
    ['Turret', 11, 16],
    ['Wall (Lab)', 15, 13],
    ['Switch', 14, 13],
  ]) {
    await item(app, name).tap();
    await fingers.tap(await blockAt(app, x, y));
  }
  await expect(item(app, 'Check: errors 0, warnings 1')).toBeVisible();
  await fingers.tap(await blockAt(app, 16, 13));
  await expect(item(app, SOUND)).toBeVisible();
  await app.expectAccessible();

  await app.button('Play').tap();
  await app.button('Back to the editor').waitFor();
  await finishLevel(app, fingers);
  await app.button('Back to the editor').tap();
  await expect(app.button('Undo')).toBeEnabled();

  await app.button('Share').tap();
  await expect(page.getByLabel('Link')).toHaveValue(/map=/);
  const friend = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const theirs = new App(await friend.newPage(), await page.getByLabel('Link').inputValue());
  await theirs.open();
  await finishLevel(theirs, await Fingers.on(theirs.page));
  expect(await levelsIn(theirs)).toEqual([]);
  await friend.close();
});

test('two fingers zoom without painting, and an edit can be undone and outlives a reload', async ({ app, fingers }) => {
  await app.open(EDITOR);
  await dragOut(app, fingers, [12, 19], [15, 20]);
  await expect.poll(() => floorsIn(app)).toBe(17);
  await app.button('Undo').tap();
  await expect.poll(() => floorsIn(app)).toBe(9);

  await fingers.pinch(await blockAt(app, 15, 10), 200, 100);
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Redo').tap();
  await dragOut(app, fingers, [12, 8], [15, 8]);
  await expect.poll(() => floorsIn(app)).toBeGreaterThan(17 + 4);

  const floors = await floorsIn(app);
  await app.open(EDITOR);
  await app.expectDrawn();
  expect([await floorsIn(app), (await levelsIn(app)).length]).toEqual([floors, 1]);
});

test('the keyboard builds, a fault points at its place, and a test starts there', async ({ app, page }) => {
  await app.open(EDITOR);
  await expect(plan(app)).toBeFocused();
  for (const key of ['ArrowDown', 'Enter', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect.poll(() => floorsIn(app)).toBe(15);
  for (const key of ['3', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  await page.keyboard.press('ArrowDown');

  await item(app, 'Check: errors 1, warnings 0').click();
  await app.expectAccessible();
  await page.getByRole('button', { name: /needs a solid wall.*Column 15, row 15/ }).click();
  await expect(page.getByRole('status').filter({ hasText: 'needs a solid wall' })).toBeVisible();
  await plan(app).focus();
  for (const key of ['1', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await app.button('Play from here').click();
  await app.button('Play').click();
  await app.button('Pause').waitFor();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await app.saved('wolfclone', 'test'))?.start).toMatchObject({ x: 14, y: 15 });

  // In play the mouse is locked to the view.
  await page.keyboard.press('p');
  await app.button('Back to the editor').press('Enter');
  await expect(plan(app)).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(item(app, SOUND)).toBeVisible();
});

test('a file opens and saves, its name stays text, and a deleted level comes back', async ({ app, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const file = FILE.replace('Kühlraum', name);
  await app.open(EDITOR);
  await app.button('Your levels').tap();
  await chooseFile(app, `\uFEFF${file.replaceAll('\n', '\r\n')}`);
  await expect(app.button('Your levels')).toHaveText(name);

  await app.button('Share').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Save file').tap()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(file);
  await app.button('Close').tap();

  await app.button('Your levels').tap();
  await item(app, `Delete: ${name}`).tap();
  await expect.poll(() => levelsIn(app)).toHaveLength(1);
  await app.button('Take back').tap();
  await expect.poll(() => levelsIn(app)).toHaveLength(2);
  await app.expectAccessible();
  await page.getByRole('button', { name: 'The store' }).tap();
  await expect(app.button('Your levels')).toHaveText('The store (copy)');
});

test("a bad file or link is refused with its cause, and the player's levels stay", async ({ app, page }) => {
  await app.open(`#/wolfclone?map=${PACKED}&utm_source=chat`);
  await app.button('Edit a copy').tap();
  await app.button('Your levels: Kühlraum').tap();
  const before = await levelsIn(app);
  await chooseFile(app, FILE.replace('#...D', '#.%.D'));
  await expect(page.getByRole('alert')).toContainText('“%” at column 2, row 2');

  for (const route of ['#/wolfclone', EDITOR]) {
    await app.open(`${route}?map=${PACKED.slice(0, 104)}`);
    await expect(page.getByRole('alert')).toContainText(/“map”.*cut off after 100 of 499/);
  }
  expect(await levelsIn(app)).toEqual(before);
});

test('a second tab shows each edit, and adds to it', async ({ app, context, fingers }) => {
  await app.open(EDITOR);
  await plan(app).waitFor();
  const other = new App(await context.newPage(), app.url);
  await other.open(EDITOR);
  await dragOut(other, await Fingers.on(other.page), [12, 19], [15, 19]);
  await app.page.bringToFront();
  await expect(app.button('Undo')).toBeEnabled();
  await dragOut(app, fingers, [12, 10], [13, 10]);
  await expect.poll(() => floorsIn(app)).toBe(9 + 4 + 2);
});

test('a wired room is copied by touch, undone, brought back, and played', async ({ app, page, fingers }) => {
  await app.open(EDITOR);
  await item(app, 'Brush').tap();
  for (const [name, x, y] of [
    ['Door', 17, 15],
    ['Switch', 13, 15],
  ]) {
    await item(app, name).tap();
    await fingers.tap(await blockAt(app, x, y));
  }
  await fingers.tap(await blockAt(app, 17, 15));
  const wires = () =>
    expect.poll(async () =>
      (await levelsIn(app))[0].switches.map(({ x, y, targets }) => [x, y, targets[0].x, targets[0].y]),
    );
  await wires().toEqual([[13, 15, 17, 15]]);

  await item(app, 'Area').tap();
  await fingers.tap(await blockAt(app, 15, 15));
  await item(app, 'Copy').tap();
  await wires().toEqual([
    [13, 15, 17, 15],
    [18, 15, 22, 15],
  ]);
  await app.button('Undo').tap();
  await wires().toEqual([[13, 15, 17, 15]]);
  await expect.poll(() => floorsIn(app)).toBe(9);
  await app.button('Redo').tap();
  await item(app, 'Mirror').tap();
  await wires().toContainEqual([22, 15, 18, 15]);
  await app.expectAccessible();

  // Played from within the copy, its own switch opens its own door.
  const id = new URLSearchParams(page.url().split('?')[1]).get('id');
  await page.evaluate((route) => location.assign(route), `#/wolfclone?test=${id}&x=21&y=15&facing=east&run=a`);
  await app.button('Play').tap();
  await expect(app.button('Use')).toHaveClass(/lit/);
  await fingers.tap(app.button('Use'));
  await expect.poll(async () => (await app.saved('wolfclone'))?.world.doors).toMatchObject([{ x: 18, y: 15 }]);
});

test('an area is dragged and turned by touch', async ({ app, fingers }) => {
  const start = () => expect.poll(async () => (await levelsIn(app))[0].things.find(({ kind }) => kind === 'start'));
  await app.open(EDITOR);
  await item(app, 'Area').tap();
  await dragOut(app, fingers, [13, 13], [17, 17]);
  await dragOut(app, fingers, [15, 15], [13, 18]);
  await start().toMatchObject({ x: 13, y: 19, facing: 'north' });
  await item(app, 'Turn').tap();
  await start().toMatchObject({ x: 12, y: 18, facing: 'east' });
  await expect(item(app, SOUND)).toBeVisible();
});

test('a generated level is sound, and takes a stamped room that can be undone', async ({ app, page }) => {
  await app.open('#/wolfclone/levels');
  await app.button('Generate').tap();
  await page.getByRole('radio', { name: 'Lab' }).tap();
  await app.button('Edit this one').tap();
  await expect(app.button('Your levels')).toHaveText('My level 1');
  await expect(item(app, SOUND)).toBeVisible();
  expect((await levelsIn(app))[0].ceiling).toBe('lab-ceiling');

  const generated = await levelsIn(app);
  await app.button('Stamp a room').tap();
  await item(app, 'Canteen').tap();
  const desksIn = ([{ things }]) => things.filter(({ kind }) => kind === 'desk').length;
  await expect.poll(async () => desksIn(await levelsIn(app))).toBe(desksIn(generated) + 7);
  await expect(item(app, 'Turn')).toBeEnabled();
  await app.button('Undo').tap();
  await expect.poll(() => levelsIn(app)).toEqual(generated);
});

test('a friend’s level opens with its name, and is kept once however often it is played', async ({
  app,
  page,
  fingers,
}) => {
  async function finishIt() {
    await expect(page.getByText('Broom cupboard').first()).toBeVisible();
    await app.button('Play').tap();
    await expect(app.button('Use')).toHaveClass(/lit/);
    await fingers.tap(app.button('Use'));
  }
  await app.open(`#/wolfclone?map=${await packLevel(draw(['###', '#@X', '###'], { name: 'Broom cupboard' }))}`);
  await finishIt();
  await app.button('Keep this level').tap();
  await page.getByText('Kept under').tap({ force: true });
  await expect.poll(() => levelsIn(app)).toHaveLength(1);

  await app.open('#/wolfclone/levels');
  await page.getByRole('button', { name: /^Broom cupboard/ }).tap();
  await finishIt();
  await expect(page.getByText('Kept under')).toBeVisible();
  expect(await levelsIn(app)).toHaveLength(1);

  await page.goBack();
  await app.button('Edit a copy').tap();
  await expect(app.button('Your levels')).toHaveText('Broom cupboard (copy)');
  await app.button('Back to your levels').tap();
  await app.button('New level').tap();
  await expect(app.button('Your levels')).toHaveText('My level 2');
});

test.describe('on a narrow phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: 'de-DE' });

  test('every tool’s name is whole and of a readable size', async ({ app, page }) => {
    await app.open(EDITOR);
    await item(app, 'Feld').tap();
    const tools = await page.locator('.wolfclone-editor_tool').evaluateAll((buttons) =>
      buttons.map((button) => ({
        size: Number.parseFloat(getComputedStyle(button).fontSize),
        isWhole: button.scrollWidth <= button.clientWidth && button.getBoundingClientRect().right <= innerWidth,
      })),
    );
    expect(tools).toHaveLength(12);
    expect(tools.filter(({ size, isWhole }) => size < 12 || !isWhole)).toEqual([]);
  });
});
