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

interface Hands {
  app: App;
  fingers: Fingers;
  chance: Chance;
}

function anywhere({ app, chance }: Hands) {
  const { width, height } = app.page.viewportSize() ?? SCREENS[0];
  return { x: between(chance, 1, width - 1), y: between(chance, 1, height - 1) };
}

/** Any control that is on top, so that menus, options and dialogs get their share of touches. */
async function anyControl(hands: Hands) {
  const points = await hands.app.page.evaluate(() =>
    [...document.querySelectorAll('button, input, summary')].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      const isOnTop = control.contains(document.elementFromPoint(point.x, point.y));
      return isOnTop && !control.closest('[data-board], .corner.back') ? [point] : [];
    }),
  );
  const index = below(hands.chance, 1000);
  return points[index % points.length] ?? { x: 100, y: 200 };
}

const ANTICS: [weight: number, antic: (hands: Hands) => Promise<unknown>][] = [
  [10, (hands) => hands.fingers.tap(anywhere(hands))],
  [10, async (hands) => hands.fingers.tap(await anyControl(hands))],
  [6, ({ app, chance }) => app.page.keyboard.press(pick(chance, KEYS))],
  [
    2,
    (hands) =>
      hands.fingers.swipe(anywhere(hands), {
        x: between(hands.chance, -150, 150),
        y: between(hands.chance, -150, 150),
      }),
  ],
  [
    4,
    async (hands) => {
      const { fingers, chance } = hands;
      await fingers.down(1, anywhere(hands));
      await fingers.down(2, anywhere(hands));
      await fingers.move({ 1: anywhere(hands), 2: anywhere(hands) }, 2);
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
  const hands = { app, fingers: await Fingers.on(page), chance: seededChance(seed) };
  const antics = ANTICS.flatMap(([weight, antic]) => Array.from({ length: weight }, () => antic));
  const place = route.replace(/\?.*/, '');
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

  await app.open();
  for (let step = 0; step < steps; step++) {
    if (!page.url().includes(place)) await page.goto(app.url + route);
    await page.getByRole('button').first().waitFor({ state: 'attached' });
    await pick(hands.chance, antics)(hands);
  }
  const setAside = Object.keys(await app.open().then(() => app.records())).filter((key) => key.startsWith('aside/'));
  return [...faults, ...setAside];
}
