import { build } from 'vite';
import { serve } from '../../scripts/serve.js';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

const GESTURES = { x: 195, y: 110 };
const DRAG = { x: 100, y: 300 };
const STICK = { x: 90, y: 520 };

test.describe.configure({ mode: 'default' });

let server;
const heard = (page) => page.evaluate('heard');
const expectHeard = (page, expected) => expect.poll(() => heard(page)).toEqual(expected);

test.beforeAll(async () => {
  const outDir = test.info().outputPath('pad');
  await build({
    configFile: false,
    root: 'test/browser/touch-pad',
    base: './',
    logLevel: 'error',
    oxc: { jsx: { importSource: 'preact' } },
    build: { outDir },
  });
  server = await serve(outDir);
});
test.afterAll(() => server.stop());
test.beforeEach(async ({ page, app }) => {
  await page.goto(server.url);
  await app.button('Fire').waitFor();
});

test('a tap, also a smudged one', async ({ page, fingers }) => {
  await fingers.swipe(GESTURES, { x: 0, y: 0 });
  await expectHeard(page, ['tap']);
  await fingers.swipe({ x: 60, y: 60 }, { x: 11, y: 0 });
  await expectHeard(page, ['tap', 'tap']);
});

test('a long press, which is then no tap', async ({ page, fingers }) => {
  await fingers.down(1, GESTURES);
  await expectHeard(page, ['long press']);
  await fingers.up(1);
  await expectHeard(page, ['long press']);
});

test('a slow, careful tap counts where there is no long press', async ({ page, fingers }) => {
  await page.clock.install();
  await fingers.down(1, DRAG);
  await page.clock.runFor(900);
  await fingers.up(1);
  await expectHeard(page, ['dragged 0 0', 'plain tap']);
});

test('a swipe in each direction', async ({ page, fingers }) => {
  for (const by of [
    { x: -180, y: 5 },
    { x: 180, y: 5 },
    { x: 5, y: -105 },
    { x: 5, y: 180 },
  ])
    await fingers.swipe(GESTURES, by);
  await expectHeard(page, ['swipe left', 'swipe right', 'swipe up', 'swipe down']);
});

test('a pinch, in steps that multiply to the whole', async ({ page, fingers }) => {
  await fingers.pinch(GESTURES, 100, 300);
  const steps = (await heard(page)).filter((event) => event.startsWith('pinch'));
  const whole = steps.reduce((scale, step) => scale * Number(step.split(' ')[1]), 1);
  expect(whole).toBeGreaterThan(2.3);
  expect(whole).toBeLessThanOrEqual(3.01);
});

test('a drag is followed beyond its element, past a second finger', async ({ page, fingers }) => {
  await fingers.down(1, DRAG);
  await fingers.down(2, { x: 300, y: 300 });
  await fingers.move({ 1: { x: 140, y: 60 }, 2: { x: 280, y: 330 } });
  await fingers.up(2);
  await fingers.up(1);
  await expectHeard(page, ['dragged -20 30', 'dragged 40 -240']);
});

test('a tap straight after a flick still clicks', async ({ app, page, fingers }) => {
  const plain = await middleOf(app.button('Plain'));
  await fingers.swipe(DRAG, { x: 200, y: 100 });
  await fingers.tap(plain);
  await expectHeard(page, ['dragged 200 100', 'click']);
});

test('the stick floats to the thumb, while other fingers hold and press buttons', async ({ app, page, fingers }) => {
  await fingers.down(1, STICK);
  await fingers.move({ 1: { x: STICK.x + 60, y: STICK.y } }, 1);
  await fingers.down(2, app.button('Fire'));
  await fingers.tap(app.button('Use'));
  await fingers.up(2);
  await fingers.up(1);
  await expectHeard(page, ['right 1.0', 'fire 1.0', 'use', 'fire 0.0', 'right 0.0']);
});

test('a button acts once for a touch, a click and a key, and not for a finger that slides off', async ({
  app,
  page,
  fingers,
}) => {
  await app.button('Use').tap();
  await app.button('Use').click();
  await app.button('Use').press('Enter');
  await fingers.down(1, app.button('Use'));
  await fingers.move({ 1: { x: 300, y: 800 } });
  await fingers.up(1);
  await app.button('Fire').tap();
  await app.button('Fire').press('Enter');
  await expectHeard(page, ['use', 'use', 'use', 'fire 1.0', 'fire 0.0', 'fire 1.0', 'fire 0.0']);
});

for (const [fault, cause] of [
  ['a cancelled touch', ({ fingers }) => fingers.cancel()],
  ['a lost focus', ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['hiding', ({ app }) => app.setHidden(true)],
]) {
  test(`${fault} lets go of every finger`, async ({ app, page, fingers }) => {
    await fingers.down(1, STICK);
    await fingers.move({ 1: { x: STICK.x, y: STICK.y - 60 } }, 1);
    await fingers.down(2, app.button('Fire'));
    await fingers.down(3, DRAG);
    await cause({ app, page, fingers });
    await expect
      .poll(async () => (await heard(page)).toSorted())
      .toEqual(['dropped 0 0', 'fire 0.0', 'fire 1.0', 'up 0.0', 'up 1.0']);
  });
}

test('keys and a gamepad come in by the same door', async ({ page }) => {
  await page.keyboard.down('Space');
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ mapping: 'standard', buttons: [{ pressed: true }], axes: [-0.66, 0] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.keyboard.up('Space');
  await expectHeard(page, ['fire 1.0', 'left 0.5']);
  await page.evaluate(() => {
    navigator.getGamepads = () => [null];
  });
  await expectHeard(page, ['fire 1.0', 'left 0.5', 'fire 0.0', 'left 0.0']);
});
