import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'diskbox-'));

const read = (file: string) => readFileSync(file, 'utf8');
const words = (text: string) => text.trim().replace(/\s+/g, ' ');

/** By the source maps of the pages, the workers and the service worker, which the notices are not made from. */
function bundledLibraries(): string[] {
  const maps = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.map'));
  const sources = maps.flatMap((map) => JSON.parse(read(`${folder}/${map}`)).sources);
  return [...new Set(sources.flatMap((source) => source.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []))];
}

beforeAll(() => {
  const env = { ...process.env, NODE_ENV: 'production' };
  execSync(`npx vite build --logLevel error --sourcemap --outDir "${folder}"`, { env });
  return () => rmSync(folder, { recursive: true });
}, 120_000);

test('every bundled library has its own licence in the notices', () => {
  const libraries = bundledLibraries();
  expect(libraries).toEqual(expect.arrayContaining(['preact', 'valibot', 'workbox-routing']));

  const notices = read(`${folder}/notices.txt`).split(/^=+$/m).map(words);
  // The bundlers' helpers have no source to map.
  for (const name of [...libraries, 'vite', 'rolldown']) {
    const home = `node_modules/${name}`;
    const { version } = JSON.parse(read(`${home}/package.json`));
    const file = readdirSync(home).find((one) => /^licen[cs]e/i.test(one));
    const [licence] = read(`${home}/${file}`).split('# Licenses of bundled dependencies');
    const notice = notices.find((one) => one.includes(`${name} ${version}`)) ?? '';
    expect(notice, name).toContain(words(licence));
  }
});

test('the Apache licence, to which a library only points, is given in full', () => {
  expect(read(`${folder}/notices.txt`)).toMatch(
    /Version 2\.0, January 2004.*4\. Redistribution.*END OF TERMS AND CONDITIONS\n$/s,
  );
});
