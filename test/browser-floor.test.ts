import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkScript, checkStyles } from '../scripts/browser-floor.ts';

test.each([
  ['a:has(b) { color: red }', ':has'],
  ['a { justify-content: safe center }', 'justify-content: safe'],
  ['a { field-sizing: content }', 'field-sizing'],
  ['a { color: light-dark(red, blue) }', 'light-dark()'],
  ['a { height: 1.5lh }', 'lh'],
  ['@starting-style { a { opacity: 0 } }', '@starting-style'],
  ['@media (scripting: none) { a { opacity: 0 } }', '@media (scripting)'],
])('%s is above the floor', (source, feature) => {
  expect(checkStyles(source).map((finding) => finding.feature)).toContain(feature);
});

test('a finding names its line and the browsers that lack it', () => {
  expect(checkScript('list.findLast(fits);\nlist.toSorted();')).toEqual([
    { line: 2, feature: '.toSorted()', lackedBy: ['firefox 114'] },
  ]);
});

test('what has just reached the floor, or needs only a prefix, passes', () => {
  expect(checkStyles('a:is(b) { color: color-mix(in srgb, red, blue); user-select: none }')).toEqual([]);
});

test('the manifest has no more shortcuts than Android shows', () => {
  expect(JSON.parse(readFileSync('manifest.webmanifest', 'utf8')).shortcuts).toHaveLength(3);
});
