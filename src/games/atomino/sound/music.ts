// A phone's speaker plays little below 400 Hz. So the melody stays above that, the bass has overtones, and the beat a click.
import type { Part, Tune } from '../../../audio/tune.ts';
import { at } from '../../../lib/numbers.ts';

const LEAD: Part['instrument'] = { wave: 'square', volume: 0.07, sustain: 0.45, lowpass: 2200 };
const BELL: Part['instrument'] = { wave: 'sine', volume: 0.07, seconds: 0.45 };
const BASS: Part['instrument'] = { wave: 'sawtooth', volume: 0.1, sustain: 0.5, lowpass: 1000 };
const HAT: Part['instrument'] = { wave: 'noise', volume: 0.035, seconds: 0.04 };
const KICK: Part['instrument'] = { wave: 'sine', volume: 0.22, seconds: 0.12, to: 45 };
const CLICK: Part['instrument'] = { wave: 'triangle', volume: 0.09, seconds: 0.05, to: 500 };
const PULSE: Part['instrument'] = { wave: 'square', volume: 0.03, seconds: 0.07, lowpass: 3000 };
const CHOIR: Part['instrument'] = { wave: 'triangle', volume: 0.06, attack: 0.3, sustain: 0.7 };

/** Bars of eight quavers, in A minor: a verse that comes twice, a bridge, and the verse's end again. */
const VERSE = {
  lead: 'E5 - A4 C5 E5 - D5 C5 | D5 - - A4 C5 - A4 . | C5 - E5 G5 - E5 C5 E5 | D5 - - B4 D5 - . .',
  bass: 'A2 . A2 E3 . A2 G2 A2 | F2 . F2 C3 . F2 A2 F2 | C3 . C3 G2 . C3 E3 C3 | G2 . G2 D3 . G2 B2 G2',
  bell: 'A5 E6 C6 E6 A5 E6 C6 E6 | A5 F6 C6 F6 A5 F6 C6 F6 | G5 E6 C6 E6 G5 E6 C6 E6 | G5 D6 B5 D6 G5 D6 B5 D6',
  chords: ['C5 E5', 'C5 F5', 'E5 G5', 'D5 G5'],
};
const ANSWER = {
  lead: 'E5 - A4 C5 E5 - G5 E5 | A5 - - F5 C5 - F5 . | F5 E5 D5 A4 - D5 F5 D5 | E5 - - B4 G#4 - B4 .',
  bass: 'A2 . A2 E3 . A2 G2 A2 | F2 . F2 C3 . F2 A2 F2 | D3 . D3 A2 . D3 F3 D3 | E2 . E2 B2 . E3 D3 B2',
  bell: 'A5 E6 C6 E6 A5 E6 C6 E6 | A5 F6 C6 F6 A5 F6 C6 F6 | A5 F6 D6 F6 A5 F6 D6 F6 | G#5 E6 B5 E6 G#5 E6 B5 E6',
  chords: ['C5 E5', 'C5 F5', 'D5 F5', 'B4 G#5'],
};
const BRIDGE = {
  lead: 'A4 - - C5 - - F5 - | G5 - - D5 - - B4 - | B4 - - E5 - - G5 - | A5 - - - E5 - C5 -',
  bass: 'F2 - . F2 C3 - . C3 | G2 - . G2 D3 - . D3 | E2 - . E2 B2 - . B2 | A2 - . A2 E3 - C3 A2',
  bell: 'F6 . C6 . A5 . C6 . | G6 . D6 . B5 . D6 . | G6 . E6 . B5 . E6 . | A6 . E6 . C6 . E6 .',
  chords: ['C5 A5', 'D5 B5', 'E5 B5', 'E5 C6'],
};
const RETURN = {
  lead: 'D5 - - F5 - - A5 - | G5 - E5 - C5 - E5 - | F5 - D5 - B4 - D5 F5 | E5 - - - . B4 C5 D5',
  bass: 'D3 - . D3 A2 - . A2 | C3 - . C3 G2 - . G2 | B2 - . B2 F2 - . F2 | E2 - . E2 E3 D3 C3 B2',
  bell: 'F6 . D6 . A5 . D6 . | G6 . E6 . C6 . E6 . | F6 . D6 . B5 . D6 . | E6 . B5 . G#5 . . .',
  chords: ['F5 A5', 'E5 G5', 'D5 F5', 'B4 G#5'],
};
const REST = '. '.repeat(32);
const FORM = [VERSE, ANSWER, VERSE, ANSWER, BRIDGE, RETURN, { ...VERSE, lead: REST }, { ...ANSWER, lead: REST }];

function line(name: 'lead' | 'bass' | 'bell'): string {
  return FORM.map((section) => section[name]).join(' | ');
}

/** The lower or the upper note of each bar's chord, with what follows it in that bar. */
function chordLine(voice: 0 | 1, rhythm: (note: string) => string): string {
  return FORM.flatMap((section) => section.chords.map((chord) => rhythm(at(chord.split(' '), voice)))).join(' | ');
}

const held = (note: string): string => `${note} - - - - - - -`;
const offbeat = (note: string): string => `. ${note} `.repeat(4);

/** Held chords, which open the tune out. */
const GREAT: Part[] = [
  { layer: 'great', instrument: CHOIR, notes: chordLine(0, held) },
  { layer: 'great', instrument: CHOIR, notes: chordLine(1, held) },
];

export const THEME: Tune = {
  stepsPerMinute: 252,
  loops: true,
  parts: [
    { instrument: LEAD, notes: line('lead') },
    { instrument: { ...BELL, volume: 0.025 }, notes: line('bell') },
    { instrument: BASS, notes: line('bass') },
    { instrument: HAT, notes: '. A8 . A8 . A8 A8 A8' },
    { instrument: KICK, notes: 'A2 . . . A2 . . .' },
    { instrument: CLICK, notes: 'A5 . . . E5 . . .' },
    { layer: 'busy', instrument: PULSE, notes: chordLine(1, offbeat) },
    { layer: 'urgent', instrument: CLICK, notes: '. . E6 . . . E6 E6' },
    { layer: 'urgent', instrument: { ...HAT, volume: 0.07, seconds: 0.1 }, notes: '. . A7 . . . A7 .' },
    ...GREAT,
  ],
};

/** The theme's melody on bells, at half speed, for where no clock runs. */
export const QUIET_THEME: Tune = {
  stepsPerMinute: 132,
  loops: true,
  parts: [
    { instrument: { ...BELL, seconds: 1.2, volume: 0.11 }, notes: line('lead') },
    { instrument: { ...BASS, volume: 0.06, lowpass: 750 }, notes: line('bass') },
    { instrument: { ...CLICK, volume: 0.03 }, notes: 'A5 . . . E5 . . .' },
    ...GREAT,
  ],
};

export const GAME_OVER: Tune = {
  stepsPerMinute: 200,
  loops: false,
  parts: [
    { instrument: { ...LEAD, volume: 0.1 }, notes: 'E5 - C5 A4 | D#5 - B4 G#4 | D5 C5 B4 G#4 | A4 - - - - -' },
    { instrument: BASS, notes: 'A2 - - - | G#2 - - - | F2 - E2 - | A1 - - - - -' },
  ],
};

export const FANFARE: Tune = {
  stepsPerMinute: 420,
  loops: false,
  parts: [
    { instrument: { ...LEAD, volume: 0.1 }, notes: '. . . . E5 A4 C#5 E5 | F#5 - D5 F#5 G#5 - E5 G#5 | A5 - - - - -' },
    { instrument: BASS, notes: '. . . . A2 - - - | D3 - - - E3 - - - | A2 - - - - -' },
  ],
};
