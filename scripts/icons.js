// Makes the PNG icons in public/ from icon.svg: node scripts/icons.js
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';

const PAPER = '#f3ecdd';
// A maskable icon may be cut to a circle 80% across, and iOS fills a transparent one with black.
const ICONS = [
  { file: 'icon-192.png', size: 192, share: 1, ground: 'transparent' },
  { file: 'icon-512.png', size: 512, share: 1, ground: 'transparent' },
  { file: 'icon-maskable.png', size: 512, share: 0.62, ground: PAPER },
  { file: 'apple-touch-icon.png', size: 180, share: 0.78, ground: PAPER },
];

const drawing = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions());
for (const { file, size, share, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`
    <body style="margin: 0; height: 100vh; display: grid; place-items: center; background: ${ground}">
      <div style="display: grid; width: ${share * 100}%">${drawing}</div>
    </body>`);
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
