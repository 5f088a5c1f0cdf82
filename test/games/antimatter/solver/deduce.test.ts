import { expect, it } from 'vitest';
import { firedRays } from '../../../../src/games/antimatter/rules/state.ts';
import { statusOf } from '../../../../src/games/antimatter/rules/status.ts';
import { dealDeduction, isSolvedBy } from '../../../../src/games/antimatter/solver/deduce.ts';
import { solverFor } from '../../../../src/games/antimatter/solver/layouts.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { deduceBoard, deduceRequest, followHints } from '../support.ts';

// deduce.long.test.ts plays 1,000.
it.each(range(12).map((index) => deduceRequest(14 * index)))(
  'the $grade board of size $size with $atomCount atoms has one layout, which hints with reasons lead to',
  (request) => {
    const state = deduceBoard(request);
    const evidence = { ...request, rays: firedRays(state) };
    expect(solverFor(evidence)({ wanted: 2, nodes: Infinity }).layouts).toEqual([state.layout.atoms]);
    expect(isSolvedBy('route', evidence)).toBe(request.grade !== 'hard');

    const kinds = followHints(state).map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind !== 'step')).toEqual(['done']);
    expect(statusOf(state)).toMatchObject({ takeBacks: 0, ending: { won: true } });
  },
);

it('a seed keeps its board', () => {
  const sketch = (size, atomCount, grade) => {
    const { layout, rays } = dealDeduction({ size, atomCount, grade, seed: 'abc' });
    return `${layout.atoms} from ${rays.map(({ entrance }) => entrance)}`;
  };
  expect([
    sketch(8, 4, 'easy'),
    sketch(8, 4, 'medium'),
    sketch(8, 4, 'hard'),
    sketch(14, 8, 'hard'),
  ]).toMatchInlineSnapshot(`
    [
      "18,36,40,46 from 1,3,4,8,14,15,16,17,26,27,28,29",
      "3,26,34,56 from 0,1,4,5,7,13,31",
      "4,27,28,51 from 2,9,12,15",
      "8,12,19,71,114,118,163,174 from 3,4,9,10,15,23,28,29,33,39,40",
    ]
  `);
});
