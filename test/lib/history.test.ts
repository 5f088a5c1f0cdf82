import { expect, it } from 'vitest';
import { record, redo, startHistory, undo } from '../../src/lib/history.ts';

it('undoes to the start and redoes to the end, and no further', () => {
  const history = startHistory('a');
  record(history, 'b');
  expect([undo(history), undo(history), history.present]).toEqual([true, false, 'a']);
  expect([redo(history), redo(history), history.present]).toEqual([true, false, 'b']);
});

it('forgets what was undone once another move is made', () => {
  const history = startHistory('a');
  record(history, 'b');
  undo(history);
  record(history, 'c');
  expect(history).toEqual({ past: ['a'], present: 'c', future: [] });
});

it('keeps no more than its limit', () => {
  const history = startHistory(0);
  for (const next of [1, 2, 3, 4]) record(history, next, 2);
  expect(history.past).toEqual([2, 3]);
});
