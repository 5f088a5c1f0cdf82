import { arpeggio, type Sound } from '../../../audio/sound.ts';
import type { Voice } from '../../../audio/voice.ts';
import type { CueKind } from '../rules/cues.ts';

const CHIME_STEP_SECONDS = 0.08;

export interface TwoSounds {
  usual: Sound;
  kids: Sound;
}

export function chime(wave: Voice['wave'], volume: number, ...pitches: number[]): Sound {
  return pitches.map((hertz, step) => ({ wave, hertz, volume, seconds: 0.26, delay: step * CHIME_STEP_SECONDS }));
}

/** The same in both modes. */
export const GENTLE_SOUNDS = {
  'door-opens': [
    { wave: 'noise', hertz: 500, to: 2200, seconds: 0.55, volume: 0.22, attack: 0.08, sustain: 0.6 },
    { wave: 'sawtooth', hertz: 70, to: 110, seconds: 0.55, volume: 0.14, sustain: 0.7, lowpass: 500 },
  ],
  'door-shuts': [
    { wave: 'noise', hertz: 1800, to: 400, seconds: 0.55, volume: 0.15, attack: 0.08, sustain: 0.6 },
    { wave: 'triangle', hertz: 150, to: 55, seconds: 0.18, volume: 0.4, delay: 0.5 },
  ],
  refused: [
    { wave: 'square', hertz: 196, seconds: 0.1, volume: 0.14, sustain: 0.7, lowpass: 1200 },
    { wave: 'square', hertz: 147, seconds: 0.2, volume: 0.14, sustain: 0.6, lowpass: 1200, delay: 0.12 },
  ],
  switch: [
    { wave: 'noise', hertz: 5000, seconds: 0.04, volume: 0.4 },
    { wave: 'triangle', hertz: 260, to: 80, seconds: 0.14, volume: 0.5, delay: 0.05 },
    { wave: 'sawtooth', hertz: 110, to: 330, seconds: 0.6, volume: 0.12, attack: 0.2, lowpass: 900, delay: 0.12 },
  ],
  secret: chime('triangle', 0.24, 587, 698, 880, 831, 1175),
  health: chime('sine', 0.3, 523, 784),
  key: chime('triangle', 0.26, 988, 1319, 1976),
  treasure: chime('square', 0.08, 1047, 1319, 1568, 2093),
  checkpoint: chime('sine', 0.28, 392, 587, 784),
  message: chime('sine', 0.12, 1245, 1245),
  weapon: chime('triangle', 0.28, 523, 659, 784, 1047, 784, 1047, 1319),
  // A breaker is thrown, and the tubes tick.
  lights: [
    { wave: 'triangle', hertz: 520, to: 70, seconds: 0.3, volume: 0.5 },
    { wave: 'sawtooth', hertz: 100, seconds: 0.9, volume: 0.12, sustain: 0.5, lowpass: 1400, delay: 0.1 },
    { wave: 'sine', hertz: 2600, seconds: 0.04, volume: 0.14, delay: 0.25 },
    { wave: 'sine', hertz: 2900, seconds: 0.04, volume: 0.14, delay: 0.42 },
  ],
  exit: chime('triangle', 0.3, 392, 494, 587, 784, 587, 784, 988),
} as const satisfies Partial<Record<CueKind, Sound>>;

