import { expect, test } from './support/fixtures.ts';
import { doomed, openQuietGame, play } from './support/invaders.ts';

const LEFT_WALL = 14.5;
const RIGHT_WALL = 225.5;
const saved = (app) => expect.poll(() => app.saved('invaders'));

test('a newcomer is playing with one thumb two taps from home', async ({ app, page, fingers }) => {
  await app.open();
  await page.getByRole('link', { name: /Desk Invaders/ }).tap();
  await app.expectDrawn();
  await app.button('Play').tap();
  await expect(page.getByText('Drag anywhere')).toBeVisible();
  await fingers.down(1, { x: 150, y: 760 });
  await fingers.move({ 1: { x: 210, y: 760 } });
  await expect(app.readout('Score')).not.toHaveText('0');
  await expect(page.getByText('Drag anywhere')).toBeHidden();

  await fingers.tap(app.button('All games'));
  await expect(page.getByRole('link', { name: /Desk Invaders.*Continue/ })).toBeVisible();
});

test('a drag anywhere moves the base by the same distance, and fires while it lasts', async ({ app, fingers }) => {
  await openQuietGame(app);
  await play(app);
  await fingers.down(1, { x: 300, y: 400 });
  await fingers.move({ 1: { x: 300 - 130, y: 420 } });
  await saved(app).toMatchObject({ base: { x: expect.closeTo(120 - 80, 1) }, controls: { firing: true } });
  await fingers.up(1);
  await saved(app).toMatchObject({ controls: { firing: false } });
});

test('stick and fire work together, and a cancelled touch lets go of both', async ({ app, page, fingers }) => {
  await openQuietGame(app, { options: { scheme: 'stick' } });
  await play(app);
  await fingers.down(1, app.button('Fire'));
  await expect(app.readout('Score')).not.toHaveText('0');
  await fingers.down(2, page.locator('.stick_stick'));
  await fingers.move({ 2: { x: 30, y: 740 } });
  await saved(app).toMatchObject({ base: { x: LEFT_WALL }, controls: { firing: true, steer: expect.closeTo(-1, 1) } });
  await fingers.cancel();
  await saved(app).toMatchObject({ controls: { firing: false, steer: 0 } });
});

test('the buttons steer, and change sides for the left hand', async ({ app, fingers }) => {
  const records = { preferences: { version: 1, data: { leftHanded: true } } };
  await openQuietGame(app, { options: { scheme: 'buttons' }, records });
  await play(app);
  const [fire, left] = await Promise.all([app.button('Fire').boundingBox(), app.button('Move left').boundingBox()]);
  expect(fire.x).toBeLessThan(left.x);
  await fingers.down(1, app.button('Move right'));
  await saved(app).toMatchObject({ base: { x: RIGHT_WALL }, score: 0 });
});

test('keys and the mouse play too', async ({ app, page }) => {
  await openQuietGame(app);
  await page.keyboard.press('Enter');
  await app.button('Pause').waitFor();
  await page.keyboard.down('Space');
  await expect(app.readout('Score')).not.toHaveText('0');
  await page.keyboard.up('Space');
  await page.keyboard.down('ArrowRight');
  await saved(app).toMatchObject({ base: { x: RIGHT_WALL } });
  await page.keyboard.up('ArrowRight');
  await page.mouse.move(130, 500);
  await saved(app).toMatchObject({ base: { x: expect.closeTo(80, 1) } });
  await page.keyboard.press('Escape');
  await expect(app.button('Play')).toBeFocused();
});

test('rotating in mid-game pauses, and changes the layout and not the game', async ({ app, page, fingers }) => {
  await openQuietGame(app, { options: { scheme: 'stick' }, change: { score: 730 } });
  await play(app);
  const { rack, base } = await app.saved('invaders');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => page.locator('canvas').evaluate((canvas) => canvas.width)).toBe(844);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await play(app);
  const [stick, stage, fire] = await Promise.all(
    [page.locator('.stick_stick'), page.locator('.layout_stage'), app.button('Fire')].map((one) => one.boundingBox()),
  );
  expect(stick.x + stick.width).toBeLessThanOrEqual(stage.x);
  expect(fire.x).toBeGreaterThanOrEqual(stage.x + stage.width);
  expect(await app.saved('invaders')).toMatchObject({ score: 730, base, rack: { strengths: rack.strengths } });
  await fingers.tap(app.button('Fire'));
  await expect(app.readout('Score')).toHaveText('740');
  await app.expectDrawn();
});

test('a game over enters a name in the table, as plain text', async ({ app, page }) => {
  await openQuietGame(app, { change: doomed(1230) });
  await app.button('Play').tap();
  await page.getByLabel('Your name').fill('<b>Zoë</b> ');
  const row = page.getByRole('row', { name: /<b>Zoë<\/b>.*no bunkers.*1,230/ });
  await expect(row).toBeVisible();
  await app.expectAccessible();

  await app.button('Play again').tap();
  await expect(app.readout('Score')).toHaveText('0');
  await app.open('#/scores/invaders');
  await expect(row).toBeVisible();
  await app.button('All games').tap();
  await expect(page.getByRole('link', { name: /Best 1,230/ })).toBeVisible();
});

test('the three palettes show colours, greys, and black and white alone', async ({ app, page }) => {
  const tones = () =>
    page.locator('canvas').evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const pixels = [...new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer))];
      return { grey: pixels.every((pixel) => (pixel & 0xff) === ((pixel >> 16) & 0xff)), two: pixels.length === 2 };
    });
  await app.open('#/invaders');
  await app.button('Options').tap();
  for (const [name, expected] of [
    ['Black and white', { grey: true, two: true }],
    ['Greys', { grey: true, two: false }],
    ['Colour', { grey: false, two: false }],
  ]) {
    await page.getByLabel(name).tap();
    await expect.poll(tones).toEqual(expected);
  }
});

test('switching bunkers off clears a game that has not begun', async ({ app, page }) => {
  await app.open('#/invaders');
  await app.button('Options').tap();
  await page.getByRole('switch', { name: /Bunkers/ }).tap();
  await app.button('Close').tap();
  await expect(page.getByText('Working week, no bunkers')).toBeVisible();
  await play(app);
  await page.keyboard.press('ArrowLeft');
  await saved(app).toMatchObject({ bunkers: [] });
});
