import { describe, expect, it } from 'vitest';
import { readNotes } from '../../../../src/audio/notes.ts';
import { arrange, voicesOf } from '../../../../src/audio/tune.ts';
import { moodOf, tuneOf } from '../../../../src/games/wolfclone/sound/music.ts';
import { SCORES } from '../../../../src/games/wolfclone/sound/themes.ts';

const PHONE_HERTZ = 400;
const THEMES = Object.keys(SCORES);
const CALM = moodOf({ fighting: false, guard: null });
const FIGHT = moodOf({ fighting: true, guard: null });

describe.each(
  THEMES.flatMap((theme) => [
    [theme, false],
    [theme, true],
  ]),
)('the music of %s (kids: %s)', (theme, kids) => {
  const tune = tuneOf(theme, kids);
  const [melody, beat] = tune.parts.map(({ notes }) => readNotes(notes));
  const onPhone = (mood) =>
    arrange(tune).flatMap((notes) => voicesOf(tune, notes, mood).filter(({ hertz }) => hertz > PHONE_HERTZ));

  it('has bars of one length in every part', () => {
    const bars = tune.parts.flatMap(({ notes }) => notes.split('|'));
    expect(new Set(bars.map((bar) => readNotes(bar).steps)).size).toBe(1);
    expect(tune.parts.filter(({ notes }) => melody.steps % readNotes(notes).steps !== 0)).toEqual([]);
  });

  it('keeps its melody and its beat above what a phone cuts off', () => {
    expect(Math.min(...[...melody.notes, ...beat.notes].map(({ hertz }) => hertz))).toBeGreaterThan(PHONE_HERTZ);
  });

  it('gains a layer in a fight, on a phone too', () => {
    expect(onPhone(FIGHT).length).toBeGreaterThan(1.5 * onPhone(CALM).length);
  });
});

it('gives each place a melody of its own, and kids only soft waves', () => {
  expect(new Set(THEMES.map((theme) => tuneOf(theme, false).parts[0].notes)).size).toBe(THEMES.length);
  const waves = THEMES.flatMap((theme) => tuneOf(theme, true).parts.map(({ instrument }) => instrument.wave));
  expect(new Set(waves)).toEqual(new Set(['sine', 'triangle']));
});
