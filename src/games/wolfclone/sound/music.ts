// Gives a place's score to a band: the usual one, or toys for kids.
import type { Mood, Part, Tune } from '../../../audio/tune.ts';
import type { Status } from '../rules/status.ts';
import type { Theme } from '../rules/surroundings.ts';
import { inMajor, SCORES, type Score } from './themes.ts';

type Band = Record<'bass' | 'riff' | 'beat' | 'kick' | 'knock' | 'snare', Part['instrument']>;

/** Quiet, so that a machine round the corner can still be heard. A phone hears the bass by its overtones. */
const BAND: Band = {
  bass: { wave: 'sawtooth', volume: 0.09, seconds: 0.3, sustain: 0.15, lowpass: 900 },
  riff: { wave: 'sawtooth', volume: 0.06, seconds: 0.2, sustain: 0.3, lowpass: 2200 },
  beat: { wave: 'noise', volume: 0.1, seconds: 0.08 },
  kick: { wave: 'triangle', volume: 0.2, to: 45, seconds: 0.2 },
  knock: { wave: 'square', volume: 0.1, to: 300, seconds: 0.07, lowpass: 2000 },
  snare: { wave: 'noise', volume: 0.2, seconds: 0.22 },
};

const TOYS: Band = {
  bass: { wave: 'triangle', volume: 0.11, seconds: 0.3, sustain: 0.15 },
  riff: { wave: 'triangle', volume: 0.075, seconds: 0.2, sustain: 0.2 },
  beat: { wave: 'sine', volume: 0.05, seconds: 0.05 },
  kick: { wave: 'sine', volume: 0.14, to: 80, seconds: 0.16 },
  knock: { wave: 'sine', volume: 0.13, to: 450, seconds: 0.1 },
  snare: { wave: 'triangle', volume: 0.12, to: 900, seconds: 0.12 },
};
const MUSIC_BOX: Part['instrument'] = { wave: 'sine', volume: 0.11, seconds: 1, sustain: 0.05 };

const FIGHT = 'fight';
const TEMPOS = { calm: 1, fight: 1.12, foreman: 1.25 } as const;
const DEGREES: Record<string, { note: number; octaves: number }> = {
  1: { note: 0, octaves: 0 },
  3: { note: 1, octaves: 0 },
  5: { note: 2, octaves: 0 },
  8: { note: 0, octaves: 1 },
};

/** Plays one bar on every chord in turn. */
function overChords(chords: string, bar: string, octave: number): string {
  const bars = chords.split(' | ').map((chord) => {
    const names = chord.split(' ');
    return bar.replace(/\d/g, (degree) => {
      const { note, octaves } = DEGREES[degree] ?? { note: 0, octaves: 0 };
      return `${names[note]}${octave + octaves}`;
    });
  });
  return bars.join(' | ');
}

function strokes(drums: string, sign: 'o' | 'x', note: string): string {
  return drums.replace(/[ox]/g, (stroke) => (stroke === sign ? note : '.'));
}

function lowered(notes: string, octaves: number): string {
  return notes.replace(/\d/g, (octave) => String(Number(octave) - octaves));
}

function arranged(score: Score, kids: boolean): Tune {
  const { stepsPerMinute, chords, drums } = score;
  const band = kids ? TOYS : BAND;
  // Toys are small and high, but a tick that noise made bright would be shrill as a note.
  const lift = kids ? 1 : 0;
  const breather = overChords(chords, score.bass.replace(/\d/g, '.'), 0);
  return {
    stepsPerMinute,
    loops: true,
    parts: [
      { instrument: kids ? MUSIC_BOX : score.lead, notes: `${score.melody} | ${breather}` },
      { instrument: band.beat, notes: lowered(score.beat, 2 * lift) },
      { instrument: band.bass, notes: overChords(chords, score.bass, 2 + lift) },
      { instrument: band.riff, notes: overChords(chords, score.riff, 4 + lift), layer: FIGHT },
      { instrument: band.kick, notes: strokes(drums, 'o', 'E3'), layer: FIGHT },
      // What a phone plays of the bass drum.
      { instrument: band.knock, notes: strokes(drums, 'o', 'A5'), layer: FIGHT },
      { instrument: band.snare, notes: strokes(drums, 'x', kids ? 'G6' : 'G7'), layer: FIGHT },
    ],
  };
}

export function tuneOf(theme: Theme, kids: boolean): Tune {
  return arranged(kids ? inMajor(SCORES[theme]) : SCORES[theme], kids);
}

export function moodOf({ fighting, guard }: Pick<Status, 'fighting' | 'guard'>): Mood {
  if (guard !== null) return { layers: [FIGHT], tempo: TEMPOS.foreman };
  return fighting ? { layers: [FIGHT], tempo: TEMPOS.fight } : { tempo: TEMPOS.calm };
}
