import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import { play } from './support/invaders.ts';
import { control, HALL, open, player, SIDEWAYS, VIEW, world } from './support/wolfclone.ts';

const STICK = { x: 130, y: 300 };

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

  test('walks through a door, finishes the level, and remembers that after a reload', async ({
    app,
    page,
    fingers,
  }) => {
    await open(app, ['#######', '#@D.$.X', '#######']);
    await fingers.down(1, STICK);
    await fingers.move({ 1: { x: STICK.x, y: STICK.y - 60 } });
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
    await app.button('Ways to play').last().tap();
    await expect(page.getByRole('dialog').locator('button:disabled')).toHaveCount(7);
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
    await expect.poll(async () => (await app.saved('wolfclone')).comebacks).toBe(1);
  });
});

test('a link opens any level with no story, and a bad one names its parameter', async ({ app, page }) => {
  await app.open('#/wolfclone?level=6&difficulty=Hard');
  await app.expectDrawn();
  await play(app);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => app.saved('wolfclone')).toMatchObject({ chapter: 6, difficulty: 'hard', phase: 'playing' });
  await app.open('#/wolfclone?level=10');
  await expect(page.getByRole('alert')).toContainText('“level” must be a whole number from 1 to 9');
});

test('every room’s echo is made before Play, so that the first sound in it stalls nothing', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.echoes = 0;
    window.ConvolverNode = class extends ConvolverNode {
      constructor(context, options) {
        super(context, options);
        window.echoes++;
      }
    };
  });
  await app.open('#/wolfclone?level=1');
  await expect.poll(() => page.evaluate('echoes')).toBe(3);
  await app.setHidden(true);
  await app.setHidden(false);
  await expect.poll(() => page.evaluate('echoes')).toBe(6);
});
