import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './programs.js';

/** The same engine without a window's trappings. It starts in half the time. */
const SHELL = 'chromium-headless-shell';
const WHOLE = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: 'en-GB',
};

/** The browser in CHROME_PATH, else one on PATH, else the one that Playwright has downloaded. */
export function findChromium({ whole = false } = {}) {
  const programs = whole ? [...WHOLE, SHELL] : [SHELL, ...WHOLE];
  const candidates = [process.env.CHROME_PATH, findProgram(...programs), chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

export function launchOptions(wishes) {
  return { executablePath: findChromium(wishes), args: QUIET };
}
