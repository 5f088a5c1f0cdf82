// The music of each place. A phone's speaker plays nothing below 400 Hz, so every melody and beat lies above that.
import type { Part } from '../../../audio/tune.ts';
import type { Theme } from '../rules/surroundings.ts';

export interface Score {
  stepsPerMinute: number;
  /** Root, third and fifth, for each of eight bars. */
  chords: string;
  /** One bar, played on each chord in turn: 1, 3 and 5 are its notes, and 8 the root an octave up. */
  bass: string;
  /** Another such bar, which joins in during a fight. */
  riff: string;
  /** One bar of ticks: the higher the note, the brighter. */
  beat: string;
  /** One bar for a fight: `o` is the bass drum and `x` the snare. */
  drums: string;
  lead: Part['instrument'];
  /** Twice through the chords. */
  melody: string;
  /** The notes that change to put it in a major key. */
  major: Readonly<Record<string, string>>;
}

/** A slow walk between shelves. */
const STORE: Score = {
  stepsPerMinute: 208,
  chords: 'D F A | D F A | D F A | D F A | Bb D F | Bb D F | G Bb D | A C# E',
  bass: '1 . 1 8 . 1 5 .',
  riff: '1 1 5 1 8 1 5 3',
  beat: 'C7 . C8 . C7 . C8 G8',
  drums: 'o . x . o o x .',
  lead: { wave: 'triangle', volume: 0.075, attack: 0.06, sustain: 0.55 },
  melody: `A5 - - - - - F5 - | E5 - - - D5 - - - | A5 - - - - - C6 - | A5 - - - - - . .
    | F5 - - - - - G5 - | F5 - - - D5 - - - | Bb5 - - - G5 - - - | E5 - - - - - . .
    | D5 . F5 . A5 - G5 F5 | E5 - F5 - D5 - . . | D5 . F5 . A5 - C6 - | D6 - - - A5 - . .
    | Bb5 - A5 - F5 - D5 - | F5 - - G5 F5 - . . | G5 - Bb5 - D6 - Bb5 - | A5 - - - C#5 - E5 -`,
  major: { F: 'F#', Bb: 'B', C: 'C#' },
};

/** In six, like a fan going round, with a tune that is all breath. */
const VENT: Score = {
  stepsPerMinute: 234,
  chords: 'E G B | E G B | C E G | C E G | A C E | A C E | D F# A | B D# F#',
  bass: '1 . . 5 . 8',
  riff: '1 5 8 5 3 5',
  beat: 'C8 . B6 G7 . B6',
  drums: 'o . o x . o',
  lead: { wave: 'sine', volume: 0.065, attack: 0.12, sustain: 0.65 },
  melody: `B5 - - - - G5 | F#5 - G5 E5 - - | G5 - - - - E5 | C6 - B5 G5 - -
    | A5 - - - - E5 | C5 - E5 A5 - - | F#5 - - A5 - - | F#5 - - D#5 - .
    | E5 G5 B5 E6 - - | D#6 - B5 G5 - - | E5 G5 C6 E6 - - | B5 - C6 G5 - -
    | C6 - B5 A5 - E5 | A5 - B5 C6 - - | D6 - A5 F#5 - A5 | B5 - - - - .`,
  major: { G: 'G#', C: 'C#' },
};

/** Instruments that bleep in seven, so that it never quite settles. */
const LAB: Score = {
  stepsPerMinute: 250,
  chords: 'A C E | A C E | F A C | F A C | D F A | D F A | E G# B | E G# B',
  bass: '1 . 5 . 1 . 8',
  riff: '8 5 3 5 8 5 1',
  beat: 'G8 . C8 . G8 C8 C8',
  drums: 'o . x . o x .',
  lead: { wave: 'square', volume: 0.07, seconds: 0.4, sustain: 0.2, lowpass: 3000 },
  melody: `A5 . E5 . C6 B5 . | A5 . E5 . . . . | A5 . F5 . C6 D6 . | C6 . A5 . . . .
    | D6 . A5 . F5 E5 . | D5 . F5 . A5 . . | G#5 . B5 . E6 D6 . | B5 . G#5 . E5 . .
    | E6 C6 A5 . E6 C6 A5 | B5 . C6 . E5 . . | F6 C6 A5 . F6 C6 A5 | G5 . A5 . C5 . .
    | D5 F5 A5 . D6 . E6 | F6 . E6 . D6 . . | E6 . B5 . G#5 . B5 | E5 . . . . . .`,
  major: { C: 'C#', F: 'F#', G: 'G#' },
};

