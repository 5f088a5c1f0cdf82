import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const SOURCE = new URL('../../src/', import.meta.url);

it('no style sheet can blink: each animation plays once, between two keyframes', () => {
  const sheets = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.css'));
  const styles = sheets.map((file) => readFileSync(new URL(file, SOURCE), 'utf8')).join('\n');
  const animations = styles.match(/animation(-iteration-count)?:[^;]+/g);
  expect(animations.length).toBeGreaterThan(0);
  expect(animations.filter((one) => /infinite|\s[\d.]+(\s|$)/.test(one.replace(/\(.*?\)/g, '')))).toEqual([]);
  expect(styles.match(/^\s*[\d.]+%.*\{/gm)).toBeNull();
});
