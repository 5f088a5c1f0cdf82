import type { Page } from '@playwright/test';
import { below, happens, pick, seededChance } from '../../src/lib/chance.ts';
import { SCENES } from '../browser/screens/index.ts';
import { enter } from '../browser/screens/steps.ts';
import { findClipped } from '../browser/support/clipping.ts';
import { expect, test } from '../browser/support/fixtures.ts';
import { changeLook, settle, USUAL } from '../browser/support/looks.ts';
import { examineReach } from '../browser/support/reach.ts';

/** For a wider search, such as `SIZES=200`. */
const SEEDED_SIZES = Number(process.env.SIZES ?? 6);
const SMALLEST = { width: 320, height: 350 };
const LARGEST_PX = 1366;
const TEXT_PX = [16, 16, 24, 32, 53];
/** A board's longer side, as a share of the screen's shorter one; and its shorter side. */
const USEFUL = { share: 0.45, breadth: 80 };

/** The corners of the range, and sizes at which something has gone wrong. */
const KNOWN = [
  { width: 320, height: 350, text: 53, hand: 'left', ribbon: true },
  { width: 360, height: 350, text: 16, hand: 'right', ribbon: false },
  { width: 390, height: 664, text: 53, hand: 'right', ribbon: true },
  { width: 568, height: 320, text: 32, hand: 'left', ribbon: false },
  { width: 768, height: 1024, text: 16, hand: 'left', ribbon: false },
  { width: 820, height: 1180, text: 16, hand: 'right', ribbon: true },
  { width: 1366, height: 1366, text: 53, hand: 'right', ribbon: false },
];

/** Small sizes are the likelier, as room is short there. One screen in three is nearly square. */
function seededScreens(seed: string) {
  const chance = seededChance(seed);
  const length = (least: number) => least + below(chance, 1 + below(chance, LARGEST_PX - least + 1));
  return Array.from({ length: SEEDED_SIZES }, () => {
    const width = length(SMALLEST.width);
    const nearlySquare = Math.min(LARGEST_PX, Math.max(SMALLEST.height, width - 40 + below(chance, 80)));
    return {
      width,
      height: happens(chance, 1 / 3) ? nearlySquare : length(SMALLEST.height),
      text: pick(chance, TEXT_PX),
      hand: pick(chance, ['left', 'right']),
      ribbon: happens(chance, 1 / 2),
    };
  });
}

/** Runs in the page. The class makes room for a challenge's ribbon, as a challenge does. */
function dress({ text, hand, ribbon }) {
  document.documentElement.style.fontSize = `${text}px`;
  document.documentElement.dataset.hand = hand;
  document.querySelector('.frame_frame > canvas')?.setAttribute('hidden', '');
  const frame = document.querySelector('.frame_frame > main');
  frame?.classList.toggle('frame_challenge', ribbon || frame.querySelector('.frame_ribbon') !== null);
}

/** Runs in the page. A game pauses when the phone turns, and its menu would then be all that is examined. */
function ignoreTurning() {
  screen.orientation.addEventListener = () => {};
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes('orientation') ? 'all' : query);
}

/** Runs in a worker. Without frames a game stands still, and draws nothing, which would take most of the time. */
function holdFrames(hold: boolean) {
  if (hold) {
    self.held = { request: requestAnimationFrame, callbacks: [] };
    self.requestAnimationFrame = (callback) => self.held.callbacks.push(callback);
  } else {
    self.requestAnimationFrame = self.held.request;
    for (const callback of self.held.callbacks) requestAnimationFrame(callback);
  }
}

async function faultsAt(page: Page, screen, field: string | null) {
  const { width, height, text, hand, ribbon } = screen;
  await page.evaluate(dress, screen);
  await page.setViewportSize({ width, height });
  await page.evaluate(settle);
  const clipped = await page.evaluate(findClipped);
  const { faults, share, breadth } = await page.evaluate(examineReach, field);
  if (field && (share < USEFUL.share || breadth < USEFUL.breadth)) {
    faults.push(`the board has ${share.toFixed(2)} of the screen, and is ${Math.round(breadth)} px across`);
  }
  const where = `${width} × ${height}, text ${text} px, ${hand} hand${ribbon ? ', ribbon' : ''}`;
  return [...faults, ...clipped].map((fault) => `${where}: ${fault}`);
}

for (const [game, scenes] of Object.entries(SCENES)) {
  test(`${game}: at any size every control can be pressed, and the board keeps its room`, async ({ app, page }) => {
    test.setTimeout(180_000 + SEEDED_SIZES * 10_000);
    await page.addInitScript(ignoreTurning);
    const faults = [];
    for (const [name, scene] of Object.entries(scenes)) {
      await enter(app, scene);
      const field = scene.field === undefined ? '.board_board > div' : scene.field;
      const [worker] = page.workers();
      await worker?.evaluate(holdFrames, true);
      // German has the longer words.
      await changeLook(app, { ...USUAL, language: 'de' });
      for (const screen of [...KNOWN, ...seededScreens(`${game} ${name}`)]) {
        faults.push(...(await faultsAt(page, screen, field)).map((fault) => `${name}, ${fault}`));
      }
      await page.evaluate(dress, { text: 16, hand: 'right', ribbon: false });
      await changeLook(app, USUAL);
      await expect(page.locator(scene.shows).first(), `${name} is still on show`).toBeAttached();
      await worker?.evaluate(holdFrames, false);
    }
    expect(faults).toEqual([]);
  });
}
