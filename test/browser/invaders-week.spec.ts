import { weekAt } from '../games/invaders/stage.ts';
import { expect, test } from './support/fixtures.ts';
import { afterBoss, bossAtItsLast, doomed, openQuietGame, openWeek, play } from './support/invaders.ts';

const saved = (app) => expect.poll(() => app.saved('invaders'));

test('a day ends with a choice of upgrade, by touch, and a reload loses neither', async ({ app, page, fingers }) => {
  await openWeek(app, bossAtItsLast(4));
  await play(app);
  await expect(page.getByRole('heading', { name: 'Monday is done!' })).toBeVisible({ timeout: 15_000 });
  await expect(page.getByText('Third star: make a chain of 30')).toBeVisible();
  await expect(app.button('Confirm')).toBeDisabled();
  const offered = await page.getByRole('group').innerText();
  await saved(app).toMatchObject({ phase: 'choosing' });

  await page.reload();
  await expect(page.getByRole('group')).toHaveText(offered, { useInnerText: true });
  const { offer } = await app.saved('invaders');
  await fingers.tap(page.getByRole('radio').nth(1));
  await fingers.tap(app.button('Confirm'));
  await expect(app.readout('Wave')).toHaveText('5');
  await saved(app).toMatchObject({ level: 5, upgrades: [offer[1]] });

  await page.reload();
  await expect(app.readout('Wave')).toHaveText('5');
  await app.button('Ways to play').tap();
  await expect(page.getByRole('button', { name: /^Monday.*2 of 3 stars/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Wednesday/ })).toBeDisabled();
  await page.getByRole('button', { name: /^Tuesday/ }).tap();
  await expect(page.getByText('Practice: Tuesday, wave 1/4')).toBeVisible();
  // Its shadow goes with it.
  await expect(page.locator('.invaders-screen_banner')).toHaveCSS('background-image', 'none');
});

test('keys answer too, and a fire key that is still being hit answers nothing', async ({ app, page }) => {
  await openWeek(app, afterBoss(20));
  await expect(page.getByRole('heading', { name: 'It’s the weekend!' })).toBeFocused();
  for (const key of ['Space', 'Space', 'Tab', 'Space', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Friday is done!' })).toBeFocused();
  for (const key of ['Tab', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Week 2, Monday, wave 1/4')).toBeVisible();
});

test('clocking off enters the week’s own table, and the card tells the story', async ({ app, page }) => {
  const tally = { hits: 74, misses: 25, chain: 0, bestChain: 41, motherships: 7 };
  await openWeek(app, afterBoss(20, { tally, upgrades: ['magnet'] }));
  await page.getByRole('radio', { name: /Clock off/ }).tap();
  await app.button('Confirm').tap();
  await expect(page.getByRole('table', { name: 'Working week' })).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['75%', '41', '7']);
  await expect(page.getByRole('list', { name: 'Your upgrades' })).toHaveText('Magnet');
});

test('a day practised alone ends with its stars, and leads to the next', async ({ app, page }) => {
  await openWeek(app, afterBoss(4, { practice: { wave: 1, isOneDay: true } }));
  await expect(page.getByText('Practice: Monday', { exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await app.button('Next day').tap();
  await expect(app.readout('Wave')).toHaveText('5');
});

test('a drag on the drawer moves without firing, and fires once it leaves it', async ({ app, page, fingers }) => {
  await openWeek(app, { ...weekAt(1), safeTicks: 100_000 });
  await play(app);
  await fingers.down(1, page.getByText('Move without firing').first());
  await fingers.move({ 1: { x: 195 + 65, y: 815 } });
  await saved(app).toMatchObject({ base: { x: expect.closeTo(160, 0) }, shots: [], tally: { hits: 0, misses: 0 } });
  await fingers.move({ 1: { x: 260, y: 700 } });
  await saved(app).toMatchObject({ controls: { firing: true } });
  await fingers.move({ 1: { x: 260, y: 815 } });
  await saved(app).toMatchObject({ controls: { firing: false } });
});

test('Classic tells its story too, and once chosen is what the disk opens with', async ({ app, page }) => {
  await openQuietGame(app, { change: doomed(50) });
  await app.button('Play').tap();
  await expect(page.getByRole('term')).toHaveText(['Accuracy', 'Best chain', 'Motherships'], { timeout: 15_000 });
  await app.button('Play again').tap();
  await expect.poll(async () => (await app.records())['options/invaders'].data.mode).toBe('main');
  await app.open('#/invaders');
  await expect(app.readout('Level')).toHaveText('1');
});

test('a link names its mode and wave, and a bad one is refused by name', async ({ app, page }) => {
  await app.open('#/invaders?mode=week&seed=abc&wave=12');
  await expect(app.readout('Wave')).toHaveText('12');
  await expect(page.getByText('Practice: Working week')).toBeVisible();
  for (const [query, name] of [
    ['mode=month', '“mode”'],
    ['mode=week&wave=21', '“wave”'],
  ]) {
    await app.open(`#/invaders?${query}`);
    await expect(page.getByRole('alert')).toContainText(name);
  }
});

test('the corner buttons follow the palette', async ({ app }) => {
  await openQuietGame(app, { options: { palette: 'mono' } });
  await expect(app.button('All games')).toHaveCSS('color', 'rgb(255, 255, 255)');
});
