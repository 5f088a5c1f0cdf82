import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { language } from '../../../src/i18n/language.ts';
import { BadLink, Link } from '../../../src/links/link.ts';
import { readChallenge } from '../../../src/shell/challenge/link.ts';
import { lineOf } from '../../../src/shell/challenge/share.ts';

const NOW = Date.parse('2028-02-28T20:00Z');
const read = (query, disk = { daily: {} }) => readChallenge(new Link(query), disk, NOW);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  language.set('en');
});

describe('a link', () => {
  it('names a day and a result to beat, in any case and with any extras', () => {
    expect(read('Daily=2027-05-01&amp;BEAT= 12 &utm_source=chat')).toEqual({ day: '2027-05-01', toBeat: 12 });
  });

  it('means the local date by “today”', () => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    expect(read('daily=Today').day).toBe('2028-02-29');
  });

  it('opens a day that has begun only further east', () => {
    expect(read('daily=2028-02-29').day).toBe('2028-02-29');
  });

  it.each([
    'daily=2028-03-01',
    'daily=2027-02-29',
    'daily=28.2.2028',
    'daily=<b>',
    'beat=-1',
    'beat=1e99',
    'beat=lots',
  ])('is refused by name with %s', (query) => {
    expect(() => read(query)).toThrow(`“${query.split('=')[0]}” must be`);
  });

  it('is refused clearly or read, whatever its digits', () => {
    const digits = fc.stringMatching(/^[0-9]{1,5}-[0-9]{1,2}-[0-9]{1,2}$/);
    fc.assert(
      fc.property(fc.oneof(digits, fc.string()), fc.constantFrom('daily', 'beat'), (value, name) => {
        try {
          const { day } = read(`${name}=${encodeURIComponent(value)}`);
          if (day) expect(new Date(day).toISOString()).toContain(day);
        } catch (error) {
          expect(error).toBeInstanceOf(BadLink);
        }
      }),
      { numRuns: 500 },
    );
  });

  it('to a game with no daily challenge ignores the day', () => {
    expect(read('daily=soon', {}).day).toBeUndefined();
  });
});

describe('the line that is shared', () => {
  const text = { current: { markName: () => ({ en: 'with hints', de: 'mit Tipps' })[language.value] } };

  it('gives the result and what helped, and nothing of the board', () => {
    const shared = { value: 1230, marks: ['hinted', 'speed-50'], board: 'seed=abc' };
    expect(lineOf('Atomino', { text, scoring: { unit: 'points' } }, shared)).toBe(
      '💾 Atomino: 1,230 points (with hints, at 50% speed). Can you beat it?',
    );
  });

  it('names the day of a daily challenge, in any zone', () => {
    vi.stubEnv('TZ', 'Pacific/Honolulu');
    vi.stubGlobal('navigator', { languages: ['de-AT'] });
    language.set('de');
    expect(
      lineOf(
        'WBrain',
        { text, scoring: { unit: 'seconds' } },
        { value: 65, marks: ['daily'], board: 'daily=2028-02-29' },
      ),
    ).toBe('💾 WBrain, Tagesaufgabe vom 29.02.2028: 1:05. Schaffst du es besser?');
  });
});
