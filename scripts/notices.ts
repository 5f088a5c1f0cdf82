// Writes notices.txt: the licence of every library that has code in the built app.
// Vite's own `build.license` sees neither the service worker nor the helpers that the bundlers add.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The About page splits the file at this line, and takes the next as a heading. */
const RULE = '='.repeat(80);
const LICENCE_FILE = /^(licen[cs]e|copying|notice)\b/i;
/** Their helpers, for preloading and for CommonJS, are virtual modules. */
const BUNDLERS = ['vite', 'rolldown'];
/** Workbox builds the service worker from this package and its dependencies, after the notices must exist. */
const SERVICE_WORKER = 'node_modules/workbox-precaching';
/** Apache's terms must travel in full, but a library's file may only point to them. This file has them whole. */
const APACHE_TERMS = 'node_modules/typescript/LICENSE';
/** Vite's file goes on to list what its own program bundles, none of which reaches the app. */
const END_OF_VITE_CORE = '# Licenses of bundled dependencies';

interface Manifest {
  name: string;
  version: string;
  license: string;
  dependencies?: Record<string, string>;
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function readText(file: string): string {
  return readFileSync(file, 'utf8')
    .replace(/[ \r]+$/gm, '')
    .trim();
}

function licenceOf(folder: string): string {
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${folder} is bundled, but has no licence file.`);
  const whole = files.map((file) => readText(join(folder, file))).join('\n\n');
  const [own = ''] = whole.split(END_OF_VITE_CORE);
  return own.trim();
}

/** The folder of the package that a module comes from, unless it is the app's own. */
function packageOf(moduleId: string, root: string): string | undefined {
  const bundler = BUNDLERS.find((name) => moduleId.startsWith(`\0${name}/`));
  if (bundler) return join(root, 'node_modules', bundler);
  const path = moduleId.replaceAll('\\', '/');
  // The app may itself lie under some node_modules.
  const isOwn = path.startsWith(root) && !path.includes('/node_modules/', root.length);
  return isOwn ? undefined : path.match(/^(.*\/node_modules\/(@[^/]+\/)?[^/]+)\//)?.[1];
}

function withDependencies(folder: string): string[] {
  const names = Object.keys(manifestOf(folder).dependencies ?? {});
  return [folder, ...names.flatMap((name) => withDependencies(join(folder, '..', name)))];
}

/** Libraries with the very same licence, as Workbox's modules have, share one section. */
function noticesOf(folders: string[], root: string): string {
  const libraries = folders.map((folder) => ({ ...manifestOf(folder), text: licenceOf(folder) }));
  const titles = new Map<string, Set<string>>();
  for (const { name, version, text } of libraries.toSorted((one, other) => one.name.localeCompare(other.name, 'en'))) {
    titles.set(text, (titles.get(text) ?? new Set<string>()).add(`${name} ${version}`));
  }
  if (libraries.some(({ license }) => license === 'Apache-2.0')) {
    titles.set(readText(join(root, APACHE_TERMS)), new Set(['Apache License 2.0']));
  }
  return [...titles].map(([text, names]) => `${RULE}\n${[...names].join(', ')}\n\n${text}\n`).join('\n');
}

export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle(_options, bundle): void {
      const { root } = this.environment.config;
      const moduleIds = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const bundled = new Set(moduleIds.flatMap((id) => packageOf(id, root) ?? []));
      const source = noticesOf([...bundled, ...withDependencies(join(root, SERVICE_WORKER))], root);
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
    },
  };
}
