import { expect, test } from 'vitest';
import { readNotes } from '../../../../src/audio/notes.ts';
import * as tunes from '../../../../src/games/atomino/sound/music.ts';

test.each(Object.entries(tunes))('the parts of %s can be read, and stay in step', (_, tune) => {
  const lengths = tune.parts.map((part) => readNotes(part.notes).steps);
  expect(lengths.map((length) => Math.max(...lengths) % length)).toEqual(lengths.map(() => 0));
});
