import { expect, test } from 'vitest';
import { starts } from '../../../../src/games/atomino/setup/starts.ts';
import { BadLink, Link } from '../../../../src/links/link.ts';
import { inEachLanguage } from '../../../support/languages.ts';

const open = (query) => starts.fromLink(new Link(query));

function refusal(query) {
  try {
    return open(query);
  } catch (error) {
    return error instanceof BadLink ? inEachLanguage(error.reason) : error;
  }
}

test.each([
  ['mode=b&seed=abc', { mode: 'b', seed: 'abc' }],
  ['MODE=B&Seed=ABC&utm_source=x', { mode: 'b', seed: 'abc' }],
  ['seed=abc', { mode: 'a', level: 1 }],
  ['mode=a&password=ka%20Rat', { mode: 'a', level: 3 }],
  ['password=HEPTANE', { mode: 'a', level: 30 }],
  ['mode=zen&deal=42+J+j1', { mode: 'zen', deal: [4, 2, 'joker', 'joker', 1] }],
  ['mode=extra&seed=abc', { mode: 'extra', number: 5, seed: 'abc' }],
  ['mode=extra&size=3', { mode: 'extra', number: 1 }],
  ['mode=b&size=99', { mode: 'b' }],
  ['deal=11', { mode: 'zen', deal: [1, 1] }],
])('%s opens its game', (query, setup) => {
  expect(open(query)).toMatchObject({ setup });
});

test.each([
  ['mode=q', 'mode', 'a, b, zen, or extra'],
  ['mode=journey', 'mode', 'a, b, zen, or extra'],
  ['mode=extra&size=8', 'size', '3 to 7'],
  ['mode=extra&deal=11', 'deal', 'mode=zen'],
  ['mode=zen&deal=45', 'deal', 'digits 1 to 4'],
  ['mode=zen&deal=10', 'deal', 'digits 1 to 4'],
  [`deal=${'1'.repeat(501)}`, 'deal', 'at most 500'],
  ['mode=b&deal=11', 'deal', 'mode=zen'],
  ['mode=a&password=%3Cb%3E', 'password', 'of a level'],
  ['mode=b&password=WATER', 'password', 'mode=a'],
])('bad link %# names its parameter and what is allowed', (query, parameter, allowed) => {
  const { en, de } = refusal(query);
  expect(en).toContain(`“${parameter}”`);
  expect(en).toContain(allowed);
  expect(de).toContain(`„${parameter}“`);
});
