import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { PauseController, phaseOf } from '../../../src/shell/frame/pause-controller.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function opened(status, entrance = 'at-rest') {
  const pauses = new PauseController(() => ({ ending: null, begun: true, ...status }));
  pauses.open(entrance);
  return { pauses, phase: () => phaseOf(pauses.value) };
}

it('starts a fresh game against the clock on Play, with no count-in', () => {
  const { pauses, phase } = opened({ clock: 'race', begun: false });
  expect(phase()).toBe('paused');
  pauses.play();
  expect(phase()).toBe('running');
});

it('counts a resumed game in, and a pause stops the count', () => {
  const { pauses, phase } = opened({ clock: 'race' });
  pauses.play();
  expect(phase()).toBe('counting');
  pauses.interrupt();
  vi.runAllTimers();
  expect(phase()).toBe('paused');
  pauses.play();
  vi.runAllTimers();
  expect(phase()).toBe('running');
});

it('leaves a game against the clock paused after its help is closed', () => {
  const { pauses, phase } = opened({ clock: 'race' }, 'playing');
  pauses.showSheet('help');
  pauses.showSheet(null);
  expect(phase()).toBe('paused');
});

it('lets a puzzle wait while hidden, and go on by itself', () => {
  const { pauses, phase } = opened({ clock: 'none' });
  pauses.interrupt();
  pauses.setAway(true);
  expect(phase()).toBe('paused');
  pauses.setAway(false);
  expect(phase()).toBe('running');
});

it('holds any game under the title card, but not one that is over', () => {
  const { pauses, phase } = opened({ clock: 'none' }, 'title');
  pauses.showSheet('modes');
  pauses.showSheet(null);
  expect([pauses.value.isAtTitle, phase()]).toEqual([true, 'paused']);
  pauses.play();
  expect([pauses.value.isAtTitle, phase()]).toEqual([false, 'running']);
  expect(opened({ clock: 'race', ending: { won: false } }, 'title').phase()).toBe('running');
});
