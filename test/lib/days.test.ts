import { afterEach, describe, expect, it, vi } from 'vitest';
import { dayAfter, daysOfMonth, isDay, localDay, newestDay, oldestDay, weekdayOf } from '../../src/lib/days.ts';

afterEach(() => vi.unstubAllEnvs());

function dayIn(zone, instant) {
  vi.stubEnv('TZ', zone);
  return localDay(Date.parse(instant));
}

describe('the local date', () => {
  it.each([
    ['Europe/Berlin', '2026-12-31T23:00:00Z', '2026-12-31', '2027-01-01'],
    ['Asia/Kathmandu', '2027-06-01T18:15:00Z', '2027-06-01', '2027-06-02'],
    // A day of 23 hours ends, and then one of 25.
    ['America/New_York', '2027-03-15T04:00:00Z', '2027-03-14', '2027-03-15'],
    ['America/New_York', '2027-11-08T05:00:00Z', '2027-11-07', '2027-11-08'],
    // Here the clocks went forward at midnight itself, so the day began at one.
    ['America/Sao_Paulo', '2018-11-04T03:00:00Z', '2018-11-03', '2018-11-04'],
    ['Pacific/Auckland', '2028-02-28T11:00:00Z', '2028-02-28', '2028-02-29'],
    ['Pacific/Honolulu', '2028-03-01T10:00:00Z', '2028-02-29', '2028-03-01'],
  ])('in %s turns at %s', (zone, midnight, before, after) => {
    expect(dayIn(zone, new Date(Date.parse(midnight) - 1).toISOString())).toBe(before);
    expect(dayIn(zone, midnight)).toBe(after);
    expect(dayAfter(before)).toBe(after);
  });

  it('always lies between the oldest and the newest on Earth', () => {
    for (let hour = 0; hour < 24; hour++) {
      const time = Date.UTC(2028, 1, 29, hour);
      expect(dayIn('Pacific/Kiritimati', new Date(time).toISOString())).toBe(newestDay(time));
      expect(dayIn('Etc/GMT+12', new Date(time).toISOString())).toBe(oldestDay(time));
    }
  });
});

it('29 February exists only in a leap year', () => {
  expect(['2028-02-29', '2027-02-29', '2100-02-29', '2000-02-29'].map(isDay)).toEqual([true, false, false, true]);
  expect(daysOfMonth('2028-02-01')).toHaveLength(29);
  expect(daysOfMonth('2027-02-01')).toHaveLength(28);
  expect(dayAfter('2028-03-01', -1)).toBe('2028-02-29');
});

it.each(['', '2027-13-01', '2027-04-31', '27-04-01', '2027-04', '2027-04-01T00:00'])('“%s” is no day', (text) => {
  expect(isDay(text)).toBe(false);
});

it('the weekday is the same in every zone', () => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  expect(['2026-12-21', '2026-12-27', '2028-02-29'].map(weekdayOf)).toEqual([0, 6, 1]);
});
