import { describe, expect, test } from 'vitest';
import { preview } from '../../../../src/games/atomino/rules/actions.ts';
import { atomCount } from '../../../../src/games/atomino/rules/board.ts';
import { square, table } from '../support.ts';

const AROUND = { left: [4, 3], up: [3, 4], right: [4, 5], down: [5, 4] };

function surrounded(sides = Object.keys(AROUND)) {
  const game = table('b');
  for (const side of sides) game.put(3, ...AROUND[side]);
  return game;
}

describe('bonds', () => {
  test('an atom takes one hand of each willing neighbour', () => {
    const game = surrounded(['left', 'down']);
    game.put(4, 4, 4);
    expect([game.at(4, 4), game.at(4, 3), game.at(5, 4)]).toEqual(['42', '32', '32']);
  });

  test('a neighbour with no free hand is passed over', () => {
    const game = table('b');
    game.put(2, 4, 2);
    game.put(1, 4, 3);
    game.put(2, 4, 4);
    expect(game.at(4, 4)).toBe('22');
  });

  test('nothing bonds across a corner or round the edge', () => {
    const game = table('b');
    game.put(1, 1, 7);
    game.put(1, 2, 1);
    game.put(1, 2, 6);
    expect(atomCount(game.position.board)).toBe(3);
  });

  test('a group with no free hand vanishes, and its neighbours stay', () => {
    const game = table('b');
    game.put(1, 4, 3);
    game.put(2, 4, 5);
    game.put(1, 4, 4);
    expect([game.at(4, 3), game.at(4, 4), game.at(4, 5)]).toEqual(['empty', 'empty', '22']);
  });
});

describe('rotate', () => {
  test.each([
    [1, 'left up right down', ['left', 'up', 'right', 'down']],
    [2, 'left up right down', ['left up', 'left right', 'left down', 'up right', 'up down', 'right down']],
    [3, 'left up right down', ['left up right', 'left up down', 'left right down', 'up right down']],
    [4, 'left up right down', ['left up right down']],
    [1, 'up right down', ['up', 'right', 'down']],
    [2, 'left right down', ['left right', 'left down', 'right down']],
    [3, 'left up down', ['left up down']],
    [1, 'left down', ['left', 'down']],
    [2, 'up', ['up']],
    ['joker', 'left up right', ['left up right']],
  ])('a %s beside %s offers each choice in order, and then the first again', (piece, sides, choices) => {
    [...choices, choices[0]].forEach((choice, turns) => {
      const game = surrounded(sides.split(' '));
      game.put(piece, 4, 4, turns);
      expect(game.bonds(4, 4)).toBe(choice);
    });
  });

  test('the counter survives a look elsewhere and a refused move, and a move resets it', () => {
    const game = table('a', 6);
    game.press('rotate');
    preview(game.position, square(4, 4));
    game.put(1, 1, 1);
    expect(game.position.turns).toBe(1);
    game.put(1, 4, 4);
    expect(game.position.turns).toBe(0);
  });
});

describe('exchange', () => {
  test('the lifted atom is current, and the rest of the pit is as it was', () => {
    const game = table('b');
    game.put(2, 4, 4);
    game.put(4, 4, 5);
    game.position.pit = [3, 1, 4];
    game.put(3, 4, 4);
    expect(game.position.pit).toEqual([2, 1, 4]);
    expect([game.at(4, 4), game.at(4, 5)]).toEqual(['32', '43']);
  });

  test('a freed hand bonds to a neighbour, right before down', () => {
    const game = table('b');
    game.put(2, 4, 2);
    game.put(2, 4, 3);
    game.put(1, 4, 4);
    game.put(2, 4, 5);
    game.put(2, 5, 4);
    game.put(1, 4, 3);
    expect([game.bonds(4, 3), game.bonds(4, 4), game.bonds(5, 4)]).toEqual(['left', 'right', '']);
  });

  test('one move may complete two molecules, and each scores', () => {
    const game = table('b');
    game.put(2, 4, 3);
    game.put(1, 4, 2);
    game.put(3, 4, 4);
    game.put(2, 4, 5);
    game.put(1, 4, 6);
    game.put(1, 3, 5);
    const { score } = game.position;
    game.put(1, 4, 4);
    expect(atomCount(game.position.board)).toBe(0);
    expect(game.position.score - score).toBe(9 + 9);
  });
});

describe('joker', () => {
  test('it takes the valence of its bonds, and keeps it when lifted', () => {
    const game = surrounded(['left', 'up', 'down']);
    game.put('joker', 4, 4);
    expect(game.at(4, 4)).toBe('30');
    game.put(1, 4, 4);
    expect(game.position.pit[0]).toBe(3);
  });

  test('alone it vanishes and scores nothing', () => {
    const game = table('b');
    game.put('joker', 4, 4);
    expect([game.at(4, 4), game.position.score]).toEqual(['empty', 0]);
  });

  test('in an exchange it lifts the atom even though it vanishes', () => {
    const game = table('b');
    game.put(4, 4, 4);
    game.put('joker', 4, 4);
    expect([game.at(4, 4), game.position.pit]).toEqual(['empty', [4]]);
  });

  test('in an exchange it takes the hands that held the lifted atom', () => {
    const game = table('b');
    game.put(4, 4, 4);
    game.put(1, 4, 5);
    game.put('joker', 4, 4);
    expect(atomCount(game.position.board)).toBe(0);
  });
});

test.each([
  ['a block', 6, 1, 1],
  ['a bubble', 3, 1, 1],
  ['a screwed atom', 5, 4, 3],
])('%s refuses an atom, and nothing changes', (_, level, row, column) => {
  const game = table('a', level);
  const before = structuredClone(game.position);
  game.put(game.position.pit[0], row, column);
  expect(game.position).toEqual(before);
  expect(game.cues).toEqual([{ kind: 'refused', square: square(row, column) }]);
});
