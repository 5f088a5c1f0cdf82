import { expect, test } from './support/fixtures.ts';
import { openQuietGame } from './support/invaders.ts';
import { settle } from './support/looks.ts';

test.use({ viewport: { width: 1024, height: 700 }, isMobile: false, hasTouch: false });

const focused = (page) => page.locator(':focus');

test('a key is changed by keyboard alone, kept, listed in the help, and plays', async ({ app, page }) => {
  await openQuietGame(app);
  await app.button('Options').press('Enter');
  await page.getByText('Keys', { exact: true }).press('Enter');
  const left = page.getByRole('dialog').getByRole('button', { name: /^Move left/ });
  await left.press('Enter');
  await page.keyboard.press('Escape');
  await expect(left).toHaveText('Move left ←A');
  await left.press('Enter');
  await page.keyboard.press('Control');
  await expect(page.getByText('That key has a job already')).toBeVisible();
  await page.keyboard.press('p');
  await expect(page.getByText('Move left has a new key, taken from Pause.')).toBeVisible();
  await expect.poll(async () => (await app.records()).preferences?.data.keys.invaders.left).toEqual(['KeyP']);

  await page.reload();
  await app.button('Help').press('Enter');
  await expect(page.locator('.help_keyList div', { hasText: 'Move left' })).toHaveText('PMove left');
  await page.keyboard.press('Escape');
  await app.button('Play').press('Enter');
  await page.keyboard.down('p');
  await expect.poll(async () => (await app.saved('invaders'))?.base.x).toBeLessThan(100);
  await page.keyboard.up('p');
  await page.keyboard.press('a');
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
});

test('on an AZERTY keyboard the keys steer by their place', async ({ app, page, context }) => {
  await openQuietGame(app);
  await app.button('Play').press('Enter');
  await app.button('Pause').waitFor();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
  await expect.poll(async () => (await app.saved('invaders'))?.base.x).toBeLessThan(100);
});

test('the focus returns from each dialog, and from the menu to the board', async ({ app, page }) => {
  await app.open('#/antimatter?size=8&layout=1.3-4.5-6.0');
  await app.button('Top 3').focus();
  await page.keyboard.press('Escape');
  for (const sheet of ['Options', 'Help', 'Scores', 'Settings']) {
    await app.button(sheet).press('Enter');
    await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await expect(focused(page)).toHaveText(sheet);
  }
  await page.keyboard.press('Escape');
  await expect(app.button('Top 3')).toBeFocused();

  await app.open('#/settings');
  await app.button('Erase all data').press('Enter');
  await app.button('Cancel').press('Enter');
  await expect(app.button('Erase all data')).toBeFocused();
});

for (const way of ['request', 'button']) {
  test(`a sheet opened in the frame after another is closed by ${way} stays open`, async ({ app, page }) => {
    await app.open('#/antimatter?size=8&layout=1.3-4.5-6.0');
    await app.button('Top 3').focus();
    await page.keyboard.press('Escape');
    const help = await app.button('Help').elementHandle();
    await app.button('Options').press('Enter');
    await page.getByRole('dialog').evaluate(
      async (dialog, { way, help }) => {
        // Escape and Android's Back make such a request.
        if (way === 'request') dialog.requestClose();
        else dialog.querySelector('header button').click();
        await Promise.resolve();
        help.click();
      },
      { way, help },
    );
    await page.evaluate(settle);
    await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible();
  });
}

test('every stop of the Tab key shows a ring', { tag: '@sweep' }, async ({ app, page }) => {
  const ready = {
    '': 'a.home_floppy',
    daily: '.daily_calendar',
    settings: '.page_buttonRow',
    'antimatter?seed=a': '.board_board',
    'wbrain?seed=a': '.board_board',
    'atomino?mode=b': '.panel_panel',
    wolfclone: '.wolfclone-card_card',
    'wolfclone/editor': '.wolfclone-editor_editor',
  };
  for (const [route, part] of Object.entries(ready)) {
    await app.open(`#/${route}`);
    await page.locator(part).first().waitFor();
    const stops = new Map();
    for (let presses = 0; presses < 16; presses++) {
      await page.keyboard.press('Tab');
      const [stop, ring] = await page.evaluate(() => {
        const element = document.activeElement;
        return element === document.body
          ? []
          : [element.outerHTML.slice(0, 120), getComputedStyle(element).outlineStyle];
      });
      if (stop) stops.set(stop, ring);
    }
    expect(stops.size, route).toBeGreaterThan(3);
    expect(
      [...stops].filter(([, ring]) => ring === 'none'),
      route,
    ).toEqual([]);
  }
});
