import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Pace, phaseOf } from '../../src/shell/frame/pace.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function opened(standing, atRest = true) {
  const pace = new Pace(() => ({ over: false, begun: true, results: [], ...standing }));
  pace.open(atRest);
  return { pace, phase: () => phaseOf(pace.value) };
}

it('starts a fresh game against the clock on Play, with no count-in', () => {
  const { pace, phase } = opened({ againstClock: true, begun: false });
  expect(phase()).toBe('paused');
  pace.play();
  expect(phase()).toBe('running');
});

it('counts a resumed game in, and a pause stops the count', () => {
  const { pace, phase } = opened({ againstClock: true });
  pace.play();
  expect(phase()).toBe('counting');
  pace.interrupt();
  vi.runAllTimers();
  expect(phase()).toBe('paused');
  pace.play();
  vi.runAllTimers();
  expect(phase()).toBe('running');
});

it('leaves a game against the clock paused after its help is closed', () => {
  const { pace, phase } = opened({ againstClock: true }, false);
  pace.showSheet('help');
  pace.showSheet(null);
  expect(phase()).toBe('paused');
});

it('lets a puzzle wait while hidden, and go on by itself', () => {
  const { pace, phase } = opened({ againstClock: false });
  pace.interrupt();
  pace.setAway(true);
  expect(phase()).toBe('paused');
  pace.setAway(false);
  expect(phase()).toBe('running');
});
