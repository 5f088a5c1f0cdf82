// Finds or installs a Chromium for the browser tests: PATH, then Playwright's download, then apt.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

const DOWNLOAD_LIMIT_MS = 300_000;

function succeeds(command, options) {
  return spawnSync(command, { stdio: 'inherit', shell: true, ...options }).status === 0;
}

function starts() {
  const path = findChromium();
  // On Windows, asking Chrome for its version opens a window instead.
  return path !== undefined && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);
}

function installByApt() {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  if (!succeeds(`${asRoot}apt-get --version`, { stdio: 'ignore' })) return;
  const install = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y`;
  // The headless shell makes the tests quicker, but not every distribution has it.
  succeeds(`${asRoot}apt-get update && ${install} chromium && ${install} chromium-headless-shell`);
}

if (!starts()) succeeds('npx playwright install --no-shell chromium', { timeout: DOWNLOAD_LIMIT_MS });
if (!starts()) installByApt();
if (!starts()) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one and put it on PATH, or name it in CHROME_PATH.',
  );
  process.exit(1);
}
