import { expect, test } from 'vitest';
import { createPlayer, nextAction } from '../../../../src/games/atomino/player/player.ts';
import { chooseMove } from '../../../../src/games/atomino/player/strategy.ts';
import { act, passTick } from '../../../../src/games/atomino/rules/actions.ts';
import { LEVELS } from '../../../../src/games/atomino/rules/levels.ts';
import { takesMoves } from '../../../../src/games/atomino/rules/position.ts';
import { startPosition } from '../../../../src/games/atomino/rules/start.ts';
import { TICKS_PER_SECOND } from '../../../../src/games/atomino/rules/tuning.ts';
import { seededChance } from '../../../../src/lib/chance.ts';
import { table } from '../support.ts';

/** Plays at a move a second. The player sees only a copy, so nothing but its actions can change the game. */
function watch(start, seconds) {
  const position = startPosition(start);
  const player = createPlayer(TICKS_PER_SECOND);
  const cues = [];
  let seen = structuredClone(position);
  for (let now = 0; now < seconds * TICKS_PER_SECOND && takesMoves(position); now++) {
    const hear = (cue) => {
      cues.push({ ...cue, now });
      seen = structuredClone(position);
    };
    const action = nextAction(player, seen);
    if (action) act(position, action, hear);
    passTick(position, hear);
  }
  return { position, of: (kind) => cues.filter((cue) => cue.kind === kind) };
}

test.each(LEVELS.map((_, index) => index + 1))('it finishes level %i at no more than a move a second', (level) => {
  const { position, of } = watch({ mode: 'a', level, seed: 'abc' }, 600);
  expect(position.phase).toBe(level === LEVELS.length ? 'won' : 'cleared');
  expect(of('refused')).toEqual([]);
  const times = of('moved').map((cue) => cue.now);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(TICKS_PER_SECOND);
});

test('in mode B it earns an Extra Round and makes one molecule of it, differently for each seed', () => {
  const games = ['abc', 'def'].map((seed) => watch({ mode: 'b', seed }, 120));
  for (const { of } of games) {
    expect(of('extraBegun').length).toBeGreaterThan(0);
    expect(of('moved').some((cue) => cue.outcome.molecules[0]?.length === 56)).toBe(true);
  }
  expect(games[0].position.board).not.toEqual(games[1].position.board);
});

test('it does not look at atoms that have yet to drop', () => {
  const { position } = watch({ mode: 'b', seed: 'abc' }, 8);
  expect(chooseMove({ ...position, chance: seededChance('other'), deal: [4, 4, 4] })).toEqual(chooseMove(position));
});

test('it restarts a pattern that has gone wrong', () => {
  const game = table('a', 3);
  game.put(2, 4, 4);
  game.position.pit = [4];
  expect(nextAction(createPlayer(1), game.position)).toEqual({ kind: 'restartLevel' });
});
