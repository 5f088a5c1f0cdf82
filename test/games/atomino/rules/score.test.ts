import { describe, expect, test } from 'vitest';
import { square, table } from '../support.ts';

describe.each(['b', 'zen'])('mode %s', (mode) => {
  test('10 for each atom and the square of each molecule', () => {
    const game = table(mode);
    game.chain(5);
    expect(game.position.score).toBe(50 + 25);
  });

  test('nothing for an exchange, and 10 for a joker that bonds', () => {
    const game = table(mode);
    game.put(2, 4, 4);
    game.put(3, 4, 4);
    expect(game.position.score).toBe(10);
    game.put('joker', 4, 5);
    expect(game.position.score).toBe(20);
  });
});

describe('building molecules', () => {
  test('placing scores nothing, and a molecule that is too small scores but does not count', () => {
    const game = table('a', 4);
    game.chain(4);
    expect([game.position.score, game.position.stage.left]).toEqual([16, 3]);
    game.chain(5);
    expect([game.position.score, game.position.stage.left]).toEqual([16 + 25, 2]);
  });

  test('the move that finishes the task scores, and clearing up does not', () => {
    const game = table('a', 1);
    game.put(1, 8, 1);
    game.chain(2);
    game.chain(3);
    expect([game.position.score, game.position.phase, game.heard('taskDone')]).toEqual([4 + 9, 'playing', 1]);
    game.chain(4);
    game.put(1, 8, 2);
    expect([game.position.score, game.position.phase, game.heard('taskDone')]).toEqual([4 + 9, 'cleared', 1]);
  });
});

describe('a pattern', () => {
  const fillCross = (game) => {
    game.put(4, 4, 4);
    for (const [row, column] of [
      [3, 4],
      [5, 4],
      [4, 3],
      [4, 5],
    ])
      game.put(2, row, column);
    for (const [row, column] of [
      [2, 4],
      [6, 4],
      [4, 2],
      [4, 6],
    ])
      game.put(1, row, column);
  };

  test('scores only when one molecule fills it, also at the second attempt', () => {
    const game = table('a', 3);
    game.chain(5, 4, 2, 6);
    expect([game.position.score, game.position.stage.left, game.position.phase]).toEqual([0, 1, 'playing']);
    fillCross(game);
    expect([game.position.score, game.position.phase]).toEqual([81, 'cleared']);
  });

  test('can be restarted, with an empty shape, a fresh pit and the score kept', () => {
    const game = table('a', 3);
    game.position.score = 50;
    game.put(4, 2, 4);
    game.wait(300);
    game.press('restartLevel');
    expect([game.position.board[square(2, 4)], game.position.pit.length, game.position.score]).toEqual([
      'empty',
      1,
      50,
    ]);
    expect([...game.position.pit, ...game.position.deal].sort().join('')).toBe('111122224');
  });
});

describe('screwed atoms', () => {
  test('all in one molecule earn 100 each', () => {
    const game = table('a', 5);
    game.put(2, 4, 4);
    game.put(1, 4, 2);
    game.put(1, 4, 6);
    expect([game.position.score, game.position.phase]).toEqual([25 + 200, 'cleared']);
  });

  test('in separate molecules they finish the task with no bonus', () => {
    const game = table('a', 5);
    game.put(1, 3, 3);
    game.put(1, 5, 3);
    expect([game.position.stage.left, game.position.phase]).toEqual([1, 'playing']);
    game.put(1, 3, 5);
    game.put(1, 5, 5);
    expect([game.position.score, game.position.phase]).toEqual([9 + 9, 'cleared']);
  });
});
