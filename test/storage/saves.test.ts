import { expect, it } from 'vitest';
import { withOpened, withProgress, withTakenBack } from '../../src/storage/saves.ts';

const save = (id, begun = true) => ({ id, begun, link: null, time: 0, snapshot: { version: 1, state: id } });
const holding = (current) => ({ holder: 'first tab', current, replaced: null });

it('can take back the game that a new one replaced, and the new one in turn', () => {
  const slot = withOpened(holding(save('old')), 'first tab', save('new'));
  expect(withTakenBack(slot)).toMatchObject({ current: { id: 'old' }, replaced: { id: 'new' } });
});

it('keeps that game through any number of new ones that are never begun', () => {
  const slot = ['a', 'b', 'c'].reduce(
    (before, id) => withOpened(before, 'first tab', save(id, false)),
    holding(save('old')),
  );
  expect(withTakenBack(slot)).toMatchObject({ current: { id: 'old' }, replaced: null });
});

it('does not count resuming a game as replacing it', () => {
  expect(withOpened(holding(save('same')), 'second tab', save('same')).replaced).toBeNull();
});

it('ignores a tab that no longer holds the slot, also once the game is over', () => {
  const taken = withOpened(holding(save('game')), 'second tab', save('game'));
  const finished = withProgress(taken, 'second tab', null);
  expect(withProgress(taken, 'first tab', save('stale'))).toBe(taken);
  expect(withProgress(finished, 'first tab', save('stale')).current).toBeNull();
});
