import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { currentStreak, dayToRescue, keptDays, longestStreak } from '../../../src/shell/challenge/streak.ts';
import { dailiesOf, withDaily } from '../../../src/storage/dailies.ts';

/** Each is a day, when it was finished, and perhaps the result. */
function finished(plays, counts = 'first') {
  return plays.reduce(
    (dailies, [day, instant, value = 10]) =>
      withDaily(dailies, day, { value, time: Date.parse(instant), marks: [] }, counts),
    {},
  );
}

const atNoon = (...days) => days.map((day) => [day, `${day}T12:00Z`]);
const streakAt = (instant, ...games) => currentStreak(keptDays(games.map((one) => finished(one))), Date.parse(instant));

describe('a streak', () => {
  it('runs over 29 February, and is broken by leaving that day out', () => {
    expect(streakAt('2028-03-01T13:00Z', atNoon('2028-02-28', '2028-02-29', '2028-03-01'))).toBe(3);
    expect(streakAt('2028-03-01T13:00Z', atNoon('2028-02-28', '2028-03-01'))).toBe(1);
    expect(streakAt('2027-03-01T13:00Z', atNoon('2027-02-28', '2027-03-01'))).toBe(2);
  });

  it('is kept by any of the games', () => {
    expect(streakAt('2027-01-02T13:00Z', atNoon('2026-12-31', '2027-01-02'), atNoon('2027-01-01'))).toBe(3);
  });

  it('holds across both changes of daylight saving, with 49 hours or two minutes between games', () => {
    const autumn = [
      ['2027-10-30', '2027-10-30T00:01+02:00'],
      ['2027-10-31', '2027-10-31T23:59+01:00'],
    ];
    const spring = [
      ['2027-03-28', '2027-03-28T23:59+02:00'],
      ['2027-03-29', '2027-03-29T00:01+02:00'],
    ];
    expect(streakAt('2027-11-01T08:00+01:00', autumn)).toBe(2);
    expect(streakAt('2027-03-29T08:00+02:00', spring)).toBe(2);
  });

  it('counts a game that was begun before midnight and finished after', () => {
    expect(streakAt('2027-05-02T00:10-07:00', [['2027-05-01', '2027-05-02T00:05-07:00']])).toBe(1);
  });

  it('waits for the next day until that has ended everywhere', () => {
    const days = atNoon('2027-05-01', '2027-05-02');
    expect(streakAt('2027-05-04T11:59Z', days)).toBe(2);
    expect(streakAt('2027-05-04T12:00Z', days)).toBe(0);
  });

  it('survives a flight west over the date line, which skips a day', () => {
    const before = [...atNoon('2027-05-01'), ['2027-05-02', '2027-05-02T21:00-07:00']];
    const landing = '2027-05-04T07:00+10:00';
    expect(dayToRescue(keptDays([finished(before)]), '2027-05-04', Date.parse(landing))).toBe('2027-05-03');
    expect(streakAt(landing, [...before, ['2027-05-04', landing], ['2027-05-03', landing]])).toBe(4);
  });

  it('survives a flight east, which goes back to yesterday', () => {
    const days = [...atNoon('2027-05-01'), ['2027-05-02', '2027-05-02T07:00+12:00']];
    expect(streakAt('2027-05-01T20:00-10:00', days)).toBe(2);
  });

  it('is whole again once a wrong clock is put right', () => {
    const days = atNoon('2027-05-01', '2027-05-02', '2031-01-01', '2001-01-01');
    expect(streakAt('2027-05-02T13:00Z', days)).toBe(2);
  });

  it('is not mended by playing an earlier day late', () => {
    const days = [...atNoon('2027-05-01', '2027-05-03'), ['2027-05-02', '2027-05-03T13:00Z']];
    expect(streakAt('2027-05-03T14:00Z', days)).toBe(1);
    expect(dayToRescue(keptDays([finished(days)]), '2027-05-03', Date.parse('2027-05-03T14:00Z'))).toBeUndefined();
  });

  it('leaves its length behind as the longest', () => {
    expect(longestStreak(new Set(['2027-01-30', '2027-01-31', '2027-02-01', '2027-02-03']))).toBe(3);
    expect(longestStreak(new Set())).toBe(0);
  });
});

describe('of several tries at one day', () => {
  const tries = [
    ['2027-05-01', '2027-05-01T12:00Z', 20],
    ['2027-05-01', '2027-05-09T12:00Z', 90],
    ['2027-05-01', '2001-01-01T12:00Z', 5],
  ];

  it('the first stands in a puzzle, whatever the clock says', () => {
    expect(finished(tries, 'first')['2027-05-01']).toMatchObject({ value: 20, inTime: true });
  });

  it('the best stands against the clock, and the day stays in time', () => {
    expect(finished(tries.slice(0, 2), 'highest')['2027-05-01']).toMatchObject({ value: 90, inTime: true });
  });

  it('a backup loses no day of either phone, and adds nothing twice', () => {
    const { merge } = dailiesOf('any').format;
    const day = fc.integer({ min: 1, max: 9 }).map((date) => `2027-05-0${date}`);
    const plays = fc.array(
      fc.tuple(
        day,
        day.map((one) => `${one}T12:00Z`),
        fc.nat(99),
      ),
    );
    fc.assert(
      fc.property(plays, plays, fc.constantFrom('first', 'highest'), (here, there, counts) => {
        const [mine, theirs] = [finished(here, counts), finished(there, counts)];
        const merged = merge(mine, theirs);
        expect(keptDays([merged])).toEqual(keptDays([mine, theirs]));
        expect(merge(merged, theirs)).toEqual(merged);
      }),
    );
  });
});
