// Finds what the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SupportStatement } from '@mdn/browser-compat-data';
import { type ChildNode, parse } from 'postcss';

const FLOOR = { safari_ios: '16.4', chrome: '111', firefox: '114' };

const { css, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export interface Finding {
  line: number;
  feature: string;
  lackedBy: string[];
}

/** A name in the source, and the features that it may stand for. A browser lacks it if it has none of them. */
type Use = [name: string, ...candidates: (Identifier | undefined)[]];

/** A prefix will do, as the build adds it. */
function isSupported(support: SupportStatement | undefined, version: string): boolean {
  const isReached = (since: unknown): boolean =>
    typeof since === 'string' && since.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
  return [support ?? []]
    .flat()
    .some(
      ({ flags, version_added, version_removed }) => !flags && isReached(version_added) && !isReached(version_removed),
    );
}

function find(line: number, [feature, ...candidates]: Use): Finding[] {
  const known = candidates.flatMap((candidate) => candidate?.__compat ?? []);
  const lackedBy = Object.entries(FLOOR)
    .filter(([browser, version]) => !known.some(({ support }) => isSupported(support[browser], version)))
    .map(([browser, version]) => `${browser} ${version}`);
  return known.length > 0 && lackedBy.length > 0 ? [{ line, feature, lackedBy }] : [];
}

/** Features of that name in a group, or one level down. */
function named(group: Identifier, name: string): (Identifier | undefined)[] {
  return [group, ...Object.values(group)].map((parent) => parent[name]);
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name);
}

function usesOf(node: ChildNode): Use[] {
  if (node.type === 'rule') {
    return captures(node.selector, /:([a-z-]+)/g).map((name) => [`:${name}`, css.selectors[name]]);
  }
  if (node.type === 'atrule') {
    const rule = css['at-rules'][node.name];
    const conditions = captures(node.params, /\(([a-z-]+)/g);
    return [[`@${node.name}`, rule], ...conditions.map((name): Use => [`@${node.name} (${name})`, rule?.[name]])];
  }
  if (node.type !== 'decl') return [];
  const { prop, value } = node;
  const property = css.properties[prop];
  return [
    [prop, property],
    ...captures(value, /(?<![\w-])([a-z][a-z-]*)/g).map((word): Use => [`${prop}: ${word}`, property?.[word]]),
    ...captures(value, /([a-z][a-z-]*)\(/g).map((name): Use => [`${name}()`, ...named(css.types, name)]),
    ...captures(value, /\b\d+([a-z]+)\b/g).map((unit): Use => [unit, css.types.length[unit]]),
  ];
}

/** Properties, keywords, functions, units, selectors, at-rules and media features. */
export function checkStyles(source: string): Finding[] {
  const findings: Finding[] = [];
  parse(source).walk((node) => {
    findings.push(...usesOf(node).flatMap((use) => find(node.source?.start?.line ?? 0, use)));
  });
  return findings;
}

/** The build lowers newer syntax, and the types stop at ES2023. Of that, only methods of arrays are above the floor. */
export function checkScript(source: string): Finding[] {
  return source
    .split('\n')
    .flatMap((text, index) =>
      captures(text, /\.(\w+)\(/g).flatMap((name) => find(index + 1, [`.${name}()`, javascript.builtins.Array[name]])),
    );
}
