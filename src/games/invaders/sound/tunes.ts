// A step is an eighth note. Melodies and beats lie above 400 Hz, where a phone's speaker plays, and the bass is a
// sawtooth, whose overtones do.
import type { Mood, Part, Tune } from '../../../audio/tune.ts';
import { at } from '../../../lib/numbers.ts';
import { timeOf } from '../rules/calendar.ts';
import type { Status } from '../rules/status.ts';

type Instrument = Part['instrument'];

const BASS: Instrument = { wave: 'sawtooth', volume: 0.1, sustain: 0.4, lowpass: 1400 };
const CHIME: Instrument = { wave: 'triangle', volume: 0.16, sustain: 0.35 };
const REED: Instrument = { wave: 'square', volume: 0.06, sustain: 0.6, lowpass: 3200 };
const PLUCK: Instrument = { wave: 'sine', volume: 0.09, seconds: 0.14 };
const KNOCK: Instrument = { wave: 'triangle', volume: 0.2, seconds: 0.07, to: 400 };
const SNARE: Instrument = { wave: 'noise', volume: 0.2, seconds: 0.13 };
const TYPING: Instrument = { wave: 'noise', volume: 0.08, seconds: 0.035 };

interface Song {
  stepsPerMinute: number;
  melody: string;
  /** One for each bar, and round again: the bass note, and three more for the figure above it. */
  chords: string;
}

/** Each of a chord's four notes by its place, in a pattern for one bar. */
function figured(chords: string, pattern: string): string {
  const bars = chords
    .split(', ')
    .map((chord) => pattern.replace(/\d/g, (place) => at(chord.split(' '), Number(place))));
  return bars.join(' ');
}

function arranged({ stepsPerMinute, melody, chords }: Song, bass: string, lead: Instrument): Tune {
  const parts: Part[] = [
    { instrument: lead, notes: melody },
    { instrument: BASS, notes: figured(chords, bass) },
    { instrument: KNOCK, notes: 'E5 . . . E5 . . .' },
    { instrument: SNARE, notes: '. . C8 . . . C8 .', layer: 'drums' },
    { instrument: TYPING, notes: 'A8 C9 . C9 A8 C9 . C9', layer: 'drums' },
    { instrument: PLUCK, notes: figured(chords, '1 2 3 2 1 2 3 2'), layer: 'figure' },
    { instrument: lead === CHIME ? REED : CHIME, notes: melody, layer: 'figure' },
  ];
  return { stepsPerMinute, loops: true, parts };
}

