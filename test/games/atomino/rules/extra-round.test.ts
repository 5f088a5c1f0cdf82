import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { act } from '../../../../src/games/atomino/rules/actions.ts';
import { atomCount, isWall, openSquares } from '../../../../src/games/atomino/rules/board.ts';
import { groupsOf, isComplete } from '../../../../src/games/atomino/rules/bonds.ts';
import { solveExtraRound } from '../../../../src/games/atomino/rules/extra-solver.ts';
import { levelAt } from '../../../../src/games/atomino/rules/levels.ts';
import { TICKS_PER_SECOND } from '../../../../src/games/atomino/rules/tuning.ts';
import { seededChance } from '../../../../src/lib/chance.ts';
import { ignore, levelsOf, table } from '../support.ts';

function offered(mode = 'b', level = 1) {
  const game = table(mode, level);
  game.chain(12);
  return game;
}

function solve({ position }) {
  for (const { square, turns } of solveExtraRound(position.board, position.pit[0])) {
    expect(position.phase).toBe('extra');
    for (let turn = 0; turn < turns; turn++) act(position, { kind: 'rotate' }, ignore);
    act(position, { kind: 'place', square }, ignore);
  }
}

describe('the offer', () => {
  test.each(['a', 'b'])('comes in mode %s for 12 atoms that leave the board empty', (mode) => {
    expect(offered(mode).position.phase).toBe('offer');
  });

  test('does not come for 11 atoms, with an atom left over, or in Zen', () => {
    const small = table('b');
    small.chain(11);
    const untidy = table('b');
    untidy.put(2, 8, 1);
    untidy.chain(12);
    expect([small, untidy, offered('zen')].map((game) => game.position.phase)).toEqual([
      'playing',
      'playing',
      'playing',
    ]);
  });

  test('does not come with the move that finishes the task', () => {
    const game = table('a');
    game.chain(2);
    game.chain(12);
    expect([game.position.phase, game.heard('offered')]).toEqual(['cleared', 0]);
  });

  test('does not come on a pattern level', () => {
    const game = table('a', 19);
    game.chain(14, 3);
    expect([atomCount(game.position.board), game.position.phase]).toEqual([0, 'playing']);
  });

  test('stands for two seconds, during which the pit stands still', () => {
    const game = offered();
    const { ticks, ticksSinceDrop } = game.position;
    game.wait(2 * TICKS_PER_SECOND - 1);
    expect(game.position).toMatchObject({ phase: 'offer', ticks, ticksSinceDrop });
    game.wait(1);
    game.press('acceptExtra');
    expect(game.position).toMatchObject({ phase: 'playing', extraSize: 12 });
  });

  test('neither swallows a move nor is lost by one', () => {
    const game = offered();
    game.put(2, 4, 4);
    expect([game.at(4, 4), game.position.phase]).toEqual(['22', 'offer']);
  });
});

describe('the round', () => {
  test('has no clock, and the next takes 4 atoms more', () => {
    const game = offered();
    game.press('acceptExtra');
    game.wait(100 * TICKS_PER_SECOND);
    expect([game.position.phase, game.position.pit.length, game.position.extraSize]).toEqual(['extra', 1, 16]);
  });

  test('doubles its molecule, and earns no other round', () => {
    const game = offered();
    const { score } = game.position;
    game.press('acceptExtra');
    solve(game);
    expect([game.position.score - score, game.position.phase]).toEqual([2 * 56 ** 2, 'playing']);
  });

  test('ends with any molecules: each doubles and counts, and other atoms stay', () => {
    const game = table('a', 2);
    game.put(2, 8, 1);
    game.put(1, 4, 2);
    game.put(3, 4, 3);
    game.put(1, 4, 4);
    game.put(1, 4, 5);
    game.position.phase = 'extra';
    game.put(1, 4, 3);
    expect(game.position).toMatchObject({ score: 2 * (4 + 4), phase: 'playing', stage: { left: 2 } });
    expect(game.at(8, 1)).toBe('22');
  });

  test('can be given up, which leaves the atoms in place', () => {
    const game = offered();
    game.press('acceptExtra');
    const board = [...game.position.board];
    game.press('giveUpExtra');
    expect(game.position).toMatchObject({ phase: 'playing', board });
  });

  test.each(levelsOf('molecules'))('on level %i fills the board round its blocks, and can be solved', (level) => {
    const walls = levelAt(level).board;
    const property = fc.property(fc.string(), fc.constantFrom(1, 2, 3, 4, 'joker'), (seed, hand) => {
      const game = table('a', level);
      Object.assign(game.position, { phase: 'offer', pit: [hand], chance: seededChance(seed) });
      game.press('acceptExtra');
      expect(game.position.board.map(isWall)).toEqual(walls.map(isWall));
      expect(atomCount(game.position.board)).toBe(openSquares(walls).length);
      expect(groupsOf(game.position.board).some(isComplete)).toBe(false);
      solve(game);
      expect(game.position.score).toBe(2 * openSquares(walls).length ** 2);
    });
    fc.assert(property, { numRuns: 2, seed: level });
  });
});
