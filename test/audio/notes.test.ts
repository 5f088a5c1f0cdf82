import { expect, it } from 'vitest';
import { hertzOf, readNotes } from '../../src/audio/notes.ts';

it('tunes to concert pitch', () => {
  expect(['A4', 'A2', 'C4', 'F#5', 'Gb5'].map((name) => Math.round(hertzOf(name)))).toEqual([440, 110, 262, 740, 740]);
  expect(() => hertzOf('H4')).toThrow('"H4" is not a note');
});

it('reads notes, holds and rests', () => {
  expect(readNotes('A4 - - . | - A3\n')).toEqual({
    steps: 6,
    notes: [
      { step: 0, steps: 3, hertz: 440 },
      { step: 5, steps: 1, hertz: 220 },
    ],
  });
});