const DAY_SONGS: Song[] = [
  {
    stepsPerMinute: 208,
    melody:
      'E5 - G5 E5 C5 - . D5 | E5 - C5 - A4 - . . | F5 - A5 F5 C5 - D5 E5 | D5 - - - . . G5 F5 | E5 - G5 E5 C6 - . B5 | A5 - E5 - C5 - . E5 | F5 E5 D5 C5 A5 - F5 - | G5 - D5 - B4 - . .',
    chords: 'C3 G5 C6 E6, A2 A5 C6 E6, F2 A5 C6 F6, G2 G5 B5 D6',
  },
  {
    stepsPerMinute: 200,
    melody:
      'A5 - . F5 D5 - E5 F5 | D5 - - - . . A#4 D5 | G5 - . D5 A#4 - D5 G5 | E5 - - C#5 A4 - . . | A5 - . F5 D6 - C6 A5 | A#5 - - F5 D5 - . F5 | G5 - A#5 A5 G5 - D5 - | E5 - C#5 - A4 - . .',
    chords: 'D3 A5 D6 F6, A#2 A#5 D6 F6, G2 G5 A#5 D6, A2 A5 C#6 E6',
  },
  {
    stepsPerMinute: 228,
    melody:
      'B4 D5 . G5 . D5 G5 A5 | G5 - E5 - . C5 E5 G5 | B5 - . G5 . E5 G5 B5 | A5 - - - F#5 - D5 . | B4 D5 . G5 . D5 G5 B5 | C6 - G5 - . E5 G5 C6 | B5 A5 G5 - E5 - G5 - | F#5 - A5 - D5 - . .',
    chords: 'G2 G5 B5 D6, C3 G5 C6 E6, E3 G5 B5 E6, D3 A5 D6 F#6',
  },
  {
    stepsPerMinute: 244,
    melody:
      'E5 . E5 G5 . E5 B5 - | C6 - B5 G5 E5 - . . | A5 . A5 C6 . A5 E5 - | F#5 - D#5 - B4 - . . | E5 . E5 G5 . B5 E6 - | E6 - D6 C6 G5 - . G5 | A5 - C6 B5 A5 - E5 - | D#5 - F#5 - B5 - . .',
    chords: 'E3 G5 B5 E6, C3 G5 C6 E6, A2 A5 C6 E6, B2 B5 D#6 F#6',
  },
  {
    stepsPerMinute: 256,
    melody:
      'A5 . E5 A5 . C6 B5 A5 | . F#5 . D5 F#5 - A5 . | A5 . F5 A5 . C6 D6 C6 | B5 - G5 - D5 E5 G5 . | A5 . E5 A5 . C6 E6 - | D6 - A5 F#5 . A5 D6 . | C6 . A5 C6 . F6 E6 C6 | D6 - B5 - G5 - E5 G5',
    chords: 'A2 A5 C6 E6, D3 A5 D6 F#6, F2 A5 C6 F6, G2 G5 B5 D6',
  },
];
export const DAY_TUNES = DAY_SONGS.map((song) => arranged(song, '0 - . 0 0 . 0 .', CHIME));

export const BOSS_TUNE = arranged(
  {
    stepsPerMinute: 288,
    melody:
      'C5 C5 . D#5 . C5 F#5 G5 | G#5 - G5 - D#5 - C5 . | C#5 C#5 . F5 . C#5 G5 G#5 | B5 - G5 - F5 - D5 B4 | C6 . G5 C6 . D#6 D6 C6 | G#5 - C6 - D#6 - . C6 | C#6 . G#5 F5 . G#5 C#6 - | D6 B5 G5 F5 D5 - B4 -',
    chords: 'C3 G5 C6 D#6, G#2 G#5 C6 D#6, C#3 G#5 C#6 F6, G2 G5 B5 D6',
  },
  '0 0 . 0 0 . 0 0',
  REED,
);

export const WEEKEND_TUNE = arranged(
  {
    stepsPerMinute: 190,
    melody: 'A5 - . C6 . A5 F5 - | D5 - F5 A#5 - - . . | G5 - . C6 . A#5 G5 E5 | F5 - A5 C6 F6 - . .',
    chords: 'F2 A5 C6 F6, A#2 A#5 D6 F6, C3 G5 C6 E6, F2 A5 C6 F6',
  },
  '0 - - 0 - - 0 .',
  CHIME,
);

const LAYERS = ['drums', 'figure'];
const FASTER_EACH_STAGE = 0.05;

/** A day's tune gains a layer with each wave, and a boss's with each phase. Classic has only its march. */
export function musicFor({ week, level, phase, ending }: Status): [tune: Tune | null, mood?: Mood] {
  const { day, hour, isBoss } = timeOf(level);
  if (!week || ending || (isBoss && phase === 'cleared')) return [null];
  if (phase === 'weekend') return [WEEKEND_TUNE, { layers: ['figure'] }];
  if (phase === 'choosing') return [WEEKEND_TUNE];
  const stage = isBoss ? week.bossPhase : hour;
  const layers = LAYERS.slice(0, isBoss ? stage + 1 : stage);
  return [isBoss ? BOSS_TUNE : at(DAY_TUNES, day), { layers, tempo: 1 + FASTER_EACH_STAGE * stage }];
}