/** Every other happening has two sounds. For kids it is bubbles, toys and yawns: soft waves, and no noise. */
export const FIGHT_SOUNDS: Record<Exclude<CueKind, keyof typeof GENTLE_SOUNDS>, TwoSounds> = {
  shot: {
    usual: [
      { wave: 'noise', hertz: 6000, to: 500, seconds: 0.14, volume: 0.42 },
      { wave: 'square', hertz: 170, to: 50, seconds: 0.09, volume: 0.22, lowpass: 900 },
    ],
    kids: [{ wave: 'sine', hertz: 320, to: 900, seconds: 0.09, volume: 0.3, attack: 0.015 }],
  },
  // A wide blast, and the two strokes of its pump.
  scatter: {
    usual: [
      { wave: 'noise', hertz: 7000, to: 300, seconds: 0.42, volume: 0.62, sustain: 0.12 },
      { wave: 'sawtooth', hertz: 240, to: 45, seconds: 0.22, volume: 0.3, lowpass: 1400 },
      { wave: 'noise', hertz: 2400, seconds: 0.06, volume: 0.3, delay: 0.34 },
      { wave: 'noise', hertz: 5000, seconds: 0.06, volume: 0.3, delay: 0.46 },
    ],
    kids: [
      { wave: 'triangle', hertz: 440, to: 587, seconds: 0.3, volume: 0.24, attack: 0.02, sustain: 0.7 },
      { wave: 'triangle', hertz: 554, to: 740, seconds: 0.3, volume: 0.18, attack: 0.02, sustain: 0.7 },
    ],
  },
  // Two saws a little apart buzz against each other.
  arc: {
    usual: [
      { wave: 'sawtooth', hertz: 620, to: 480, seconds: 0.24, volume: 0.15, sustain: 0.6 },
      { wave: 'sawtooth', hertz: 680, to: 530, seconds: 0.24, volume: 0.15, sustain: 0.6 },
      { wave: 'noise', hertz: 10000, to: 4000, seconds: 0.16, volume: 0.24, sustain: 0.3 },
    ],
    kids: [
      { wave: 'sine', hertz: 1047, to: 1568, seconds: 0.24, volume: 0.16, sustain: 0.5 },
      { wave: 'sine', hertz: 1067, to: 1598, seconds: 0.24, volume: 0.16, sustain: 0.5 },
    ],
  },
  jump: {
    usual: [{ wave: 'sawtooth', hertz: 2400, to: 900, seconds: 0.12, volume: 0.16, sustain: 0.3, delay: 0.06 }],
    kids: chime('sine', 0.13, 1760, 2093),
  },
  // A hollow thump, and something heavy that hums away.
  charge: {
    usual: [
      { wave: 'triangle', hertz: 620, to: 70, seconds: 0.25, volume: 0.55, sustain: 0.2 },
      { wave: 'noise', hertz: 1600, to: 400, seconds: 0.2, volume: 0.35 },
      { wave: 'square', hertz: 520, to: 400, seconds: 0.7, volume: 0.08, attack: 0.1, sustain: 0.4, lowpass: 1600 },
    ],
    kids: [{ wave: 'sine', hertz: 300, to: 760, seconds: 0.5, volume: 0.3, attack: 0.12, sustain: 0.7 }],
  },
  swap: {
    usual: [
      { wave: 'noise', hertz: 1800, to: 4000, seconds: 0.1, volume: 0.22, attack: 0.05 },
      { wave: 'square', hertz: 900, to: 600, seconds: 0.05, volume: 0.16, lowpass: 3000, delay: 0.12 },
    ],
    kids: chime('sine', 0.18, 587, 880),
  },
  // It rings, where a hit that tells is dull.
  blocked: {
    usual: [
      { wave: 'triangle', hertz: 1870, seconds: 0.35, volume: 0.2 },
      { wave: 'sine', hertz: 3150, to: 2500, seconds: 0.25, volume: 0.12 },
    ],
    kids: [{ wave: 'triangle', hertz: 760, to: 420, seconds: 0.16, volume: 0.26, sustain: 0.3 }],
  },
  // A ratchet, and a motor that runs up again.
  mend: {
    usual: [
      ...arpeggio('C8 C8 C8 C8', 0.06, (hertz) => [{ wave: 'noise', hertz, seconds: 0.04, volume: 0.34 }]),
      { wave: 'sawtooth', hertz: 160, to: 900, seconds: 0.55, volume: 0.18, sustain: 0.7, lowpass: 2200, delay: 0.2 },
    ],
    kids: chime('triangle', 0.22, 523, 659, 523, 784, 1047),
  },
  // It whistles down from the ceiling, and lands.
  arrive: {
    usual: [
      { wave: 'triangle', hertz: 1800, to: 600, seconds: 0.35, volume: 0.14, attack: 0.1, sustain: 0.9 },
      { wave: 'noise', hertz: 2600, to: 200, seconds: 0.3, volume: 0.5, delay: 0.35 },
      { wave: 'square', hertz: 220, to: 60, seconds: 0.2, volume: 0.22, lowpass: 1200, delay: 0.35 },
    ],
    kids: [
      { wave: 'sine', hertz: 1500, to: 500, seconds: 0.35, volume: 0.16, sustain: 0.9 },
      { wave: 'triangle', hertz: 300, to: 800, seconds: 0.22, volume: 0.3, sustain: 0.3, delay: 0.35 },
    ],
  },
  crash: {
    usual: [
      { wave: 'noise', hertz: 2400, to: 120, seconds: 0.6, volume: 0.55 },
      { wave: 'square', hertz: 310, to: 290, seconds: 0.7, volume: 0.2, lowpass: 1600 },
    ],
    kids: [{ wave: 'sine', hertz: 260, to: 780, seconds: 0.5, volume: 0.35, sustain: 0.5 }],
  },
  // The works siren, three times.
  phase: {
    usual: arpeggio('A4 A4 C5', 0.45, (hertz) => [
      { wave: 'sawtooth', hertz, to: hertz * 1.5, seconds: 0.44, volume: 0.2, sustain: 0.8, lowpass: 2200 },
      { wave: 'square', hertz: hertz / 2, seconds: 0.44, volume: 0.1, sustain: 0.8, lowpass: 1200 },
    ]),
    kids: arpeggio('G5 E5 G5 E5 C6', 0.2, (hertz) => [
      { wave: 'triangle', hertz, seconds: 0.35, volume: 0.26, sustain: 0.3 },
    ]),
  },
  empty: {
    usual: [{ wave: 'noise', hertz: 7000, seconds: 0.025, volume: 0.3 }],
    kids: [{ wave: 'sine', hertz: 240, to: 180, seconds: 0.1, volume: 0.2 }],
  },
  ammo: {
    usual: [
      { wave: 'noise', hertz: 3000, seconds: 0.04, volume: 0.35 },
      { wave: 'noise', hertz: 6000, seconds: 0.06, volume: 0.4, delay: 0.09 },
    ],
    kids: chime('sine', 0.22, 330, 415, 370, 494),
  },
  miss: {
    usual: [{ wave: 'triangle', hertz: 2400, to: 1100, seconds: 0.08, volume: 0.07, delay: 0.03 }],
    kids: [{ wave: 'sine', hertz: 1400, to: 1900, seconds: 0.03, volume: 0.1, delay: 0.08 }],
  },
  hit: {
    usual: [
      { wave: 'square', hertz: 830, to: 700, seconds: 0.09, volume: 0.14 },
      { wave: 'square', hertz: 1270, seconds: 0.06, volume: 0.09 },
    ],
    kids: [{ wave: 'sine', hertz: 900, to: 1500, seconds: 0.06, volume: 0.28, delay: 0.05 }],
  },
  hurt: {
    usual: [
      { wave: 'sawtooth', hertz: 190, to: 70, seconds: 0.24, volume: 0.4, lowpass: 1000 },
      { wave: 'noise', hertz: 1400, to: 200, seconds: 0.18, volume: 0.35 },
    ],
    kids: [{ wave: 'triangle', hertz: 180, to: 420, seconds: 0.25, volume: 0.4, attack: 0.02 }],
  },
  down: {
    usual: [{ wave: 'sawtooth', hertz: 260, to: 35, seconds: 1.3, volume: 0.35, sustain: 0.4, lowpass: 800 }],
    kids: chime('triangle', 0.28, 523, 494, 440, 392, 523),
  },
  explosion: {
    usual: [
      { wave: 'noise', hertz: 3200, to: 70, seconds: 1.1, volume: 0.9, sustain: 0.1 },
      { wave: 'triangle', hertz: 130, to: 32, seconds: 0.6, volume: 0.7 },
    ],
    kids: [
      { wave: 'sine', hertz: 200, to: 800, seconds: 0.08, volume: 0.5 },
      ...chime('triangle', 0.2, 784, 1047, 1319, 1568, 2093),
    ],
  },
  alert: {
    usual: [
      { wave: 'sawtooth', hertz: 440, to: 660, seconds: 0.13, volume: 0.2, sustain: 0.7, lowpass: 2400 },
      { wave: 'sawtooth', hertz: 440, to: 880, seconds: 0.2, volume: 0.2, sustain: 0.6, lowpass: 2400, delay: 0.15 },
    ],
    kids: chime('triangle', 0.25, 659, 523, 784),
  },
  windup: {
    usual: [
      { wave: 'sawtooth', hertz: 200, to: 1100, seconds: 0.45, volume: 0.2, attack: 0.3, sustain: 0.85, lowpass: 2500 },
    ],
    kids: [{ wave: 'sine', hertz: 400, to: 1000, seconds: 0.45, volume: 0.22, attack: 0.2, sustain: 0.85 }],
  },
  strike: {
    usual: [
      { wave: 'noise', hertz: 8000, to: 1500, seconds: 0.16, volume: 0.35 },
      { wave: 'sawtooth', hertz: 120, seconds: 0.2, volume: 0.2, sustain: 0.5 },
    ],
    kids: chime('sine', 0.22, 880, 988, 880),
  },
  bolt: {
    usual: [{ wave: 'square', hertz: 1300, to: 180, seconds: 0.2, volume: 0.2, lowpass: 3500 }],
    kids: [{ wave: 'sine', hertz: 700, to: 350, seconds: 0.16, volume: 0.28, attack: 0.02 }],
  },
  orb: {
    usual: [
      { wave: 'sawtooth', hertz: 800, to: 110, seconds: 0.45, volume: 0.35, lowpass: 1800 },
      { wave: 'noise', hertz: 1800, to: 200, seconds: 0.4, volume: 0.3 },
    ],
    kids: [{ wave: 'triangle', hertz: 300, to: 700, seconds: 0.35, volume: 0.35, attack: 0.05 }],
  },
  fizzle: {
    usual: [{ wave: 'noise', hertz: 5000, to: 1200, seconds: 0.12, volume: 0.16 }],
    kids: [{ wave: 'sine', hertz: 500, to: 250, seconds: 0.07, volume: 0.16 }],
  },
  defeat: {
    usual: [
      { wave: 'sawtooth', hertz: 700, to: 45, seconds: 0.7, volume: 0.24, sustain: 0.3, lowpass: 1800 },
      { wave: 'noise', hertz: 4000, to: 200, seconds: 0.5, volume: 0.4, delay: 0.08 },
    ],
    kids: [
      { wave: 'triangle', hertz: 330, to: 520, seconds: 0.3, volume: 0.26, attack: 0.12, sustain: 0.8 },
      { wave: 'triangle', hertz: 520, to: 220, seconds: 0.7, volume: 0.26, sustain: 0.4, delay: 0.28 },
    ],
  },
};
