import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parse } from 'postcss';
import { expect, it } from 'vitest';
import { scopedName } from '../../scripts/scoped-name.ts';

const BASE = 'src/shell/base.css';
const UTILITIES = ['button', 'main', 'round', 'unseen', 'prose', 'too-old'];

const read = (file) => readFileSync(file, 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => pattern.test(file));

const sheets = filesIn('src', /\.css$/);
const modules = sheets.filter((sheet) => sheet.endsWith('.module.css'));
const sources = filesIn('src', /\.tsx?$/);

function classesOf(sheet) {
  const names = new Set();
  parse(read(sheet)).walkRules((rule) => {
    for (const name of captures(rule.selector, /\.([a-z][\w-]*)/gi)) names.add(name);
  });
  return [...names];
}

/** Each `styles.name` in a file, as `<its sheet> <name>`. */
function usesIn(file) {
  const source = read(file);
  return [...source.matchAll(/^import (\w+) from '(.+\.css)';$/gm)].flatMap(([line, binding, path]) =>
    captures(source.replace(line, ''), new RegExp(`\\b${binding}\\.(\\w+)`, 'g')).map(
      (name) => `${posix.join(posix.dirname(file), path)} ${name}`,
    ),
  );
}

const defined = modules.flatMap((sheet) => classesOf(sheet).map((name) => `${sheet} ${name}`));
const used = sources.flatMap(usesIn);

it('one sheet is global, and its classes are the utilities', () => {
  expect(sheets.filter((sheet) => !modules.includes(sheet))).toEqual([BASE]);
  expect(classesOf(BASE).sort()).toEqual(UTILITIES.toSorted());
});

it('every class that the source takes from a module is in it', () => {
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((use) => !defined.includes(use))).toEqual([]);
});

it('every class of a module is used', () => {
  expect(defined.filter((one) => !used.includes(one))).toEqual([]);
});

it('a class written as a string is a utility', () => {
  const written = sources.flatMap((file) => {
    const source = read(file);
    const expressions = captures(source, /\bclass=\{([^}]*)\}/g).join('\n');
    const strings = [
      ...captures(source, /\bclass="([^"]*)"/g),
      ...captures(expressions, /(?:^|[(,?:&])\s*'([^'\n]*)'/gm),
    ];
    return strings.flatMap((names) => names.split(' ')).map((name) => ({ file, name }));
  });
  expect(written.length).toBeGreaterThan(0);
  expect(written.filter(({ name }) => !UTILITIES.includes(name))).toEqual([]);
});

it("no module reaches another sheet's classes", () => {
  expect(modules.filter((sheet) => /:global|composes:|@import/.test(read(sheet)))).toEqual([]);
});

it('no source looks an element up by its class', () => {
  const lookUp = /(querySelector(All)?|closest|matches)(<\w+>)?\(\s*['`][^'`$]*\.[a-z]|getElementsByClassName/;
  expect(sources.filter((file) => lookUp.test(read(file)))).toEqual([]);
});

it('the shared parts are in their layer, so that the order of loading does not matter', () => {
  const isLayered = (node) => node.type === 'comment' || (node.name === 'layer' && node.params === 'shared');
  const parts = modules.filter((sheet) => sheet.startsWith('src/ui/'));
  expect(parts.filter((sheet) => !parse(read(sheet)).nodes.every(isLayered))).toEqual([]);
});

it('a module names only its own keyframes, as any other name would be scoped and match nothing', () => {
  const strays = modules.flatMap((sheet) => {
    const own = captures(read(sheet), /@keyframes ([\w-]+)/g);
    return captures(read(sheet), /animation(?:-name)?: (?!var\()([\w-]+)/g)
      .filter((name) => name !== 'none' && !own.includes(name))
      .map((name) => `${sheet} ${name}`);
  });
  expect(strays).toEqual([]);
});

it('no two modules give their classes the same prefix', () => {
  const prefixes = modules.map((sheet) => scopedName('', sheet));
  expect(prefixes.filter((prefix, index) => prefixes.indexOf(prefix) !== index)).toEqual([]);
});

it('every scoped class that a browser test or a benchmark selects exists', () => {
  const names = modules.flatMap((sheet) => classesOf(sheet).map((name) => scopedName(name, sheet)));
  const files = [...filesIn('test/browser', /\.ts$/), ...filesIn('bench', /\.ts$/)];
  const selected = files.flatMap((file) => captures(read(file), /\.([a-z][a-z-]*_[a-z][a-zA-Z]*)\b/g));
  expect(selected.length).toBeGreaterThan(0);
  expect(selected.filter((name) => !names.includes(name))).toEqual([]);
});

it('no style sheet can blink: each animation plays once, between two keyframes', () => {
  const styles = sheets.map(read).join('\n');
  const animations = styles.match(/animation(-iteration-count)?:[^;]+/g);
  expect(animations.length).toBeGreaterThan(0);
  expect(animations.filter((one) => /infinite|\s[\d.]+(\s|$)/.test(one.replace(/\(.*?\)/g, '')))).toEqual([]);
  expect(styles.match(/^\s*[\d.]+%.*\{/gm)).toBeNull();
});
