import { expect, it } from 'vitest';
import { decode } from '../../src/storage/format.ts';
import { placesOf, scoresOf, withName, withOutcomes } from '../../src/storage/scores.ts';

function tablesOf(values, best = 'highest', table = 'best', start = []) {
  return values.reduce(
    (tables, value, time) =>
      withOutcomes(tables, [{ table, value, best, unit: 'points', marks: [], id: `game ${time}`, name: '', time }]),
    start,
  );
}

const valuesOf = ([table]) => table.entries.map(({ value }) => value);

it('keeps the ten best, whichever way is better', () => {
  const values = [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6];
  expect(valuesOf(tablesOf(values))).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(valuesOf(tablesOf(values, 'lowest'))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

it('puts the earlier of two equal scores higher', () => {
  const tables = tablesOf([50, 50]);
  expect([placesOf(tables, 'game 0'), placesOf(tables, 'game 1'), placesOf(tables, 'other')]).toEqual([
    { best: 1 },
    { best: 2 },
    {},
  ]);
});

it('enters one game once, and keeps the name that it was given', () => {
  const named = withName(tablesOf([50]), 'game 0', 'Kim');
  expect(tablesOf([50], 'highest', 'best', named)[0].entries).toMatchObject([{ name: 'Kim' }]);
});

it('lists the table played last first', () => {
  const tables = tablesOf([1], 'lowest', 'large', tablesOf([2], 'lowest', 'small'));
  expect(tables.map(({ table }) => table)).toEqual(['large', 'small']);
});

it('ranks a hinted result below every other, and gives it no place to boast of', () => {
  const hinted = { table: 'best', value: 1, best: 'lowest', unit: 'points', marks: ['hinted'], id: 'helped', name: '' };
  const withHinted = (tables) => withOutcomes(tables, [{ ...hinted, time: 99 }]);
  expect(placesOf(withHinted([]), 'helped')).toEqual({});
  expect(valuesOf(withHinted(tablesOf([20, 30], 'lowest')))).toEqual([20, 30, 1]);
  expect(placesOf(tablesOf([20], 'lowest', 'best', withHinted([])), 'game 0')).toEqual({ best: 1 });
  const full = tablesOf([2, 3, 4, 5, 6, 7, 8, 9, 10, 11], 'lowest');
  expect(withHinted(full)).toEqual(full);
});

it('puts a stored table with a hinted best in order', () => {
  const entry = (value, marks) => ({ id: String(value), value, name: '', time: 0, marks });
  const data = [{ table: '8-4', unit: 'points', best: 'lowest', entries: [entry(4, ['hinted']), entry(9, [])] }];
  expect(valuesOf(decode(scoresOf('any').format, { version: 1, data }).value)).toEqual([9, 4]);
});
