import { startLevel } from '../../src/games/wolfclone/rules/start.ts';
import { draw } from '../games/wolfclone/stage.ts';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

const SIDEWAYS = { width: 844, height: 390 };
const STICK = { x: 130, y: 300 };
const VIEW = { x: 520, y: 150 };
const HALL = ['#########', '#.......#', '#...@...#', '#.......#', '#########'];
const OPTIONS = 'options/wolfclone';

/** Opens a small level as if it were a saved one of the campaign. The Amiga picture is light on a busy machine. */
async function open(app, rows, { options = {}, chapter = 1, health = 100 } = {}) {
  const state = startLevel({ level: draw(rows, { ammo: 200 }), difficulty: 'normal', chapter });
  state.world.player.health = health;
  const stored = { version: 1, data: { picture: 'amiga', ...options } };
  await app.storeGame('wolfclone', 'campaign', state, { [OPTIONS]: stored });
  await app.open('#/wolfclone');
  await app.button('Play').press('Enter');
  await app.button('Pause').waitFor();
}

const world = async (app) => (await app.saved('wolfclone', 'campaign')).world;
const player = (app, field) => expect.poll(async () => (await world(app)).player[field]);
const control = (app, name) => expect.poll(async () => (await app.saved('wolfclone', 'campaign')).controls[name]);

test.describe('by touch', () => {
  test.use({ viewport: SIDEWAYS, deviceScaleFactor: 1 });

  test('walks, turns and fires with three fingers at once, and lets go when they are taken away', async ({
    app,
    fingers,
  }) => {
    await open(app, HALL);
    await fingers.down(1, STICK);
    await fingers.down(2, VIEW);
    await fingers.down(3, app.button('Fire'));
    await fingers.move({ 1: { x: STICK.x, y: STICK.y - 60 }, 2: { x: VIEW.x + 40, y: VIEW.y } });
    await player(app, 'x').toBeGreaterThan(6);
    await player(app, 'angle').toBeGreaterThan(0.2);
    await player(app, 'ammo').toBeLessThan(198);
    await control(app, 'run').toBe(true);
    await fingers.cancel();
    await control(app, 'forward').toBe(0);
    await control(app, 'firing').toBe(false);
  });

  test('a tap on Fire never shifts the aim, and a slide from it does', async ({ app, fingers }) => {
    await open(app, HALL);
    const fire = await middleOf(app.button('Fire'));
    await fingers.down(1, fire);
    await fingers.move({ 1: { x: fire.x - 10, y: fire.y + 4 } });
    await fingers.up(1);
    await player(app, 'ammo').toBeLessThan(200);
    await player(app, 'angle').toBe(0);
    await fingers.down(1, fire);
    await fingers.move({ 1: { x: fire.x - 120, y: fire.y } });
    await player(app, 'angle').toBeLessThan(-0.5);
  });

  test('opens a door, finishes the level, and remembers that after a reload', async ({ app, page, fingers }) => {
    await open(app, ['#######', '#@D.$.X', '#######']);
    await fingers.down(1, STICK);
    await fingers.move({ 1: { x: STICK.x, y: STICK.y - 60 } });
    await player(app, 'x').toBeCloseTo(1.73);
    await fingers.tap(VIEW);
    await player(app, 'x').toBeGreaterThan(5.5);
    await expect(app.button('Use')).toHaveClass(/lit/);
    await fingers.tap(app.button('Use'));
    await expect(page.getByRole('region', { name: 'Level complete' })).toContainText('Golden disks1 / 1');
    await app.expectAccessible();
    await fingers.up(1);

    await app.open('#/wolfclone');
    await expect(page.getByText('Level 2', { exact: true })).toBeVisible();
    await app.expectAccessible();
    await app.button('Menu').tap();
    await app.button('Levels').tap();
    await expect(page.getByRole('dialog').getByRole('button', { disabled: true })).toHaveCount(4);
  });

  test('opens the map with a tap and zooms it with a pinch', async ({ app, fingers }) => {
    await open(app, HALL);
    const picture = () => expect.poll(async () => (await app.picture()).hash);
    await expect.poll(async () => (await world(app)).ticks).toBeGreaterThan(10);
    const closed = (await app.picture()).hash;
    await fingers.tap(app.button('Map'));
    await picture().not.toBe(closed);
    const opened = (await app.picture()).hash;
    await fingers.pinch(VIEW, 40, 300);
    await picture().not.toBe(opened);
    await player(app, 'angle').toBe(0);
    await fingers.tap(VIEW);
    await expect(app.button('Map')).toHaveAttribute('aria-pressed', 'false');
  });

  test('kids mode has its own words, and a rest leads back to the checkpoint', async ({ app, page }) => {
    await open(app, ['#######', '#@*..c#', '#######'], { options: { kids: true }, health: 1 });
    await expect(app.readout('Soap')).toHaveText('200');
    await expect(page.getByRole('heading', { name: 'Time for a rest' })).toBeVisible();
    await app.button('Back to checkpoint').tap();
    await expect(app.button('Bubbles')).toBeVisible();
    await expect.poll(async () => (await app.saved('wolfclone', 'campaign')).comebacks).toBe(1);
  });
});

