import { expect, test } from 'vitest';
import { bestOf } from '../../../src/shell/scores/best.ts';

test('a best that was hinted or not solved says so, and names no other mark', () => {
  const text = { tableName: (table) => table, markName: (mark) => mark };
  const tableWith = (marks) => [{ table: '8-5', unit: 'points', entries: [{ value: 29, marks }] }];
  expect(bestOf(tableWith(['daily']), text)).toEqual({ result: '29', table: '8-5' });
  expect(bestOf(tableWith(['hinted', 'unsolved', 'daily']), text).table).toBe('8-5, hinted, unsolved');
});
