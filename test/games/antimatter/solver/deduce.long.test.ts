import { expect, it } from 'vitest';
import { statusOf } from '../../../../src/games/antimatter/rules/status.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { deduceBoard, deduceRequest, followHints } from '../support.ts';

it('the techniques finish 1,000 boards of Deduce over all sizes and grades, with nothing taken back', () => {
  const failed = range(1000)
    .map(deduceRequest)
    .filter((request) => {
      const state = deduceBoard(request);
      const isReasoned = followHints(state).every(({ kind }) => kind === 'step' || kind === 'done');
      return !(isReasoned && statusOf(state).ending.won && state.takeBacks === 0);
    });
  expect(failed).toEqual([]);
}, 600_000);
