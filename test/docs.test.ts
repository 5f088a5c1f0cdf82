import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((path) => join('docs', path))].filter(
  (path) => path.endsWith('.md'),
);

function matchesIn(page, pattern) {
  return [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, found]) => found);
}

function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return (
    existsSync(target) &&
    (!anchor ||
      matchesIn(target, /^#+ (.*)$/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

it.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = matchesIn(page, /\]\((?!https?:)([^)]+)\)/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});
