import { startLevel } from '../../src/games/wolfclone/rules/start.ts';
import { draw } from '../games/wolfclone/stage.ts';
import { expect, test } from './support/fixtures.ts';
import { OPTIONS } from './support/wolfclone.ts';

const FOUR_DISKS = { version: 1, data: { finished: [1], disks: ['1-1', '1-2', '1-3', '2-2'] } };

test('a fifth golden disk opens the first bonus level, and stars and disks outlast a reload', async ({ app, page }) => {
  const level = draw(['###', '#@X', '###'], { par: 60, things: [{ kind: 'treasure', x: 1, y: 1 }] });
  await app.storeGame('wolfclone', 'campaign', startLevel({ level, difficulty: 'normal', chapter: 2 }), {
    [OPTIONS]: { version: 1, data: { picture: 'amiga' } },
    'progress/wolfclone': FOUR_DISKS,
  });
  await app.open('#/wolfclone');
  await app.button('Play').tap();
  await expect(page.getByText('A golden disk!')).toBeVisible();
  await app.button('Use').tap();
  const tally = page.getByRole('region', { name: 'Level complete' });
  await expect(tally).toContainText('All three stars!');
  await expect(tally).toContainText('You have 5 of the 20 golden disks. One bonus level is open.');
  await expect.poll(async () => Object.keys(await app.records())).toContain('stars/wolfclone');

  await page.reload();
  await app.button('Ways to play').tap();
  const row = (name: RegExp) => page.getByRole('dialog').getByRole('button', { name });
  await expect(row(/^2\. /)).toHaveAccessibleName(/Best time 0:\d\d, Disks 2\/3, 3 of 3 stars/);
  await page.getByText('Bonus levels').tap();
  await expect(row(/^8\. .*Opens with 10 golden disks/)).toBeDisabled();
  await row(/^7\. The archive/).tap();
  await expect(page.getByRole('region', { name: 'The archive' })).toContainText('The power is out');
});
