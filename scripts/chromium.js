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

/** The browser in CHROME_PATH, else one on PATH, else Playwright's own download. */
export function launchOptions({ whole = false } = {}) {
  const executablePath = process.env.CHROME_PATH ?? findProgram(...(whole ? WHOLE : [SHELL, ...WHOLE]));
  if (executablePath) return { executablePath, args: QUIET };
  return { channel: whole ? 'chromium' : undefined, args: QUIET };
}
