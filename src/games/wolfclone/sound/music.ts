import type { Tune } from '../../../audio/tune.ts';

/** Sparse and low, so that a machine round the corner can still be heard. */
export const NIGHT_SHIFT: Tune = {
  stepsPerMinute: 208,
  loops: true,
  parts: [
    {
      instrument: { wave: 'sawtooth', volume: 0.11, lowpass: 420, seconds: 0.24 },
      notes: `D2 . D2 D3 . D2 F2 . | D2 . D2 D3 . D2 C3 A2 | D2 . D2 D3 . D2 F2 . | D2 . D2 D3 . D2 C3 A2
        | Bb1 . Bb1 Bb2 . Bb1 D2 . | Bb1 . Bb1 Bb2 . Bb1 F2 D2 | G1 . G1 G2 . G1 Bb1 . | A1 . A1 A2 . A1 E2 C#2`,
    },
    {
      instrument: { wave: 'triangle', volume: 0.06, attack: 0.25, sustain: 0.5 },
      notes: `${'. '.repeat(64)} | A4 - - - - - F4 - | E4 - - - D4 - - - | A4 - - - - - C5 - | A4 - - - - - . .
        | F4 - - - - - G4 - | F4 - - - D4 - - - | Bb4 - - - G4 - - - | E4 - - - - - - -`,
    },
    { instrument: { wave: 'noise', volume: 0.025, seconds: 0.04 }, notes: '. . C8 . . . C8 G8' },
  ],
};

export const PAST_BEDTIME: Tune = {
  stepsPerMinute: 190,
  loops: true,
  parts: [
    {
      instrument: { wave: 'triangle', volume: 0.12, seconds: 0.22 },
      notes: 'F2 . C3 . F2 . C3 . | D2 . A2 . D2 . A2 . | Bb2 . F3 . Bb2 . F3 . | C3 . G2 . C3 . E3 .',
    },
    {
      instrument: { wave: 'sine', volume: 0.07, seconds: 0.45 },
      notes: `A5 . C6 A5 . F5 . . | F5 . A5 F5 . D5 . . | D5 F5 G5 . Bb5 . A5 G5 | E5 . G5 . C5 . . .
        | ${'. '.repeat(32)}`,
    },
  ],
};
