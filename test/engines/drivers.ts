// The little that the tests need of Firefox and of WebKitGTK, neither of which Playwright can drive as installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/programs.js';

const WEBDRIVER_KEYS = { ArrowLeft: '\ue012' };

async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 500, height: 844 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    key: (name, down) => (down ? page.keyboard.down(name) : page.keyboard.up(name)),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit(driver) {
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', driver, `--port=${port}`], { detached: true, stdio: 'ignore' });

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }

  const stop = () => process.kill(-server.pid);
  const { sessionId, capabilities } = await expect(() => call('GET', '/status'))
    .toPass({ timeout: 30_000 })
    .then(() => call('POST', '/session', { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const post = (path, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  const act = (type, ...actions) => post('/actions', { actions: [{ type, id: type, actions }] });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    go: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    // As JSON, because WebDriver would turn a field that is undefined into null.
    async run(script, argument = null) {
      const asJson = `return Promise.resolve((${script})(arguments[0])).then(JSON.stringify)`;
      return JSON.parse(await post('/execute/sync', { script: asJson, args: [argument] }));
    },
    click: ({ x, y }) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    key: (name, down) => act('key', { type: down ? 'keyDown' : 'keyUp', value: WEBDRIVER_KEYS[name] }),
    close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
  };
}

export const ENGINES = [
  { name: 'Firefox', program: findProgram('firefox-esr', 'firefox'), launch: firefox },
  { name: 'WebKitGTK', program: findProgram('xvfb-run') && findProgram('WebKitWebDriver'), launch: webkit },
];