/** Plucked, and nearly cheerful, over dripping water. */
const GREENHOUSE: Score = {
  stepsPerMinute: 180,
  chords: 'G Bb D | C E G | G Bb D | C E G | Eb G Bb | F A C | G Bb D | D F# A',
  bass: '1 . . 5 . . 8 .',
  riff: '1 . 5 8 . 5 3 5',
  beat: 'G7 . . G7 . . C8 C7',
  drums: 'o . . x o . x x',
  lead: { wave: 'triangle', volume: 0.14, seconds: 1.1, sustain: 0.04 },
  melody: `D5 G5 . A5 Bb5 . A5 G5 | E5 . G5 . C5 . . . | D5 G5 . A5 Bb5 . C6 D6 | E6 . C6 . G5 . . .
    | Eb6 . D6 Bb5 G5 . Bb5 . | C6 . A5 . F5 . A5 . | Bb5 A5 G5 . D5 . G5 . | F#5 . A5 . D5 . . .
    | D6 . . . Bb5 . G5 . | C6 . . . G5 . E5 . | Bb5 . . . G5 . D5 . | E5 G5 C6 . . . . .
    | G5 . Bb5 . Eb6 . . . | F5 . A5 . C6 . . . | D6 . Bb5 . A5 . G5 . | A5 . . . . . . .`,
  major: { Bb: 'B', Eb: 'E' },
};

/** Hammers, and a horn that leans on the note just above home. */
const FOUNDRY: Score = {
  stepsPerMinute: 192,
  chords: 'C Eb G | C Eb G | Db F Ab | C Eb G | F Ab C | F Ab C | Db F Ab | G B D',
  bass: '1 1 . 1 8 . 1 .',
  riff: '1 1 1 5 1 1 8 5',
  beat: 'C7 . C9 . C7 C7 C9 .',
  drums: 'o o x . o o x o',
  lead: { wave: 'sawtooth', volume: 0.07, attack: 0.03, sustain: 0.6, lowpass: 1900 },
  melody: `C5 - . C5 Eb5 - C5 . | G5 - - F5 Eb5 - . . | Db5 - . Db5 F5 - Ab5 - | G5 - - - . . . .
    | F5 - . F5 Ab5 - F5 . | C6 - - Bb5 Ab5 - . . | Ab5 - F5 - Db5 - F5 - | D5 - - - B4 - . .
    | G5 G5 . G5 C6 - G5 . | Eb5 - G5 - C5 - . . | Ab5 Ab5 . Ab5 Db6 - Ab5 . | G5 - Eb5 - C5 - . .
    | C6 - Ab5 - F5 - Ab5 - | C6 - Db6 - C6 - . . | Db6 - C6 - Ab5 - F5 - | G5 - - - - - . .`,
  major: { Eb: 'E', Ab: 'A', Db: 'D', Bb: 'B' },
};

/** A pulse that never lets up, under a tune that climbs. */
const CORE: Score = {
  stepsPerMinute: 256,
  chords: 'B D F# | B D F# | G B D | G B D | E G B | E G B | F# A# C# | F# A# C#',
  bass: '1 1 8 1 1 8 1 8',
  riff: '8 5 3 8 5 3 8 5',
  beat: 'G8 . C7 G8 . C7 G8 C7',
  drums: 'o . x o o . x .',
  lead: { wave: 'square', volume: 0.045, attack: 0.02, sustain: 0.6, lowpass: 2400 },
  melody: `B4 - - F#5 - - B5 - | A5 - F#5 - - - . . | B4 - - G5 - - B5 - | D6 - B5 - - - . .
    | E5 - - G5 - - B5 - | E6 - D6 - B5 - G5 - | A#5 - - - C#6 - - - | F#5 - - - - - . .
    | D6 - C#6 - B5 - F#5 - | D6 - E6 - F#6 - - - | G6 - F#6 - D6 - B5 - | G5 - B5 - D6 - - -
    | E6 - D6 - B5 - G5 - | E5 - G5 - B5 - - - | C#6 - - B5 A#5 - C#6 - | F#6 - - - - - . .`,
  major: { D: 'D#', G: 'G#', A: 'A#' },
};

export function inMajor(score: Score): Score {
  const raised = (notes: string): string => notes.replace(/[A-G][#b]?/g, (name) => score.major[name] ?? name);
  return { ...score, chords: raised(score.chords), melody: raised(score.melody) };
}

/** The tune that the night began with, at ease and in the major. */
const DAWN: Score = { ...inMajor(STORE), stepsPerMinute: 168, bass: '1 . 5 . 8 . 5 .', beat: 'C7 . . . C8 . . .' };

export const SCORES: Record<Theme, Score> = {
  store: STORE,
  vent: VENT,
  lab: LAB,
  greenhouse: GREENHOUSE,
  foundry: FOUNDRY,
  core: CORE,
  dawn: DAWN,
};
