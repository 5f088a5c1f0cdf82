import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderOf } from './support.ts';

/** The real command, in a package of its own with a small app. */
function command(app: Record<string, string> = { 'dist/index.html': 'home' }) {
  const folder = folderOf({ ...app, 'package.json': '{ "type": "module", "version": "1.2.3" }' });
  cpSync('cli', join(folder, 'cli'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const entry = join(folder, 'cli/diskbox.js');
  return {
    run: (...args: string[]) => spawnSync(process.execPath, [entry, ...args], { encoding: 'utf8', timeout: 30_000 }),
    async start() {
      const child = spawn(process.execPath, [entry, '--port', '0']);
      onTestFinished(() => void child.kill());
      const [output] = await once(child.stdout, 'data');
      return new URL(String(output).match(/http:\S+/)[0]);
    },
  };
}

test('the command serves the app beside it, at the address that it prints', async () => {
  const url = await command().start();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe('home');
});

test('--help and --version need no built app', () => {
  const { run } = command({});
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('diskbox [--port N] [--host]') });
  expect(run('--version')).toMatchObject({ status: 0, stdout: '1.2.3\n' });
});

test('a bad flag gets one line and status 2', () => {
  expect(command().run('--prot')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'diskbox: Unknown option "--prot". See "diskbox --help".\n',
  });
});

test('a busy port gets one line and status 1', async () => {
  const { start, run } = command();
  const { port } = await start();
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `diskbox: Port ${port} is in use. Stop what is using it, or choose another with --port.\n`,
  });
});

test.each([
  ['missing', {}],
  ['half-built', { 'dist/icon.svg': '' }],
])('a %s app gets one line and status 1', (_, app) => {
  expect(command(app).run('--port', '0')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^diskbox: There is no built app in .*dist\. .*npm run build.*\n$/),
  });
});
