import { below, between, type Chance, pick, seededChance } from '../../../src/lib/chance.ts';
import type { App } from './app.ts';
import { Fingers } from './fingers.ts';

const KEYS = [...'wasdumrnthp+-,.'].concat(
  'ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Tab Escape Shift'.split(' '),
);
const SCREENS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
];

interface Driver {
  app: App;
  fingers: Fingers;
  chance: Chance;
}

function anywhere({ app, chance }: Driver) {
  const { width, height } = app.page.viewportSize() ?? SCREENS[0];
  return { x: between(chance, 1, width - 1), y: between(chance, 1, height - 1) };
}

/** Any control that is on top, so that menus, options and dialogs get their share of touches. */
async function anyControl(driver: Driver) {
  const points = await driver.app.page.evaluate(() =>
    [...document.querySelectorAll('button, input, summary')].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      const isOnTop = control.contains(document.elementFromPoint(point.x, point.y));
      return isOnTop && !control.closest('[data-board], .frame_corner.frame_back') ? [point] : [];
    }),
  );
  const index = below(driver.chance, 1000);
  return points[index % points.length] ?? { x: 100, y: 200 };
}

const ACTIONS: [weight: number, action: (driver: Driver) => Promise<unknown>][] = [
  [10, (driver) => driver.fingers.tap(anywhere(driver))],
  [10, async (driver) => driver.fingers.tap(await anyControl(driver))],
  [6, ({ app, chance }) => app.page.keyboard.press(pick(chance, KEYS))],
  [
    2,
    (driver) =>
      driver.fingers.swipe(anywhere(driver), {
        x: between(driver.chance, -150, 150),
        y: between(driver.chance, -150, 150),
      }),
  ],
  [
    4,
    async (driver) => {
      const { fingers, chance } = driver;
      await fingers.down(1, anywhere(driver));
      await fingers.down(2, anywhere(driver));
      await fingers.move({ 1: anywhere(driver), 2: anywhere(driver) }, 2);
      await fingers.up(2);
      await (below(chance, 3) === 0 ? fingers.cancel() : fingers.up(1));
    },
  ],
  [1, ({ app, chance }) => app.page.setViewportSize(pick(chance, SCREENS))],
  [1, ({ app }) => app.setHidden(true).then(() => app.setHidden(false))],
  [1, ({ app }) => app.page.goBack()],
  [1, ({ app }) => app.page.reload()],
];

/** Touches, types, rotates, goes back and reloads at random. Returns what the app reported as going wrong. */
export async function monkey(app: App, route: string, seed: string, steps: number) {
  const { page } = app;
  const faults: string[] = [];
  const driver = { app, fingers: await Fingers.on(page), chance: seededChance(seed) };
  const actions = ACTIONS.flatMap(([weight, action]) => Array.from({ length: weight }, () => action));
  const place = route.replace(/\?.*/, '');
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

  await app.open();
  for (let step = 0; step < steps; step++) {
    if (!page.url().includes(place)) await page.goto(app.url + route);
    await page.getByRole('button').first().waitFor({ state: 'attached' });
    await pick(driver.chance, actions)(driver);
  }
  const setAside = Object.keys(await app.open().then(() => app.records())).filter((key) => key.startsWith('aside/'));
  return [...faults, ...setAside];
}
