// Lints a made-up source tree with the project's own biome.json, to show that it holds the layout.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { beforeAll, expect, it } from 'vitest';

/** From the top down, each with the folders that it may import. */
const MAY_IMPORT = {
  shell: 'games ui engine contract links audio input storage raycaster i18n lib preact',
  games: 'ui engine contract links audio input storage raycaster i18n lib preact',
  ui: 'engine contract links audio input storage raycaster i18n lib preact',
  engine: 'contract raycaster i18n lib',
  contract: 'links audio input storage raycaster i18n lib',
  links: 'i18n lib',
  audio: 'input storage i18n lib',
  input: 'i18n lib',
  storage: 'i18n lib',
  raycaster: 'i18n lib',
  i18n: 'lib',
  lib: '',
};
const FOLDERS = Object.keys(MAY_IMPORT);
const BESIDE_RULES = ['view', 'screen', 'editor', 'text', 'sound', 'setup', 'solver', 'player'];
const IN_A_GAME = ['game.ts', 'rules/a.ts', 'view/a.ts', 'art/b/a.ts', 'screen/a.ts', 'editor/b/a.ts'];

/** Each probe is one line of a made-up file. */
interface Probe {
  file: string;
  line: string;
  isAllowed: boolean;
}

function importing(file: string, target: string, isAllowed: boolean): Probe {
  const path = target.startsWith('preact') ? target : posix.relative(posix.dirname(file), target);
  return { file, line: `import { h } from '${path.replace(/^(?!\.|preact)/, './')}';`, isAllowed };
}

const inRules = (line: string): Probe => ({ file: 'games/one/rules/a.ts', line, isAllowed: false });
const fileIn = (folder: string): string => (folder === 'games' ? 'games/one/screen/a.ts' : `${folder}/a.ts`);

const PROBES: Record<string, Probe[]> = {
  'imports point one way': Object.entries(MAY_IMPORT).flatMap(([from, allowed]) =>
    FOLDERS.filter((to) => to !== from).map((to) => importing(fileIn(from), fileIn(to), allowed.includes(to))),
  ),
  'no game imports another, the list of games or the shell': IN_A_GAME.flatMap((file) => [
    importing(`games/one/${file}`, 'games/one/level/a.ts', true),
    importing(`games/one/${file}`, 'lib/a.ts', true),
    ...['games/two/game.ts', 'games/two/rules/a.ts', 'games/index.ts', 'shell/a.ts'].map((target) =>
      importing(`games/one/${file}`, target, false),
    ),
  ]),
  'Preact is for the shell, ui, screens and the types of the contract': [
    ...['preact', 'preact/hooks'].flatMap((target) => [
      ...FOLDERS.map((from) => importing(fileIn(from), target, MAY_IMPORT[from].includes('preact'))),
      ...IN_A_GAME.map((file) => importing(`games/one/${file}`, target, /^(screen|editor)/.test(file))),
    ]),
    { file: 'contract/a.ts', line: "import type { FunctionComponent } from 'preact';", isAllowed: true },
  ],
  'a game’s root holds only its two halves and their types': ['game.ts', 'disk.ts', 'types.ts', 'more.ts'].map(
    (name) => ({ file: `games/two/${name}`, line: 'export {};', isAllowed: name !== 'more.ts' }),
  ),
  'rules import only content, the contract and lib': [
    ...BESIDE_RULES.map((folder) => importing('games/one/rules/a.ts', `games/one/${folder}/a.ts`, false)),
    importing('games/one/rules/a.ts', 'games/one/types.ts', false),
    ...FOLDERS.filter((to) => to !== 'games').map((to) =>
      importing('games/one/rules/a.ts', fileIn(to), to === 'contract' || to === 'lib'),
    ),
  ],
  'rules read no clock, page, storage or unseeded chance': [
    ...['Date.now()', 'performance.now()', 'setTimeout(String)', 'Math.random()', 'crypto.randomUUID()'],
    ...['document.title', 'window.name', 'globalThis.name', 'navigator.language', 'localStorage.length'],
  ].map((use) => inRules(`String(${use});`)),
};

const RULES = [
  'style/noRestrictedImports',
  'style/noRestrictedGlobals',
  'style/useFilenamingConvention',
  'nursery/noJsRestrictedProperties',
];
const ALL = Object.values(PROBES).flat();
const probesIn = (file: string): Probe[] => ALL.filter((probe) => probe.file === file);
const refused = new Set<Probe>();

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'diskbox-layout-'));
  copyFileSync('biome.json', join(root, 'biome.json'));
  for (const file of new Set(ALL.map((probe) => probe.file))) {
    mkdirSync(join(root, 'src', posix.dirname(file)), { recursive: true });
    const lines = probesIn(file).map(({ line }) => line);
    writeFileSync(join(root, 'src', file), lines.join('\n'));
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const options = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...options, 'src'], { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  for (const [, rule, file, line] of stdout.matchAll(/title=lint\/([^,]+),file=[^,]*?src[\\/]([^,]+),line=(\d+)/g)) {
    if (RULES.includes(rule)) refused.add(probesIn(file.replaceAll('\\', '/'))[Number(line) - 1]);
  }
});

it.each(Object.keys(PROBES))('lint holds that %s', (rule) => {
  expect(PROBES[rule].filter((probe) => probe.isAllowed === refused.has(probe))).toEqual([]);
});

const foldersIn = (path: string): string[] =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

it('has no folder that the layout leaves out', () => {
  expect(foldersIn('src').sort()).toEqual(FOLDERS.toSorted());
});

/** A comment may give a game as an example. */
const codeOf = (file: string): string => readFileSync(file, 'utf8').replace(/\/\*.*?\*\//gs, '');

it('names no game in shared code', () => {
  const anyGame = new RegExp(foldersIn('src/games').join('|'), 'i');
  const files = FOLDERS.filter((folder) => folder !== 'shell' && folder !== 'games').flatMap((folder) =>
    readdirSync(join('src', folder), { recursive: true }).map((file) => join('src', folder, file)),
  );
  expect(files.filter((file) => /\.(tsx?|css)$/.test(file) && anyGame.test(codeOf(file)))).toEqual([]);
});
