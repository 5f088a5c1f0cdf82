import { startLevel } from '../../src/games/wolfclone/rules/start.ts';
import { draw } from '../games/wolfclone/stage.ts';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import { control, HALL, OPTIONS, open, player, SIDEWAYS, VIEW, world } from './support/wolfclone.ts';

const UPRIGHT = { width: 390, height: 844 };
const STICK = { x: 130, y: 300 };
const LONG_HALL = ['#'.repeat(100), `#@${'.'.repeat(97)}#`, '#'.repeat(100)];

const options = async (app) => (await app.records())[OPTIONS]?.data;
const gyroSwitch = (app) => app.page.getByRole('switch', { name: /^Gyro aim/ });

/** Chromium's own emulated sensors, which reach the page as a phone's do. Returns how to spin it, in radians a second. */
async function emulateSensors(page) {
  // Chromium asks too, which its headless shell cannot.
  await page.context().grantPermissions(['gyroscope', 'accelerometer']);
  const devtools = await page.context().newCDPSession(page);
  const read = (type, xyz) => devtools.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz } });
  for (const type of ['gyroscope', 'accelerometer', 'linear-acceleration']) {
    await devtools.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
    await read(type, { x: 0, y: 0, z: 0 });
  }
  return { devtools, spin: (some) => read('gyroscope', { x: 0, y: 0, z: 0, ...some }) };
}

/** As iOS asks. */
function answerWith(page, answer) {
  return page.addInitScript((given) => {
    // The blank page between two visits has no sensors.
    if (!isSecureContext) return;
    DeviceMotionEvent.requestPermission = async () => {
      if (!navigator.userActivation.isActive) throw new DOMException('It needs a tap.', 'NotAllowedError');
      return given;
    };
  }, answer);
}

async function openOptions(app) {
  await app.button('Pause').tap();
  await app.button('Options').tap();
}

async function openArmed(app) {
  const state = startLevel({ level: draw(LONG_HALL, { weapons: ['scatter', 'arc', 'charge'] }), difficulty: 'normal' });
  await app.storeGame('wolfclone', 'campaign', state, { [OPTIONS]: { version: 1, data: { picture: 'amiga' } } });
  await app.open('#/wolfclone');
  await app.button('Play').press('Enter');
  await app.button('Pause').waitFor();
}

for (const { angle, type, size, toTheRight } of [
  { angle: 0, type: 'portraitPrimary', size: UPRIGHT, toTheRight: { y: -0.3 } },
  { angle: 90, type: 'landscapePrimary', size: SIDEWAYS, toTheRight: { x: -0.3 } },
  { angle: 180, type: 'portraitSecondary', size: UPRIGHT, toTheRight: { y: 0.3 } },
  { angle: 270, type: 'landscapeSecondary', size: SIDEWAYS, toTheRight: { x: 0.3 } },
]) {
  test(`the gyro turns the view the way that the phone turns, held at ${angle} degrees`, async ({ app, page }) => {
    const { devtools, spin } = await emulateSensors(page);
    await open(app, HALL, { options: { gyro: true } });
    await app.button('Pause').tap();
    const metrics = { ...size, deviceScaleFactor: 1, mobile: true, screenOrientation: { type, angle } };
    await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
    await page.waitForFunction((wanted) => screen.orientation.angle === wanted, angle);
    await app.button('Play').press('Enter');
    await spin(toTheRight);
    await player(app, 'angle').not.toBe(0);
    expect((await world(app)).player.angle).toBeGreaterThan(0);
  });
}

