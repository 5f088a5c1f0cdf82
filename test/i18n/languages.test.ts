import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { anyOf, pluralIn } from '../../src/i18n/grammar.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { homeText } from '../../src/shell/home/text/index.ts';

const FOLDERS = readdirSync('src', { recursive: true }).filter((path) => basename(path) === 'text');

it.each(FOLDERS)('%s has a file for each language, and no other', (folder) => {
  const wanted = ['index', ...LANGUAGES].map((name) => `${name}.ts`);
  expect(readdirSync(`src/${folder}`).toSorted()).toEqual(wanted.toSorted());
});

it('has a tagline for each game', () => {
  expect(Object.keys(homeText.current.taglines).toSorted()).toEqual(GAMES.map(({ id }) => id).toSorted());
});

it('picks the form of a word by the rules of its language', () => {
  const formsIn = (language, forms) => [0, 1, 2, 5].map((count) => pluralIn(language)(count, forms)).join(' ');
  expect(formsIn('en', { one: 'move', other: 'moves' })).toBe('moves move moves moves');
  expect(formsIn('pl', { one: 'ruch', few: 'ruchy', other: 'ruchów' })).toBe('ruchów ruch ruchy ruchów');
});

it('lists choices as each language does', () => {
  expect(['en', 'de'].map((language) => anyOf(language, ['a', 'b', 'c']))).toEqual(['a, b, or c', 'a, b oder c']);
});
