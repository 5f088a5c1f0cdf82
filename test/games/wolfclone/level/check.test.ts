import { describe, expect, it } from 'vitest';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { draw } from '../stage.ts';

const faultsOf = (rows, more) =>
  checkLevel(draw(rows, more)).map(({ cause, place, only }) =>
    [cause, place && `${place.x},${place.y}`, only].filter(Boolean).join(' '),
  );
const wire = (x, y, ...targets) => ({ x, y, targets: targets.map(([x, y, becomes]) => ({ x, y, becomes })) });
const corridor = (middle, top = '#'.repeat(middle.length)) => [top, middle, '#'.repeat(middle.length)];

describe('checking a level', () => {
  it.each([
    ['#@.D.X', []],
    ['#@kO.X', []],
    ['#@b?$X', []],
    ['#...X', ['no-start']],
    ['#@..#', ['no-exit']],
    ['.@..X', ['open-border 0,1']],
    ['#@.@X', ['second-start 3,1']],
    ['#@W.X', ['exit-out-of-reach 4,1']],
    ['#@I.X', ['exit-out-of-reach 4,1']],
    ['#@O.X', ['exit-out-of-reach 4,1', 'door-without-key 2,1']],
    ['#@OkX', ['exit-out-of-reach 4,1', 'key-out-of-reach 3,1']],
    ['#@R.X', ['exit-out-of-reach 4,1', 'door-without-switch 2,1']],
    ['!@..X', ['switch-without-target 0,1']],
    ['X@#G?$#', ['guard-out-of-reach 3,1', 'secret-out-of-reach 4,1', 'treasure-out-of-reach 5,1']],
  ])('judges the corridor %s', (row, faults) => {
    expect(faultsOf(corridor(row))).toEqual(faults);
  });

  it('wants a full wall for a door to slide into', () => {
    expect(faultsOf(['#####', '#@..#', '#.D.X', '#...#', '#####'])).toEqual(['door-cannot-slide 2,2']);
    expect(faultsOf(['##W##', '#@D.X', '##W##'])).toEqual(['door-cannot-slide 2,1']);
  });

  it('does not walk round the edge of the map, or through a corner', () => {
    expect(faultsOf(['####', '##@.', 'X###', '####'])).toEqual(['open-border 3,1', 'exit-out-of-reach 0,2']);
    expect(faultsOf(['####', '#@##', '##.X', '####'])).toEqual(['exit-out-of-reach 3,2']);
  });

  it('points at a thing in a wall', () => {
    expect(faultsOf(corridor('#@X'), { things: [{ kind: 'ammo', x: 0, y: 0 }] })).toEqual(['thing-off-floor 0,0']);
  });

  it('follows a chain of switches and keys', () => {
    const switches = [wire(1, 0, [2, 1]), wire(3, 0, [4, 1, '.'])];
    expect(faultsOf(corridor('#@R.#kO.X', '#!#!#####'), { switches })).toEqual([]);
  });

  it('sees that a switch lies behind its own door', () => {
    expect(faultsOf(corridor('#@R.X', '###!#'), { switches: [wire(3, 0, [2, 1])] })).toEqual([
      'exit-out-of-reach 4,1',
      'switch-out-of-reach 3,0',
    ]);
  });

  it('takes an exit that a switch uncovers, and a border that a switch opens', () => {
    expect(faultsOf(corridor('!@.#'), { switches: [wire(0, 1, [3, 1, 'X'])] })).toEqual([]);
    expect(faultsOf(corridor('!@.X'), { switches: [wire(0, 1, [2, 0, '.'])] })).toEqual(['open-border 2,0']);
  });

  it('points at wires that lead nowhere', () => {
    expect(faultsOf(corridor('#@.X'), { switches: [wire(0, 1, [2, 1])] })).toEqual([
      'wire-without-switch 0,1',
      'wire-without-door 2,1',
    ]);
  });

  it('names the difficulties that lack a key', () => {
    const things = [{ kind: 'key-circle', x: 2, y: 1, only: ['easy'] }];
    expect(faultsOf(corridor('#@.O.X'), { things })).toEqual(['exit-out-of-reach 5,1 normal,hard']);
  });

  it('lists only the first few of one kind', () => {
    expect(faultsOf(['@X', ...Array(100).fill('..')])).toHaveLength(20);
  });
});

describe('a switch that raises a wall', () => {
  it('is sound when it shuts only the way back', () => {
    expect(faultsOf(corridor('#@..R.X', '###!###'), { switches: [wire(3, 0, [2, 1, '#'], [4, 1])] })).toEqual([]);
  });

  it('is a trap when a key can be left behind it', () => {
    expect(faultsOf(corridor('#k@..O.X', '####!###'), { switches: [wire(4, 0, [3, 1, '#'])] })).toEqual(['trap 4,0']);
  });

  it('is no trap when another switch undoes it in either order', () => {
    const switches = [wire(1, 0, [4, 1, '#'], [2, 0, '!']), wire(2, 0, [4, 1, '.'])];
    expect(faultsOf(corridor('#@....X', '#!#####'), { switches })).toEqual([]);
  });

  it('is a trap when the switch that undoes it can be used up first', () => {
    const switches = [wire(1, 0, [4, 1, '#']), wire(2, 0, [4, 1, '.'])];
    expect(faultsOf(corridor('#@....X', '#!!####'), { switches })).toEqual(['trap 1,0']);
  });

  it('puts the exit out of reach when it cannot be done without', () => {
    const switches = [wire(1, 0, [3, 1, '#'], [4, 1])];
    expect(faultsOf(corridor('#@..R.X', '#!#####'), { switches })).toEqual(['exit-out-of-reach 6,1']);
  });

  it('says so when there are too many orders to try', () => {
    const rows = [`#${'!'.repeat(30)}#`, `#@${'.'.repeat(29)}X`, `#${'.'.repeat(30)}#`, '#'.repeat(32)];
    const switches = Array.from({ length: 30 }, (_, index) => wire(index + 1, 0, [index + 1, 2, '#']));
    expect(faultsOf(rows, { switches })).toEqual(['too-tangled']);
  });
});
