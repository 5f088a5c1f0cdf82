import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act } from '../../../../src/games/atomino/rules/actions.ts';
import { isAtom, isWall, linksFrom, openSides, openSquares } from '../../../../src/games/atomino/rules/board.ts';
import { LEVELS, levelOfPassword, TASK_KINDS } from '../../../../src/games/atomino/rules/levels.ts';
import { startPosition } from '../../../../src/games/atomino/rules/start.ts';
import { pick, seededChance } from '../../../../src/lib/chance.ts';
import { ignore, levelsOf, table } from '../support.ts';

test('there are 30 levels, and each task gets faster every time that it comes', () => {
  expect(LEVELS).toHaveLength(30);
  for (const kind of TASK_KINDS) {
    const seconds = LEVELS.filter((level) => level.task.kind === kind).map((level) => level.seconds);
    expect(seconds.length).toBeGreaterThan(6);
    expect(seconds).toEqual([...new Set(seconds)].sort((a, b) => b - a));
  }
});

test.each(LEVELS)('the board of $password is in one piece, with room for every screwed hand', ({ board }) => {
  expect(board).toHaveLength(56);
  const reached = new Set(openSquares(board).slice(0, 1));
  for (const square of reached) {
    for (const { to } of linksFrom(square)) if (!isWall(board[to])) reached.add(to);
    if (!isAtom(board[square])) continue;
    const room = linksFrom(square).filter(({ to }) => board[to] === 'empty');
    expect(room.length).toBeGreaterThanOrEqual(board[square].valence);
  }
  expect(reached.size).toBe(openSquares(board).length);
});

test('every pattern is solved by its deal, whichever fitting square each atom is given', () => {
  const property = fc.property(fc.constantFrom(...levelsOf('pattern')), fc.string(), (level, seed) => {
    const position = startPosition({ mode: 'a', level, seed });
    const whim = seededChance(`${seed}!`);
    const shape = openSquares(position.board);
    for (const _ of shape) {
      const fitting = shape.filter(
        (one) => position.board[one] === 'empty' && openSides(position.board, one) === position.pit[0],
      );
      act(position, { kind: 'place', square: pick(whim, fitting) }, ignore);
    }
    expect(position).toMatchObject({ phase: 'cleared', score: shape.length ** 2 });
  });
  fc.assert(property);
});

test('the next level waits for the player, and starts with a fresh pit and the same score', () => {
  const game = table('a');
  game.press('nextLevel');
  game.position.pit = [1, 1, 1, 1, 4, 4];
  game.chain(2);
  game.chain(2);
  game.wait(10_000);
  expect(game.position).toMatchObject({ phase: 'cleared', stage: { level: 1 } });
  game.press('nextLevel');
  expect(game.position).toMatchObject({ phase: 'playing', score: 8, stage: { level: 2, left: 4 } });
  expect(game.position.pit).toHaveLength(1);
});

test('only a pattern can be restarted', () => {
  const game = table('a');
  game.put(2, 4, 4);
  game.press('restartLevel');
  expect(game.at(4, 4)).toBe('22');
});

test('passwords keep their meaning, and avoid letters that have doubles', () => {
  const passwords = LEVELS.map((level) => level.password);
  expect(passwords.join(' ')).toMatchInlineSnapshot(
    `"WATER EARTH KARAT FARAD THERM DECAY MATTER AMPERE HEXANE PEWTER TRACER NECTAR CAMERA ETHER TEMPER FERMENT ACETATE METHANE REACT CEMENT DAMPER RADAR ANTENNA ARRAY HENRY TARTAR CHARM PENTANE CRATER HEPTANE"`,
  );
  expect(passwords.join('')).not.toMatch(/[^A-Z]|[BGILOQSUVZ]/);
  expect(passwords.map(levelOfPassword)).toEqual(LEVELS.map((_, index) => index + 1));
});

test('a password may have any letter case and spaces, but no other slip', () => {
  expect([' ka Rat\n', 'KARATE', ''].map(levelOfPassword)).toEqual([3, undefined, undefined]);
});
