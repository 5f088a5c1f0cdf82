import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { App } from '../browser/support/app.ts';
import { GAMES } from '../browser/support/games.ts';
import { Outside, run, start } from './outside.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const installsFrom = { 'npm pack': '', 'a git URL': '' };
let outside: Outside;

test.beforeAll(() => {
  outside = new Outside();
  const checkout = outside.checkout('packed');
  run(checkout, 'npm', 'pack');
  installsFrom['npm pack'] = join(checkout, `diskbox-${version}.tgz`);
  installsFrom['a git URL'] = `git+${pathToFileURL(outside.repository('repository'))}`;
});

test.afterAll(() => outside.remove());

function projectWith(name: string, ...install: string[]): string {
  const project = outside.folder(name);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', ...install);
  return project;
}

/** Makes a move in one game, then opens another with the server stopped. */
async function expectPlayable(page: Page, server: Awaited<ReturnType<typeof start>>) {
  const app = new App(page, server.url);
  const { link, button, hasMoved } = GAMES.antimatter;
  try {
    await app.open(link);
    await app.expectDrawn();
    await app.button(button).tap();
    await expect.poll(() => app.saved('antimatter').then((state) => state && hasMoved(state))).toBe(true);
    await app.open();
    await expect(page.getByText('Ready to play offline')).toBeVisible();
  } finally {
    await server.stop();
  }
  await app.open(GAMES.invaders.link);
  await app.expectDrawn();
}

const listed = (folder: string) => readdirSync(folder).filter((name) => !name.startsWith('.'));

for (const source of Object.keys(installsFrom)) {
  test(`installed in a project from ${source}, it is light and it plays`, async ({ page }) => {
    const project = projectWith(`project from ${source}`, installsFrom[source]);
    const installed = join(project, 'node_modules/diskbox');
    expect(listed(join(project, 'node_modules'))).toEqual(['diskbox', 'mrmime', 'uqr']);
    expect(listed(installed)).toEqual(['LICENSE', 'README.md', 'cli', 'dist', 'package.json']);
    expect(readFileSync(join(installed, 'dist/notices.txt'), 'utf8')).toMatch(/^preact \d/m);
    await expectPlayable(page, await start(project, 'node_modules/.bin/diskbox', '--port', '0'));
  });

  test(`installed globally from ${source}, it plays`, async ({ page }) => {
    const prefix = outside.folder(`global from ${source}`);
    // Without this flag npm links to its temporary clone, and then deletes that.
    const flags = source === 'a git URL' ? ['--install-links'] : [];
    run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...flags, installsFrom[source]);
    expect(run(prefix, 'bin/diskbox', '--version')).toBe(`${version}\n`);
    await expectPlayable(page, await start(prefix, 'bin/diskbox', '--port=0'));
  });
}

test('installed from a git URL with scripts off, it says that it was not built', () => {
  const project = projectWith('unbuilt', '--ignore-scripts', installsFrom['a git URL']);
  expect(() => run(project, 'node_modules/.bin/diskbox', '--port', '0')).toThrow(/There is no built app/);
});

test('npm start in a fresh checkout installs, builds and plays', async ({ page }) => {
  await expectPlayable(page, await start(outside.checkout('fresh'), 'npm', 'start', '--', '--port', '0'));
});
