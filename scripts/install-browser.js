// Finds or installs a Chromium for the browser tests: PATH, then Playwright's download, then apt.
import { spawnSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';

const DOWNLOAD_LIMIT_MS = 300_000;

function succeeds(command, options) {
  return spawnSync(command, { stdio: 'inherit', shell: true, ...options }).status === 0;
}

/** Most tests take the headless shell, and a few need the whole browser. */
async function starts() {
  try {
    for (const whole of [false, true]) await (await chromium.launch(launchOptions({ whole }))).close();
    return true;
  } catch {
    return false;
  }
}

function installByApt() {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  if (!succeeds(`${asRoot}apt-get --version`, { stdio: 'ignore' })) return;
  const install = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y`;
  // The headless shell makes the tests quicker, but not every distribution has it.
  succeeds(`${asRoot}apt-get update && ${install} chromium && ${install} chromium-headless-shell`);
}

if (await starts()) process.exit(0);
succeeds('npx playwright install chromium', { timeout: DOWNLOAD_LIMIT_MS });
if (!(await starts())) installByApt();
if (!(await starts())) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one and put it on PATH, or name it in CHROME_PATH.',
  );
  process.exit(1);
}
