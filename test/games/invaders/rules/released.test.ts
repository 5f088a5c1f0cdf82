// released.json was written by the rules of commit 1400797. It must never be written again.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { game } from '../../../../src/games/invaders/game.ts';
import { setUpLevel } from '../../../../src/games/invaders/rules/play.ts';
import { replay } from '../replay.ts';

const { games, saved } = JSON.parse(readFileSync('test/games/invaders/released.json', 'utf8'));

it.each(games)('Classic plays $seed from level $level as released (bunkers: $withBunkers)', (pinned) => {
  const { seed, withBunkers, level, change, story } = pinned;
  const state = game.start({ seed, withBunkers });
  if (level > 1) setUpLevel(state, level);
  expect(replay(game, Object.assign(state, change), seed)).toBe(story);
});

it('a released save opens whole, and plays on as it would have', () => {
  const { state } = restore(game.save, saved.snapshot);
  expect(state).toMatchObject(saved.snapshot.state);
  expect(replay(game, state, 'saved')).toBe(saved.story);
});
