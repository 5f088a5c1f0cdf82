import { hertzOf } from '../../../audio/notes.ts';
import { arpeggio, playSound, type Sound, type Vibration, vibrate } from '../../../audio/sound.ts';
import { at } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';
import { FIELD, ticksOf } from '../rules/field.ts';

const STEREO_WIDTH = 0.8;
export const MARCH_NOTES = ['A2', 'E2', 'G2', 'D#2'].map(hertzOf);
/** The last invaders step faster than a beat can be heard, so their steps are thinned out. */
const SHORTEST_BEAT_TICKS = ticksOf(0.11);

function jingle(notes: string, gap: number, wave: 'square' | 'triangle'): Sound {
  const volume = wave === 'square' ? 0.16 : 0.35;
  return arpeggio(notes, gap, (hertz) => [{ wave, hertz, seconds: gap * 2.5, volume, sustain: 0.3, lowpass: 3500 }]);
}

export const MARCH: Sound = [
  { wave: 'square', hertz: 1, to: 0.9, seconds: 0.16, volume: 0.45, sustain: 0.3, lowpass: 700 },
  // A phone's speaker cannot play the note itself, so its octave carries the beat.
  { wave: 'triangle', hertz: 4, to: 3.6, seconds: 0.09, volume: 0.2 },
];

const POP: Sound = [
  { wave: 'square', hertz: 520, to: 110, seconds: 0.16, volume: 0.18, lowpass: 2500 },
  { wave: 'noise', hertz: 5000, to: 500, seconds: 0.2, volume: 0.35 },
];
const CRASH: Sound = [
  { wave: 'noise', hertz: 2600, to: 90, seconds: 0.8, volume: 0.7, sustain: 0.1 },
  { wave: 'sine', hertz: 160, to: 40, seconds: 0.5, volume: 0.6 },
];

