import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { stateSchema } from '../../../../src/games/antimatter/rules/state.ts';
import { readLink, routeOf } from '../../../../src/games/antimatter/setup/link.ts';
import { scramble } from '../../../../src/games/antimatter/setup/scramble.ts';
import { starts } from '../../../../src/games/antimatter/setup/starts.ts';
import { BadLink, Link } from '../../../../src/links/link.ts';
import { inEachLanguage } from '../../../support/languages.ts';
import { anyLayout, board } from '../support.ts';

const read = (query) => readLink(new Link(query));

function refusalOf(query) {
  try {
    read(query);
  } catch (error) {
    if (error instanceof BadLink) return inEachLanguage(error.reason);
    throw error;
  }
}

describe('a link', () => {
  it('orders a board, with defaults for the rest', () => {
    expect(read('seed=abc')).toEqual({ order: { size: 8, atomCount: 4, seed: 'abc', fair: true } });
    expect(read('Size=14&ATOMS=8&seed=AbC&fair=Off&utm_source=x')).toEqual({
      order: { size: 14, atomCount: 8, seed: 'abc', fair: false },
    });
  });

  it('orders a board of Deduce', () => {
    const deduce = { size: 8, atomCount: 4, seed: 'abc', grade: 'medium' };
    expect(read('mode=deduce&seed=abc')).toEqual({ deduce });
    expect(read('Mode=Deduce&seed=abc&grade=HARD')).toEqual({ deduce: { ...deduce, grade: 'hard' } });
  });

  it('places atoms at x.y', () => {
    expect(read('size=8&layout=1.3-4.5-6.0')).toEqual({ layout: { size: 8, atoms: [6, 25, 44] } });
    expect(read('layout=6.0 - 1.3 - 04.5&atoms=3')).toEqual(read('size=8&layout=1.3-4.5-6.0'));
  });

  it('carries a shared puzzle, also in capitals', () => {
    fc.assert(
      fc.property(anyLayout, (layout) => {
        expect(read(routeOf(layout).split('?')[1].toUpperCase())).toEqual({ layout });
      }),
    );
  });

  it.each([
    ['size=15', 'size', /6 to 14/],
    ['size=5&layout=0.0-1.1-2.2', 'size', /6 to 14/],
    ['atoms=two', 'atoms', /3 to 8/],
    ['mode=guess', 'mode', /free or deduce/],
    ['mode=deduce&grade=4', 'grade', /easy, medium, or hard/],
    ['mode=deduce&layout=1.1-2.2-3.3', 'mode', /seed/],
    ['fair=maybe', 'fair', /on or off/],
    ['size=6&layout=0.6-1.1-2.2', 'layout', /0\.6, outside.*0 to 5/],
    ['layout=1.1-2.2-01.1', 'layout', /repeats/],
    ['layout=1.1-2.2', 'layout', /3 to 8/],
    ['layout=0.0-1.0-2.0-3.0-4.0-5.0-6.0-7.0-0.1', 'layout', /3 to 8/],
    ['layout=1.1-2.2-3.', 'layout', /x\.y/],
    [`layout=${'1.1-'.repeat(100)}`, 'layout', /at most/],
    ['layout=1.1-2.2-3.3&atoms=4', 'atoms', /has 3/],
    ['layout=1.1-2.2-3.3&puzzle=abc', 'puzzle', /only one/],
    ['puzzle=abc', 'puzzle', /cut off/],
    [`puzzle=${scramble({ size: 8, atoms: [] })}`, 'puzzle', /cut off/],
  ])('%s is refused by name, in both languages', (query, parameter, cause) => {
    const { en, de } = refusalOf(query);
    expect(en).toContain(`“${parameter}”`);
    expect(en).toMatch(cause);
    expect(de).toContain(`„${parameter}“`);
  });

  it('is refused or playable, whatever it holds', () => {
    const value = fc.oneof(fc.string(), fc.stringMatching(/^(\d\.\d-){2,8}\d\.\d$/), fc.nat(16).map(String));
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...starts.parameters), value, { maxKeys: 2 }), (parameters) => {
        const query = String(new URLSearchParams(parameters));
        const layout = refusalOf(query) ? undefined : read(query).layout;
        if (layout) expect(v.is(stateSchema, board(layout))).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
