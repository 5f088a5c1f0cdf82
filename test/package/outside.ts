import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

/** `npm run` puts this checkout's tools on PATH, where they would hide a package's failure to bring its own. */
const PATH = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
/** A git hook's variables would turn git back to this checkout. */
const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT_|npm_(package|lifecycle)_)/.test(name));
const env = {
  ...Object.fromEntries(inherited),
  PATH: PATH.join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

export function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: 240_000 });
}

/** Starts a server, and waits for the address that it prints. */
export async function start(cwd: string, program: string, ...args: string[]) {
  // In a group of its own, so that stopping npm also stops what npm started.
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  async function stop() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await closed;
  }
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/^Diskbox is at (\S+)/)?.[1];
    if (!url) continue;
    child.stdout.resume();
    return { url, stop };
  }
  throw new Error(`${program} ended without serving.`);
}

/** A temporary place outside the checkout, from which Node cannot find the checkout's packages. */
export class Outside {
  readonly #root = mkdtempSync(join(tmpdir(), 'diskbox-package-'));

  folder(name: string): string {
    const folder = join(this.#root, name);
    mkdirSync(folder);
    return folder;
  }

  /** What a clone would hold if the working tree were committed now. */
  checkout(name: string): string {
    const folder = this.folder(name);
    const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
    for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
    return folder;
  }

  repository(name: string): string {
    const folder = this.checkout(name);
    const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgSign=false'];
    run(folder, 'git', 'init');
    run(folder, 'git', 'add', '--all');
    run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'The working tree');
    return folder;
  }

  remove(): void {
    rmSync(this.#root, { recursive: true });
  }
}