test.describe('at a desk', () => {
  test.use({ viewport: SIDEWAYS, deviceScaleFactor: 1, hasTouch: false, isMobile: false });
  const isLocked = (page) => expect.poll(() => page.evaluate(() => document.pointerLockElement !== null));

  test('plays by keys and a locked mouse, pauses when that is freed, and keeps its place', async ({ app, page }) => {
    await open(app, HALL);
    await page.mouse.move(VIEW.x, VIEW.y);
    await page.mouse.down();
    await isLocked(page).toBe(true);
    await player(app, 'ammo').toBeLessThan(200);
    await page.mouse.up();
    await page.keyboard.down('w');
    await page.keyboard.down('Shift');
    await control(app, 'run').toBe(true);
    await player(app, 'x').not.toBe(4.5);
    await page.evaluate(() => document.exitPointerLock());
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();

    await app.open('#/wolfclone');
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await expect(app.readout('Ammo')).not.toHaveText('200');
    await control(app, 'forward').toBe(0);
    await player(app, 'x').not.toBe(4.5);
  });

  test('the original mouse scheme walks, reverses, turns and fires', async ({ app, page }) => {
    await open(app, HALL, { options: { mouse: 'original' } });
    const jerk = (movementX, movementY) =>
      page.evaluate((by) => dispatchEvent(new MouseEvent('mousemove', by)), { movementX, movementY });
    await page.mouse.move(VIEW.x, VIEW.y);
    await page.mouse.down();
    await control(app, 'forward').toBe(1);
    const { angle } = (await world(app)).player;
    await jerk(100, 80);
    await control(app, 'forward').toBe(-1);
    await player(app, 'angle').toBeCloseTo(angle + 0.26);
    await page.mouse.down({ button: 'right' });
    await control(app, 'firing').toBe(true);
    await page.mouse.up();
    await control(app, 'forward').toBe(0);
  });

  test('the function keys change the settings, and the floor goes with depth cueing', async ({ app, page }) => {
    await open(app, HALL);
    const options = () => expect.poll(async () => (await app.records())[OPTIONS].data);
    for (const key of ['F1', 'F5', 'F10']) await page.keyboard.press(key);
    await options().toMatchObject({ viewWidth: 'small', focalLength: 'medium', floor: false, depthCueing: false });
    await page.keyboard.press('F7');
    await options().toMatchObject({ floor: true, depthCueing: true });
    await page.keyboard.press('h');
    await expect(page.getByRole('heading', { name: 'Keyboard and mouse' })).toBeAttached();
    await app.expectAccessible();
  });

  test('a gamepad walks, turns and fires', async ({ app, page }) => {
    await open(app, HALL);
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 7 }));
      Object.assign(navigator, { getGamepads: () => [{ axes: [0, -1, 1, 0], buttons }] });
      dispatchEvent(new Event('gamepadconnected'));
    });
    await control(app, 'forward').toBe(1);
    await control(app, 'turn').toBe(1);
    await player(app, 'ammo').toBeLessThan(200);
  });
});

test('a link opens any level with no story, and a bad one names its parameter', async ({ app, page }) => {
  await app.open('#/wolfclone?level=6&difficulty=Hard');
  await app.expectDrawn();
  await expect
    .poll(() => app.saved('wolfclone', 'campaign'))
    .toMatchObject({ chapter: 6, difficulty: 'hard', phase: 'playing' });
  await app.open('#/wolfclone?level=7');
  await expect(page.getByRole('alert')).toContainText('“level” must be a whole number from 1 to 6');
});
