import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { launchOptions } from '../../scripts/chromium.js';

const PAGE = 'http://localhost/';
// An isolated page gets a clock that resolves 5 microseconds rather than 100.
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

async function bundle(module: URL): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: fileURLToPath(module), formats: ['iife'], name: 'probe' } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Bundles a module, runs its exported `probe()` in an empty Chromium page, and returns the result. */
export async function inChromium<Result>(module: URL, flags: string[] = []): Promise<Result> {
  const code = await bundle(module);
  const options = launchOptions();
  const browser = await chromium.launch({ ...options, args: [...options.args, ...flags] });
  try {
    const page = await browser.newPage();
    await page.route(PAGE, (route) => route.fulfill({ contentType: 'text/html', headers: ISOLATED, body: '' }));
    await page.goto(PAGE);
    await page.addScriptTag({ content: code });
    return await page.evaluate('probe.probe()');
  } finally {
    await browser.close();
  }
}
