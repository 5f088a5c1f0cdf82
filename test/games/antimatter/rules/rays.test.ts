import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entrances } from '../../../../src/games/antimatter/rules/chamber.ts';
import { ABSORBED, allRays, endsOf, fly, kindOf, shoot } from '../../../../src/games/antimatter/rules/rays.ts';
import { anyLayout, drawn, named } from '../support.ts';

function outcome(layout, from) {
  const ray = shoot(layout, named(layout.size, from));
  return kindOf(ray) === 'exited' ? ray.exit : kindOf(ray);
}

describe('a ray', () => {
  const lone = drawn('.....', '.....', '..o..', '.....', '.....');

  it.each([
    ['Top 1', 'Bottom 1'],
    ['Right 5', 'Left 5'],
  ])('goes straight from %s to %s when it sees nothing', (from, to) => {
    expect(outcome(lone, from)).toBe(named(5, to));
  });

  it.each(['Top 3', 'Right 3', 'Bottom 3', 'Left 3'])('from %s is absorbed by an atom straight ahead', (from) => {
    expect(outcome(lone, from)).toBe('absorbed');
  });

  it.each([
    ['Top 2', 'Left 2'],
    ['Top 4', 'Right 2'],
    ['Bottom 2', 'Left 4'],
    ['Right 4', 'Bottom 4'],
  ])('turns away one square early, from %s to %s', (from, to) => {
    expect(outcome(lone, from)).toBe(named(5, to));
  });

  it('is reflected by an atom beside its first square', () => {
    const layout = drawn('.o.', '...', '...');
    expect(outcome(layout, 'Top 1')).toBe('reflected');
    expect(fly(layout, named(3, 'Top 3')).path).toEqual([{ x: 2, y: -1 }]);
  });

  it('goes back the way it came from between two atoms', () => {
    const layout = drawn('...', '...', 'o.o');
    expect(outcome(layout, 'Top 2')).toBe('reflected');
    expect(fly(layout, named(3, 'Top 2')).path.map(({ y }) => y)).toEqual([-1, 0, 1, 0, -1]);
  });

  it('is absorbed rather than turned or reflected', () => {
    expect(outcome(drawn('oo.', '...', '...'), 'Top 1')).toBe('absorbed');
    expect(outcome(drawn('...', '...', 'ooo'), 'Top 2')).toBe('absorbed');
  });

  it('can be absorbed after a turn', () => {
    expect(outcome(drawn('....', '...o', 'o...', '....'), 'Top 2')).toBe('absorbed');
  });

  it('can turn in its first square and leave by the next side', () => {
    expect(outcome(drawn('...', '.o.', '...'), 'Top 1')).toBe(named(3, 'Left 1'));
  });

  it('takes the same path backwards when it exits', () => {
    fc.assert(
      fc.property(anyLayout, (layout) => {
        for (const { entrance, exit } of allRays(layout).filter((ray) => ray.exit !== ABSORBED)) {
          expect(fly(layout, exit).path.reverse()).toEqual(fly(layout, entrance).path);
        }
      }),
    );
  });

  it('leaves every entrance with exactly one marker once all are fired', () => {
    fc.assert(
      fc.property(anyLayout, (layout) => {
        const ends = allRays(layout).flatMap(endsOf);
        expect(ends.sort((a, b) => a - b)).toEqual(entrances(layout.size));
      }),
    );
  });
});
