import { expect, test } from 'vitest';
import { dropAtom, ticksPerDrop } from '../../../../src/games/atomino/rules/pit.ts';
import { startPosition } from '../../../../src/games/atomino/rules/start.ts';
import { TICKS_PER_SECOND } from '../../../../src/games/atomino/rules/tuning.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { pieces, table } from '../support.ts';

const DROP = 5 * TICKS_PER_SECOND;

function dealt(start, count) {
  const position = startPosition(start);
  while (position.pit.length < count) dropAtom(position);
  return position.pit;
}

test('the pit holds six, and a seventh ends the game', () => {
  const game = table('a');
  game.wait(6 * DROP - 1);
  expect([game.position.pit.length, game.position.phase]).toEqual([6, 'playing']);
  expect(game.cues.map((cue) => cue.pitCount)).toEqual([2, 3, 4, 5, 6]);
  game.wait(1);
  expect(game.position.phase).toBe('lost');
  game.put(1, 4, 4);
  expect(game.at(4, 4)).toBe('empty');
});

test('the oldest atom is played, and the timer runs on', () => {
  const game = table('a');
  game.wait(10);
  game.position.pit = [3, 4, 2];
  game.put(3, 4, 4);
  expect([game.position.pit, game.position.ticksSinceDrop]).toEqual([[4, 2], 10]);
});

test('an empty pit gets its next atom at once, and the timer restarts', () => {
  const game = table('a');
  game.wait(DROP - 1);
  game.put(2, 4, 4);
  game.wait(DROP - 1);
  expect(game.position.pit).toHaveLength(1);
  game.wait(1);
  expect(game.position.pit).toHaveLength(2);
});

test('mode B speeds up from a drop every 5 seconds to one a second', () => {
  const { position } = table('b');
  const seconds = [0, 50, 100, 200, 900].map(
    (age) => ticksPerDrop({ ...position, ticks: age * TICKS_PER_SECOND }) / TICKS_PER_SECOND,
  );
  expect(seconds).toEqual([5, 4, 3, 1, 1]);
});

test('Zen shows the next three atoms and has no clock', () => {
  const game = table('zen');
  game.put(2, 4, 4);
  game.wait(100 * DROP);
  expect([game.position.pit.length, game.position.ticks]).toEqual([4, 0]);
});

test('valences come in the odds 30:35:22:9, and jokers 4', () => {
  const pit = dealt({ mode: 'b', seed: 'odds' }, 20_000);
  const percents = [1, 2, 3, 4, 'joker'].map((piece) => pit.filter((one) => one === piece).length / 200);
  for (const index of range(5)) expect(Math.abs(percents[index] - [30, 35, 22, 9, 4][index])).toBeLessThan(1);
});

test('a deal comes first, and then the seed takes over', () => {
  const seeded = dealt({ mode: 'zen', seed: 'abc' }, 5);
  expect(dealt({ mode: 'zen', seed: 'abc', deal: pieces('44J41') }, 10)).toEqual([...pieces('44J41'), ...seeded]);
});

test('seeds keep their meaning', () => {
  expect(dealt({ mode: 'b', seed: 'abc' }, 20).join('')).toMatchInlineSnapshot(`"111231222232joker4124314"`);
  expect(dealt({ mode: 'a', level: 7, seed: 'abc' }, 14).join('')).toMatchInlineSnapshot(`"22222233211222"`);
});
