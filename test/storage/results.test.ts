import { expect, it } from 'vitest';
import { range } from '../../src/lib/numbers.ts';
import { median, RESULTS_KEPT, resultsOf, withPastResults } from '../../src/storage/results.ts';

const outcome = (time, table = 'best') => ({ table, id: `game ${time}`, value: time, time, marks: [] });
const timesOf = (results) => results.map(({ time }) => time);

it('keeps each result of a game once, and none that has no table', () => {
  const outcomes = [outcome(1, 'time'), outcome(1, 'undos'), outcome(1, null)];
  const once = withPastResults([], outcomes);
  expect(once.map(({ table }) => table)).toEqual(['time', 'undos']);
  expect(withPastResults(once, outcomes)).toBe(once);
});

it('lets the oldest go', () => {
  const full = withPastResults(
    [],
    range(RESULTS_KEPT).map((time) => outcome(time)),
  );
  expect(timesOf(withPastResults(full, [outcome(RESULTS_KEPT)]))).toEqual(range(RESULTS_KEPT + 1).slice(1));
});

it('joins a backup in order of time', () => {
  const [mine, theirs] = [
    [1, 4],
    [2, 4, 5],
  ].map((times) =>
    withPastResults(
      [],
      times.map((time) => outcome(time)),
    ),
  );
  expect(timesOf(resultsOf('any').format.merge(mine, theirs))).toEqual([1, 2, 4, 5]);
});

it('drops no result when the clock has been set back', () => {
  const full = withPastResults(
    [],
    range(RESULTS_KEPT).map((time) => outcome(1000 + time)),
  );
  expect(withPastResults(full, [outcome(5)]).at(-1).time).toBe(5);
});

it.each([
  [[], undefined],
  [[7], 7],
  [[900, 100], 500],
  [[5, 100, 20], 20],
  [[4, 1, 3, 2], 2.5],
])('the median of %j is %s', (values, middle) => {
  expect(median(values)).toBe(middle);
});
