import { daily } from '../../src/games/wolfclone/overtime/daily.ts';
import { offersOf } from '../../src/games/wolfclone/overtime/lift.ts';
import { descend } from '../../src/games/wolfclone/overtime/run.ts';
import { pinsInPage } from '../engines/pinned-floors.ts';
import { PINNED_FLOORS } from '../games/wolfclone/generator/pins.ts';
import { middleOf } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import { beforeLift, LIGHT_PICTURE, newRun } from './support/overtime.ts';
import { recordsOfGame } from './support/saves.ts';

const EARLIER_DAY = '2026-03-02';

async function walkIntoLift(app, fingers) {
  await app.button('Play').tap();
  const stick = await middleOf(app.page.locator('.stick_stick'));
  const useButton = await middleOf(app.button('Use'));
  await fingers.down(1, stick);
  await fingers.move({ 1: { x: stick.x, y: stick.y - 60 } });
  await expect(async () => {
    await fingers.tap(useButton);
    expect(await app.button('Use').count()).toBe(0);
  }).toPass({ intervals: [300] });
  await fingers.up(1);
}

test('a floor is finished by touch, the lift outlives a reload, and the run goes on', async ({
  app,
  page,
  fingers,
}) => {
  const state = beforeLift(newRun());
  state.world.player.ammo = 150;
  await app.storeGame('wolfclone', 'overtime', state, LIGHT_PICTURE);
  await app.open('#/wolfclone');
  await walkIntoLift(app, fingers);
  const lift = page.getByRole('region', { name: 'Floor 1 done' });
  await expect(lift.getByRole('radio')).toHaveCount(5);
  const shown = await lift.locator('label').allTextContents();

  await page.reload();
  await expect(lift.locator('label')).toHaveText(shown);
  const { perks, floors } = offersOf(await app.saved('wolfclone'));
  await lift.getByRole('radio').nth(2).tap();
  await lift.getByRole('radio').nth(4).tap();
  await app.button('Go down').tap();
  const below = {
    run: { floor: 2, perks: [perks[2]], isRisky: true },
    level: { ceiling: `${floors[1].style}-ceiling` },
  };
  await expect.poll(() => app.saved('wolfclone')).toMatchObject(below);

  await page.reload();
  await app.button('Play').tap();
  await expect(page.getByText('Floor 2')).toBeVisible();
  await expect.poll(async () => (await app.saved('wolfclone')).ticks).toBeGreaterThan(0);
  expect(await app.savedGames('wolfclone')).toMatchObject([{ state: below }]);
  expect((await app.saved('wolfclone')).world.player.ammo).toBeGreaterThanOrEqual(150);
});

test('an earlier day’s third lift ends it, enters the calendar and is shared in points', async ({
  app,
  page,
  fingers,
}) => {
  const state = newRun(daily(EARLIER_DAY));
  for (const isRisky of [false, true]) {
    state.phase = 'finished';
    descend(state, { kind: 'descend', perk: offersOf(state).perks[0], isRisky });
  }
  const { level } = beforeLift(state);
  // The siege is skipped: its gate is an ordinary door here.
  level.legend.R = level.legend.G;
  const origin = { kind: 'daily', day: EARLIER_DAY };
  await app.store({ ...recordsOfGame('wolfclone', state, { origin, version: 2 }), ...LIGHT_PICTURE });
  await page.addInitScript(() => {
    navigator.share = async ({ text, url }) => void Object.assign(window, { shared: `${text} ${url ?? ''}` });
  });
  await app.open(`#/wolfclone?daily=${EARLIER_DAY}`);
  await walkIntoLift(app, fingers);
  const points = await page.locator('.panel_finalScore').textContent();
  await app.button('Share result').tap();
  await expect
    .poll(() => page.evaluate('window.shared'))
    .toContain(`#/wolfclone?daily=${EARLIER_DAY}&beat=${points.replace(/\D/g, '')}`);

  await app.open(`#/daily?daily=${EARLIER_DAY}`);
  await expect(page.getByRole('listitem').filter({ hasText: 'WolfClone' })).toContainText(points);
});

test('seeds keep their floors in Chromium', async ({ page }) => {
  expect(await pinsInPage((script, code) => page.evaluate(script, code))).toEqual(PINNED_FLOORS);
});

test('Ways to play leads to Overtime, and a bad mode is refused by name', async ({ app, page }) => {
  await app.open('#/wolfclone?mode=holiday');
  await expect(page.getByRole('alert')).toContainText(/mode.*overtime/);
  await app.open('#/wolfclone?level=1');
  await app.button('Ways to play').tap();
  await page.getByRole('button', { name: /^Overtime/ }).tap();
  await page.getByText('Below the works').waitFor();
  await app.button('Play').tap();
  await expect(page.getByText('Floor 1')).toBeVisible();
});