test.describe('sideways', () => {
  test.use({ viewport: SIDEWAYS });

  test('the gyro is off at first, asks as it is turned on, and adds to a drag', async ({ app, page, fingers }) => {
    const { spin } = await emulateSensors(page);
    await answerWith(page, 'granted');
    await open(app, HALL);
    await spin({ z: -0.05 });
    await expect.poll(async () => (await world(app)).ticks).toBeGreaterThan(20);
    await player(app, 'angle').toBe(0);

    await openOptions(app);
    await gyroSwitch(app).tap();
    await page.getByRole('slider', { name: 'Gyro speed' }).waitFor();
    await app.button('Close').tap();
    await app.button('Play').tap();
    await fingers.down(1, VIEW);
    await fingers.move({ 1: { x: VIEW.x - 300, y: VIEW.y } });
    await player(app, 'angle').toBeLessThan(-0.5);
    const dragged = (await world(app)).player.angle;
    await player(app, 'angle').toBeGreaterThan(dragged);
  });

  test('a refused permission leaves the gyro off and says so, also after a restart', async ({ app, page }) => {
    await answerWith(page, 'denied');
    await open(app, HALL, { options: { gyro: true } });
    await expect(page.getByText('Gyro aim is off')).toBeVisible();
    await expect.poll(async () => (await options(app)).gyro).toBe(false);

    await openOptions(app);
    await gyroSwitch(app).tap();
    await expect(page.getByRole('alert')).toContainText('needs your permission');
    await expect(gyroSwitch(app)).not.toBeChecked();
  });

  test('a moved button works after a restart, in its own orientation, until a reset', async ({
    app,
    page,
    fingers,
  }) => {
    const place = { x: 470, y: 260 };
    await open(app, HALL);
    const usual = await app.button('Fire').boundingBox();
    await page.setViewportSize(UPRIGHT);
    const fire = page.locator('[data-control="fire"] button').first();
    await expect.poll(() => fire.boundingBox()).not.toEqual(usual);
    const upright = await fire.boundingBox();
    await page.setViewportSize(SIDEWAYS);

    await app.button('Options').tap();
    await app.button('Arrange the buttons').tap();
    await fingers.down(1, app.button('Move: Fire'));
    await fingers.move({ 1: place });
    await fingers.up(1);
    await page.getByRole('slider', { name: 'Size' }).fill('1.5');
    await page.getByRole('slider', { name: 'Opacity' }).fill('0.4');
    await app.expectAccessible();
    await app.button('Done').tap();
    await expect.poll(async () => (await options(app)).sidewaysLayout?.fire?.opacity).toBe(0.4);

    await app.open('#/wolfclone');
    await app.button('Play').tap();
    expect((await middleOf(fire)).x).toBeCloseTo(place.x, 0);
    expect((await fire.boundingBox()).width).toBeCloseTo(usual.width * 1.5, 0);
    await expect(fire).toHaveCSS('opacity', '0.4');
    await fingers.down(1, place);
    await player(app, 'ammo').toBeLessThan(200);
    await fingers.up(1);

    await page.setViewportSize(UPRIGHT);
    await expect.poll(() => fire.boundingBox()).toEqual(upright);
    await page.setViewportSize(SIDEWAYS);
    await app.button('Options').tap();
    await app.button('Arrange the buttons').tap();
    await app.button('Reset').tap();
    await page.keyboard.press('Escape');
    await expect(app.button('Arrange the buttons')).toBeVisible();
    await expect.poll(() => fire.boundingBox()).toEqual(usual);
  });

  test('one thumb changes weapon, by a tap or a slide, while the other walks', async ({ app, fingers }) => {
    await openArmed(app);
    await fingers.down(1, STICK);
    await fingers.move({ 1: { x: STICK.x, y: STICK.y - 25 } });
    const button = await middleOf(app.button('Change weapon'));
    await fingers.tap(button);
    await player(app, 'weapon').toBe('scatter');
    await fingers.down(2, button);
    await fingers.move({ 2: { x: button.x + 80, y: button.y } });
    await fingers.up(2);
    await player(app, 'weapon').toBe('charge');
    await control(app, 'forward').toBeGreaterThan(0);
    await player(app, 'x').toBeGreaterThan(2);
    await player(app, 'angle').toBe(0);
  });
});

test.describe('at a desk', () => {
  test.use({ viewport: SIDEWAYS, isMobile: false, hasTouch: false });

  test('keys, the wheel and a gamepad change weapon', async ({ app, page }) => {
    await page.addInitScript(() => {
      window.pad = { id: 'pad', index: 0, mapping: 'standard', axes: [], buttons: [] };
      navigator.getGamepads = () => [window.pad];
    });
    await openArmed(app);
    await page.keyboard.press('q');
    await player(app, 'weapon').toBe('scatter');
    await page.keyboard.press('4');
    await player(app, 'weapon').toBe('charge');
    await page.mouse.wheel(0, -100);
    await player(app, 'weapon').toBe('arc');
    await page.evaluate(() => Object.assign(window.pad.buttons, { 4: { pressed: true } }));
    await player(app, 'weapon').toBe('scatter');
  });
});
