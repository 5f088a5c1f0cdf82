import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseLanguage } from '../../src/i18n/language.ts';
import { BadLink, Link } from '../../src/links/link.ts';
import { readRoute, routeInText } from '../../src/links/route.ts';
import { inLanguage } from '../support/languages.ts';

const read = (link) => ({
  seed: link.seed(),
  size: link.whole('size', 6, 14),
  fair: link.onOff('fair'),
  mode: link.oneOf('mode', ['a', 'zen']),
});
const NAMES = ['seed', 'size', 'fair', 'mode'];

describe('a link', () => {
  it.each([
    '#/game?seed=abc&size=8&fair=off',
    '#/GAME?SEED=ABC&Size=8&fair=OFF',
    '#/game/?fair=off&size=8&seed=abc',
    '#game?seed=abc&size=8&fair=off&',
    '#/game%20?seed=%20abc+&%20size%20=8&fair=off%0A',
    '#/game?utm_source=x&seed=abc&size=8&fair=off&mode=',
    '#/game?seed=abc&amp;size=8&amp;fair=off',
    '#/game?seed=abc&size=8&fair=off?fbclid=1#top',
    '#/game?seed=abc&size=8&size=8&fair=off',
  ])('reads %s as the clean one', (hash) => {
    const { place, page, query } = readRoute(hash);
    const link = new Link(query);
    expect({ place, page, ...read(link) }).toEqual({ place: 'game', page: '', seed: 'abc', size: 8, fair: false });
    expect(link.identity(NAMES)).toBe('fair=off&seed=abc&size=8');
  });

  it.each([
    ['size=15', '“size” must be a whole number from 6 to 14'],
    ['size=1e1', '“size” must be a whole number'],
    ['size=8&size=9', '“size” must be given only once'],
    ['fair=constructor', '“fair” must be on or off'],
    ['mode=q', '“mode” must be a or zen'],
    [`seed=${'x'.repeat(65)}`, '“seed” must be at most 64 characters'],
  ])('refuses %s by name', (query, message) => {
    expect(() => read(new Link(query))).toThrow(message);
  });

  it('is the bare route if it has only unknown parameters', () => {
    expect(new Link('utm_source=mail').identity(NAMES)).toBeNull();
  });

  it('is read or refused by name, whatever it holds', () => {
    const piece = fc.oneof(
      fc.constantFrom(...NAMES, '=', '&', '?', '#', '/', '%', '%E0', '8'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
        try {
          read(new Link(readRoute(`#/game?${pieces.join('')}`).query));
          readRoute(pieces.join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(BadLink);
          expect(inLanguage('de', error.reason)).toMatch(/„(seed|size|fair|mode)“/);
        }
      }),
      { numRuns: 2000 },
    );
  });
});

it.each([
  ['https://example.org/box/#/invaders?seed=abc', '#/invaders?seed=abc'],
  ['Try this (https://example.org/#/invaders?seed=abc).', '#/invaders?seed=abc'],
  ['  <https://example.org/#/invaders>\n', '#/invaders'],
  ['https://example.org/%23/invaders%3Fseed%3Dabc', '#/invaders?seed=abc'],
  ['https://example.org/', null],
])('finds the route in pasted text: %s', (text, found) => {
  expect(routeInText(text)).toBe(found);
});

it('speaks the first language of the browser that it knows', () => {
  expect([['it', 'de-AT', 'en'], ['en-GB', 'de'], ['ja'], []].map(chooseLanguage)).toEqual(['de', 'en', 'en', 'en']);
});