export const SOUNDS: Record<Exclude<Cue['kind'], 'march'>, Sound> = {
  fire: [{ wave: 'sawtooth', hertz: 1500, to: 320, seconds: 0.14, volume: 0.13, lowpass: 4000 }],
  miss: [],
  invader: POP,
  armour: [
    { wave: 'triangle', hertz: 1870, seconds: 0.22, volume: 0.25 },
    { wave: 'sine', hertz: 2790, seconds: 0.15, volume: 0.15 },
  ],
  clash: [
    { wave: 'square', hertz: 1300, to: 2400, seconds: 0.07, volume: 0.13 },
    { wave: 'noise', hertz: 7000, to: 1500, seconds: 0.12, volume: 0.25 },
  ],
  chip: [{ wave: 'noise', hertz: 1800, to: 300, seconds: 0.1, volume: 0.35 }],
  splash: [{ wave: 'noise', hertz: 700, to: 150, seconds: 0.12, volume: 0.2 }],
  'mothership-hum': [
    { wave: 'sine', hertz: 560, to: 780, seconds: 0.14, volume: 0.1, attack: 0.03, sustain: 0.8 },
    { wave: 'sine', hertz: 780, to: 560, seconds: 0.14, volume: 0.1, attack: 0.03, sustain: 0.8, delay: 0.125 },
  ],
  'mothership-hit': [
    { wave: 'noise', hertz: 6000, to: 200, seconds: 0.6, volume: 0.5 },
    ...jingle('E5 G#5 B5 E6', 0.06, 'square'),
  ],
  'smart-bomb': [0, 0.16, 0.32].map((delay) => ({
    wave: 'square',
    hertz: 1250,
    to: 880,
    seconds: 0.13,
    volume: 0.12,
    delay,
  })),
  'bunker-wiped': CRASH,
  'base-hit': [
    { wave: 'noise', hertz: 4500, to: 70, seconds: 1.2, volume: 0.8, sustain: 0.15 },
    { wave: 'sawtooth', hertz: 330, to: 35, seconds: 0.9, volume: 0.3, lowpass: 1200 },
  ],
  'extra-life': jingle('C6 G5 C6 E6 G6', 0.07, 'triangle'),
  cleared: jingle('A4 C#5 E5 A5 E5 A5 C#6', 0.09, 'square'),
  over: jingle('E4 D#4 B3 G3 F#3 E3', 0.22, 'triangle'),
  felled: POP,
  warning: jingle('B5 B5', 0.09, 'triangle'),
  struck: [{ wave: 'noise', hertz: 900, to: 5000, seconds: 0.18, volume: 0.22, attack: 0.06 }],
  blocked: [{ wave: 'triangle', hertz: 620, to: 440, seconds: 0.09, volume: 0.3 }],
  blast: [{ wave: 'noise', hertz: 4200, to: 300, seconds: 0.4, volume: 0.5 }],
  mended: [{ wave: 'sawtooth', hertz: 420, to: 1300, seconds: 0.22, volume: 0.1, sustain: 0.7, lowpass: 3000 }],
  thud: [{ wave: 'noise', hertz: 1400, to: 200, seconds: 0.25, volume: 0.5 }],
  popped: [{ wave: 'sine', hertz: 500, to: 1900, seconds: 0.12, volume: 0.5 }, ...POP],
  caught: jingle('G5 C6 E6', 0.05, 'triangle'),
  multiplier: jingle('E5 B5', 0.05, 'square'),
  'chain-lost': [{ wave: 'triangle', hertz: 880, to: 415, seconds: 0.22, volume: 0.25, sustain: 0.4 }],
  'part-hit': [
    { wave: 'square', hertz: 700, to: 460, seconds: 0.07, volume: 0.12 },
    { wave: 'noise', hertz: 3800, seconds: 0.08, volume: 0.22 },
  ],
  'part-lost': CRASH,
  'boss-phase': jingle('G5 C#5 G5 C#5 G5 C#5', 0.14, 'square'),
  'boss-down': [0, 0.36, 0.72, 1.1, 1.5, 2.1].flatMap((delay) =>
    CRASH.map((voice) => ({ ...voice, delay, volume: 0.4 })),
  ),
  upgraded: jingle('C5 E5 G5 C6 E6', 0.06, 'square'),
};

const VIBRATIONS: Partial<Record<Cue['kind'], Vibration>> = {
  'base-hit': [90, 40, 160],
  'bunker-wiped': 60,
  popped: 50,
  'part-lost': 70,
  'boss-down': [90, 200, 90, 200, 200],
  'mothership-hit': [20, 40, 20],
  'extra-life': [15, 50, 15, 50, 15],
};

function pitchOf(cue: Cue): number {
  if (cue.kind === 'invader') return 1.4 - 0.12 * cue.row;
  // A chain climbs as it grows.
  if (cue.kind === 'felled') return 1 + Math.min(cue.chain, 20) / 20;
  if (cue.kind === 'multiplier') return 1 + (cue.times - 2) / 6;
  return cue.kind === 'mothership-hum' ? 0.8 + cue.points / 400 : 1;
}

export function playCue(cue: Cue): void {
  const pan = 'x' in cue ? ((2 * cue.x) / FIELD.width - 1) * STEREO_WIDTH : 0;
  if (cue.kind === 'march') {
    const stride = Math.ceil(SHORTEST_BEAT_TICKS / cue.ticks);
    if (cue.step % stride !== 0) return;
    playSound(MARCH, { pan, pitch: at(MARCH_NOTES, (cue.step / stride) % MARCH_NOTES.length), channel: 'music' });
    return;
  }
  // Plain bombs are too many to announce.
  if (cue.kind === 'warning' && cue.attack === 'bomb') return;
  playSound(SOUNDS[cue.kind], { pan, pitch: pitchOf(cue) });
  const pattern = VIBRATIONS[cue.kind];
  if (pattern) vibrate(pattern);
}
