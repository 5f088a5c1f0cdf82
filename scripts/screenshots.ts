// Plays the built app to make the install screenshots and the README's picture: npx tsx scripts/screenshots.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPhone } from '../bench/support/on-phone.ts';
import type { App } from '../test/browser/support/app.ts';
import { longUseRecords } from '../test/support/long-use.ts';

const ANIMATIONS_END_MS = 1500;
const BOSS_ARRIVES_MS = 7500;

async function tapAll(app: App, names: string[]): Promise<void> {
  for (const name of names) await app.button(name).tap();
  await sleep(ANIMATIONS_END_MS);
}

const squares = (places: string): string[] => places.split(' ').map(([row, column]) => `Row ${row}, column ${column}`);

const SCENES: Record<string, (app: App) => Promise<void>> = {
  async home(app) {
    await app.open();
    await app.page.getByText('Ready to play offline').waitFor();
  },
  async daily(app) {
    await app.store(longUseRecords());
    await app.open('#/daily');
    await app.button('Share the result in WBrain').waitFor();
  },
  async invaders(app) {
    await app.open('#/invaders?mode=week&seed=picture&wave=8');
    await app.button('Play').tap();
    await app.page.keyboard.down('Space');
    await sleep(BOSS_ARRIVES_MS);
  },
  async antimatter(app) {
    await app.open('#/antimatter?size=8&layout=1.3-4.5-6.1-5.6');
    await tapAll(app, ['Top 1', 'Top 4', 'Left 4', 'Right 3', 'Bottom 7', 'Left 8', 'Top 8', ...squares('42 65')]);
  },
  async wbrain(app) {
    await app.open('#/wbrain?rows=5&cols=5&level=0&goal=1343232241411131414233242');
    await tapAll(app, squares('31 21 13 14 54 51 33 52 24 23 55 12 44'));
  },
  async atomino(app) {
    await app.open('#/atomino?mode=zen&deal=43232132423123');
    await tapAll(app, squares('44 45 35 34 43 54 55 56 33 23 65'));
  },
  async wolfclone(app) {
    await app.open('#/wolfclone?level=1');
    await tapAll(app, ['Play']);
  },
};

/** Runs in the page. */
async function toWebp(png: string): Promise<string> {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  return canvas.toDataURL('image/webp', 0.82).replace(/.*,/, '');
}

async function capture({ page }: App): Promise<Buffer> {
  const png = await page.screenshot();
  return Buffer.from(await page.evaluate(toWebp, png.toString('base64')), 'base64');
}

const shots: Record<string, Buffer> = {};
await onPhone(
  async (app) => {
    for (const [name, stage] of Object.entries(SCENES)) {
      await stage(app);
      shots[name] = await capture(app);
    }
  },
  { serviceWorkers: 'allow' },
);

const desktop = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, isMobile: false };
await onPhone(
  async (app) => {
    const { daily, ...homeAndGames } = shots;
    const pictures = Object.values(homeAndGames).map(
      (shot) => `<img width="260" style="border-radius: 18px" src="data:image/webp;base64,${shot.toString('base64')}">`,
    );
    await SCENES.home(app);
    shots.wide = await capture(app);
    await app.page.goto('about:blank');
    await app.page.setViewportSize({ width: 1658, height: 591 });
    await app.page.setContent(
      `<body style="display: flex; gap: 14px; margin: 14px; background: #d6cab1">${pictures.join('')}`,
    );
    writeFileSync('docs/pictures/diskbox.webp', await capture(app));
  },
  { ...desktop, serviceWorkers: 'allow' },
);

mkdirSync('public/screenshots', { recursive: true });
for (const [name, shot] of Object.entries(shots)) writeFileSync(`public/screenshots/${name}.webp`, shot);
// The channel between tabs, which storage opens on import, would keep Node running.
process.exit();
