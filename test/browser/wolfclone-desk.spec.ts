import { launchOptions } from '../../scripts/chromium.js';
import { expect, test } from './support/fixtures.ts';
import { control, HALL, OPTIONS, open, player, SIDEWAYS, VIEW, world } from './support/wolfclone.ts';

// On a busy machine the headless shell stops answering once the pointer is locked.
test.use({ launchOptions: launchOptions({ whole: true }) });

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
    await control(app, 'forward').toBe(0);

    await app.open('#/wolfclone');
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await expect(app.readout('Ammo')).not.toHaveText('200');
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
    await expect(page.getByRole('heading', { name: 'Mouse and function keys' })).toBeAttached();
    await app.expectAccessible();
  });

  test('a gamepad walks, turns and fires', async ({ app, page }) => {
    await open(app, HALL);
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 7 }));
      Object.assign(navigator, { getGamepads: () => [{ mapping: 'standard', axes: [0, -1, 1, 0], buttons }] });
      dispatchEvent(new Event('gamepadconnected'));
    });
    await control(app, 'forward').toBe(1);
    await control(app, 'turn').toBe(1);
    await player(app, 'ammo').toBeLessThan(200);
  });
});
