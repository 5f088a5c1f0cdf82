import { expect } from '@playwright/test';
import type { App } from './app.ts';

export interface Look {
  width: number;
  height: number;
  language?: string;
  dark?: boolean;
  text?: string;
}

export const USUAL: Look = { width: 390, height: 844 };

/** As another tab would, so that the screen on show stays. */
async function chooseLanguage(language: string) {
  const opening = indexedDB.open('diskbox');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction('records', 'readwrite');
  const records = transaction.objectStore('records');
  const reading = records.get('preferences');
  reading.onsuccess = () => records.put({ version: 1, data: { ...reading.result?.data, language } }, 'preferences');
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
  const tabs = new BroadcastChannel('diskbox');
  tabs.postMessage('preferences');
  tabs.close();
}

/** Two frames: one for the observers of size, and one for what they change. */
export async function settle() {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
}

/** A turn pauses a game against the clock. This plays on, so that it is still the play screen that is looked at. */
export async function resize({ page }: App, size: { width: number; height: number }) {
  const menu = page.locator('.panel_overlay .panel_tiles');
  const wasPaused = await menu.isVisible();
  await page.setViewportSize(size);
  await page.evaluate(settle);
  if (wasPaused || !(await menu.isVisible())) return;
  await page.locator('.panel_overlay .button.main').dispatchEvent('click');
  await menu.waitFor({ state: 'detached' });
}

/** Shows the screen that is open in another size, language, theme or size of text. */
export async function changeLook(app: App, { width, height, language = 'en', dark = false, text = '100%' }: Look) {
  const { page } = app;
  const html = page.locator('html');
  await resize(app, { width, height });
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
  await html.evaluate((root, size) => root.style.setProperty('font-size', size), text);
  if ((await html.getAttribute('lang')) !== language) await page.evaluate(chooseLanguage, language);
  await expect(html).toHaveAttribute('lang', language);
  await expect(html).toHaveAttribute('data-theme', dark ? 'dark' : 'light');
  await page.evaluate(settle);
}
