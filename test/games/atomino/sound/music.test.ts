import { expect, test } from 'vitest';
import { readNotes } from '../../../../src/audio/notes.ts';
import { arrange, voicesOf } from '../../../../src/audio/tune.ts';
import { moodOf } from '../../../../src/games/atomino/sound/mood.ts';
import * as tunes from '../../../../src/games/atomino/sound/music.ts';
import { table } from '../support.ts';

test.each(Object.entries(tunes))('the parts of %s can be read, and stay in step', (_, tune) => {
  const lengths = tune.parts.map((part) => readNotes(part.notes).steps);
  expect(lengths.map((length) => Math.max(...lengths) % length)).toEqual(lengths.map(() => 0));
});

const SPEAKER_HERTZ = 400;

test.each(Object.entries(tunes))('the melody of %s is high enough for a phone', (_, { parts: [melody] }) => {
  expect(Math.min(...readNotes(melody.notes).notes.map(({ hertz }) => hertz))).toBeGreaterThan(SPEAKER_HERTZ);
});

test.each(Object.entries(tunes).filter(([, tune]) => tune.loops))('a phone hears every beat of %s', (_name, tune) => {
  const isClick = ({ hertz, to, seconds }) => seconds < 0.1 && Math.min(hertz, to) > SPEAKER_HERTZ;
  const beats = arrange(tune).filter((_, step) => step % 4 === 0);
  expect(beats.every((notes) => voicesOf(tune, notes, {}).some(isClick))).toBe(true);
});

test('the tune tightens as the pit fills, but not in Zen', () => {
  const moodAt = (mode, count) => moodOf({ ...table(mode).position, pit: Array(count).fill(1) }, null);
  expect([2, 3, 5].map((count) => moodAt('b', count).layers)).toEqual([[], ['busy'], ['busy', 'urgent']]);
  expect([1, 2, 3, 6].map((count) => moodAt('b', count).tempo)).toEqual([1, 1, 1.05, 1.2]);
  expect(moodAt('zen', 4)).toEqual({ layers: [], tempo: 1 });
});

test('it opens out while a great molecule grows, and for a while after it closes', () => {
  const { position, put } = table('b');
  for (const row of [1, 2]) for (const column of [1, 2, 3, 4, 5, 6]) put(3, row + 2, column);
  expect(moodOf(position, null).layers).toEqual(['great']);
  const after = (moves) => moodOf({ ...table('b').position, moves }, 20).layers;
  expect([19, 20, 27, 28].map(after)).toEqual([[], ['great'], ['great'], []]);
  const layered = new Set(tunes.THEME.parts.map(({ layer }) => layer));
  expect([...layered]).toEqual([undefined, 'busy', 'urgent', 'great']);
});
