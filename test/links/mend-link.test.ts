import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Link, queryOf } from '../../src/links/link.ts';
import { withSafeEnd } from '../../src/links/mend-link.ts';
import { readRoute, routeInText } from '../../src/links/route.ts';

const SITE = 'https://example.org/box/';
const SAMPLES: string[] = JSON.parse(readFileSync('test/samples/links.json', 'utf8'));
const ROUTES = [
  ...SAMPLES,
  ...['daily', 'scores/wbrain', 'help', 'wbrain', 'wolfclone/editor', ''].map((path) => `#/${path}`),
  '#/daily?daily=2026-01-06',
  '#/wbrain?daily=2026-01-06&beat=65',
  '#/wolfclone/editor?id=1x2y3z',
  '#/invaders?seed=Gr%C3%BC%C3%9Fe',
  '#/invaders?seed=why%3F%21&bunkers=on&beat=20',
];
const ENDINGS = [...'.,;:!?)]}\'"*_~>`|-…»«“”’。、，！？）」』】،؟۔।။։።፣\u200b\u200e\u2069\u00a0'];

/** What the app makes of a route. Names are listed by the test, so that it sees every parameter. */
function meaningOf({ place, page, query }) {
  const link = new Link(query);
  const names = [...new URLSearchParams(query)].filter(([, value]) => value !== '').map(([name]) => name);
  return { place, page, values: Object.fromEntries(names.map((name) => [name, link.exact(name)])) };
}

function plainMeaningOf(route: string) {
  const [path, query = ''] = route.slice(2).split('?');
  const [place, page = ''] = path.split('/');
  return meaningOf({ place, page, query });
}

const encoded = (text: string, times: number) => (times === 0 ? text : encoded(encodeURIComponent(text), times - 1));
const tapped = (route: string) => readRoute(new URL(SITE + route).hash);
const seedOf = (route: string) => new Link(tapped(route).query).seed();

const mangling = fc.record({
  route: fc.constantFrom(...ROUTES),
  ending: fc.array(fc.constantFrom(...ENDINGS), { maxLength: 3 }).map((marks) => marks.join('')),
  endingIsEncoded: fc.boolean(),
  escapes: fc.nat(2),
  encodings: fc.nat(3),
  encodedFrom: fc.constantFrom(/(?<=#)/, /(?=\?)/, /(?<=\?)/),
});

function mangle({ route, ending, endingIsEncoded, escapes, encodings, encodedFrom }) {
  const whole = route.replaceAll('&', `&${'amp;'.repeat(escapes)}`) + (endingIsEncoded ? ending : '');
  const cut = encodedFrom.exec(whole)?.index ?? 1;
  return whole.slice(0, cut) + encoded(whole.slice(cut), encodings) + (endingIsEncoded ? '' : ending);
}

describe('a mangled link', () => {
  it('means the same when it is tapped', () => {
    fc.assert(
      fc.property(mangling, (how) => {
        expect(meaningOf(tapped(mangle(how)))).toEqual(plainMeaningOf(how.route));
      }),
      { numRuns: 600 },
    );
  });

  it('means the same when it is pasted within a sentence', () => {
    const sentence = fc.constantFrom('§', 'Try (§ now', '见「§', '<§>\nSent from my phone', '[§](§)');
    fc.assert(
      fc.property(mangling, sentence, fc.nat(1), (how, around, wrappings) => {
        const text = around.replaceAll('§', () => encoded(SITE + mangle(how), wrappings));
        expect(meaningOf(tapped(routeInText(text)))).toEqual(plainMeaningOf(how.route));
      }),
      { numRuns: 600 },
    );
  });

  it.each([
    ['#/wbrain?daily=2026-01-06&beat=65です。', '#/wbrain?daily=2026-01-06&beat=65'],
    ['#/wbrain?daily=2026-01-06%26beat%3D65', '#/wbrain?daily=2026-01-06&beat=65'],
    ['#/wbrain?daily%3D2026-01-06&beat%3D65&utm_source=x', '#/wbrain?daily=2026-01-06&beat=65&utm_source=x'],
    ['#/wbrain?daily=2026%252D01%252D06.?fbclid=1', '#/wbrain?daily=2026-01-06&fbclid=1'],
    ['#/wbrain?seed=abc，快来玩', '#/wbrain?seed=abc'],
    ['#/wbrain?seed=abc.&quot;', '#/wbrain?seed=abc'],
    ['#/daily🙂', '#/daily'],
  ])('%s is %s', (mangled, route) => {
    expect(meaningOf(tapped(mangled))).toEqual(plainMeaningOf(route));
  });

  it.each(['8,5', '8.5', '8x', '-8', '!', '８'])('is still refused with %s for a number', (value) => {
    expect(() => new Link(tapped(`#/game?size=${value}`).query).whole('size', 6, 14)).toThrow('“size” must be');
  });
});

describe('a seed', () => {
  it.each(['a.b', "o'brien", 'c++', '你好，世界', 'abc🎲', '...', '100%25x', 'a&b'])(
    '%s is kept at the end',
    (seed) => {
      expect(seedOf(`#/game?${queryOf({ seed })}`)).toBe(seed);
    },
  );

  it('survives in any link that the app makes, which ends in a letter or a digit', () => {
    const anySeed = fc.string({ unit: fc.constantFrom(...ENDINGS, ...'ab1%&=#+'), minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(anySeed, fc.constantFrom('', ...ENDINGS), (seed, ending) => {
        const query = queryOf({ mode: 'b', seed });
        const route = withSafeEnd(`#/game?${query}`);
        expect(route).toMatch(/[a-z\d]$/i);
        expect(new Link(tapped(route + ending).query).identity(['mode', 'seed'])).toBe(
          new Link(query).identity(['mode', 'seed']),
        );
      }),
      { numRuns: 600 },
    );
  });
});

it.each(SAMPLES)('a whole link is left alone: %s', (route) => {
  expect(withSafeEnd(route)).toBe(route);
  expect(readRoute(route).query).toBe(route.split('?')[1]);
});
