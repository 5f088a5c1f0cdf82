import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { CAMPAIGN } from '../../../../src/games/wolfclone/campaign/index.ts';
import { game } from '../../../../src/games/wolfclone/game.ts';
import {
  CHAPTERS,
  countDisks,
  isReached,
  nextChapter,
  noteProgress,
  progress,
} from '../../../../src/games/wolfclone/setup/progress.ts';
import { wolfcloneText } from '../../../../src/games/wolfclone/text/index.ts';
import { playOn } from '../campaign/bot/run.ts';
import { playing } from '../stage.ts';

const STORY_DONE = [1, 2, 3, 4, 5, 6];
const disksOf = (...chapters) => chapters.flatMap((chapter) => [1, 2, 3].map((disk) => `${chapter}-${disk}`));
const reached = (made) => CHAPTERS.filter((chapter) => isReached(made, chapter));

it('opens each level after a finished one, and goes on with the first that is not finished', () => {
  expect(reached({ finished: [1, 4], disks: [] })).toEqual([1, 2, 4, 5]);
  expect([[4], STORY_DONE].map((finished) => nextChapter({ finished, disks: [] }))).toEqual([1, 1]);
});

it('opens the bonus levels by golden disks, and by nothing else', () => {
  expect(reached({ finished: [6], disks: [...disksOf(1), '2-1', '2-99'] })).toEqual([1, 6]);
  expect(reached({ finished: [], disks: disksOf(1, 2) })).toEqual([1, 7]);
  expect(reached({ finished: [], disks: disksOf(1, 2, 3, 4, 5) })).toEqual([1, 7, 8, 9]);
  expect(nextChapter({ finished: STORY_DONE, disks: disksOf(1, 2) })).toBe(7);
});

it('keeps the levels and disks of both when a backup is merged', () => {
  const merged = progress.format.merge(
    { finished: [1, 2], disks: ['1-1'] },
    { finished: [1, 5], disks: ['1-1', '5-2'] },
  );
  expect(merged).toEqual({ finished: [1, 2, 5], disks: ['1-1', '5-2'] });
});

it('remembers each golden disk once, from the moment it is picked up, over several tries', async () => {
  await progress.load();
  const [first, , third] = CAMPAIGN[0].things.filter(({ kind }) => kind === 'treasure');
  for (const { x, y } of [third, first, third]) {
    const state = game.start({ chapter: 1, difficulty: 'easy' });
    Object.assign(state.world.player, { x: x + 0.5, y: y + 0.5 });
    noteProgress(game.status(playing(state).wait(1).state));
  }
  expect(progress.value).toEqual({ finished: [], disks: ['1-3', '1-1'] });
  expect(countDisks(progress.value)).toEqual({ found: 2, of: 20 });
});

describe('stars', () => {
  const { par } = CAMPAIGN[1];
  const awardFor = (setup, more) => game.status({ ...game.start(setup), phase: 'finished', ...more }).award;

  it.each([
    [par, 0, 3],
    [par + 1, 0, 2],
    [par, 1, 1],
  ])('for %i seconds and %i retries are %i', (seconds, comebacks, stars) => {
    const award = awardFor({ chapter: 2, difficulty: 'normal' }, { ticks: seconds * 60, comebacks });
    expect(award).toEqual({ mode: 'campaign', board: 2, stars, best: { value: seconds, is: 'lowest' } });
  });

  it('are not given for a copy of a level', () => {
    expect(awardFor({ level: CAMPAIGN[1], difficulty: 'normal' })).toBeUndefined();
  });
});

it('plays a save of the first release to its end as it was, and enters the time among those of the first edition', () => {
  const backup = JSON.parse(readFileSync('test/samples/backup-1.json', 'utf8'));
  const { snapshot } = backup.records['saves/wolfclone/campaign'].data.current;
  const { state } = restore(game.save, snapshot);
  expect(state.level).toEqual(snapshot.state.level);
  game.apply(state, { kind: 'begin' });
  expect(playOn(state).isFinished).toBe(true);
  const { ending, award, weapons } = game.status(state);
  const { table } = ending.results[0];
  expect([weapons, award.best, table]).toEqual([['gun'], undefined, `${state.chapter}-${state.difficulty}`]);
  const { tableName } = wolfcloneText.current;
  expect([tableName('3-easy'), tableName('3-easy-2')]).toEqual(['Level 3, Easy (first edition)', 'Level 3, Easy']);
});
