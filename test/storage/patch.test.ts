import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprint } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import { applyPatch, diff } from '../../src/storage/patch.ts';

// Few names and values, so that two trees have much in common.
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null, true),
    fc.array(tie('tree'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'length', 'shift', '0'), tie('tree'), { noNullPrototype: true }),
  ),
}));

it('a patch leads from any tree to any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(tree, tree, (before, after) => {
      const untouched = structuredClone(before);
      const patch = diff(before, after);
      expect(patch ? applyPatch(before, structuredClone(patch)) : before).toStrictEqual(after);
      expect(before).toStrictEqual(untouched);
    }),
    { numRuns: 3000 },
  );
});

it('a full history that moves on by one costs one item', () => {
  const history = (first) => range(100).map((index) => ({ move: first + index }));
  expect(diff(history(0), history(1))).toEqual({ shift: [1], 99: [{ move: 100 }] });
});

it('equal trees have no patch', () => {
  expect(diff({ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] })).toBeUndefined();
});

it('the fingerprint of a link never changes', () => {
  expect(fingerprint('mode=b&seed=abc&beat=900')).toBe('19lzoir-lxvybn');
});
