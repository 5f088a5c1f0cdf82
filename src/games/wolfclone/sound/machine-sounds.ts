// A machine that needs an answer of its own can be told by ear, before it is seen.
import { arpeggio } from '../../../audio/sound.ts';
import type { EnemyKind } from '../level/format.ts';
import type { CueKind } from '../rules/cues.ts';
import { chime, type TwoSounds } from './sound-effects.ts';

/** These take the place of the sounds that all machines share. */
export const MACHINE_SOUNDS: Partial<Record<EnemyKind, Partial<Record<CueKind, TwoSounds>>>> = {
  // It beats on its shield.
  warden: {
    alert: {
      usual: arpeggio('A4 A4', 0.22, (hertz) => [
        { wave: 'square', hertz, seconds: 0.3, volume: 0.2, lowpass: 2000 },
        { wave: 'triangle', hertz: hertz * 2.76, seconds: 0.45, volume: 0.2 },
        { wave: 'noise', hertz: 3000, seconds: 0.05, volume: 0.3 },
      ]),
      kids: arpeggio('C5 C5 G5', 0.16, (hertz) => [{ wave: 'triangle', hertz, seconds: 0.3, volume: 0.32 }]),
    },
  },
  // It whistles at its work, and snips.
  gardener: {
    alert: {
      usual: [
        { wave: 'sine', hertz: 1200, to: 1900, seconds: 0.16, volume: 0.17, sustain: 0.8 },
        { wave: 'sine', hertz: 1900, to: 1400, seconds: 0.26, volume: 0.17, sustain: 0.6, delay: 0.2 },
        ...arpeggio('C9 C9', 0.1, (hertz) => [{ wave: 'noise', hertz, seconds: 0.04, volume: 0.3 }], 0.5),
      ],
      kids: chime('sine', 0.22, 1047, 1319, 1175, 1568),
    },
  },
  // It sloshes as it sets off, and its fuse counts up.
  keg: {
    alert: {
      usual: arpeggio('E4 G4 D4 A4', 0.1, (hertz) => [
        { wave: 'square', hertz, to: hertz * 1.8, seconds: 0.14, volume: 0.2, sustain: 0.4, lowpass: 1400 },
      ]),
      kids: arpeggio('A4 C5 A4 E5', 0.1, (hertz) => [
        { wave: 'sine', hertz, to: hertz * 1.5, seconds: 0.14, volume: 0.26, sustain: 0.4 },
      ]),
    },
    windup: {
      usual: [
        { wave: 'noise', hertz: 4000, to: 9000, seconds: 0.6, volume: 0.14, sustain: 0.9 },
        ...arpeggio('A5 B5 C#6 D#6 F6 G6', 0.1, (hertz) => [
          { wave: 'square', hertz, seconds: 0.07, volume: 0.13, sustain: 0.7 },
        ]),
      ],
      kids: chime('triangle', 0.24, 523, 587, 659, 740, 831, 932, 1047),
    },
  },
  // It hisses and rattles.
  lurker: {
    alert: {
      usual: [
        { wave: 'noise', hertz: 2000, to: 9000, seconds: 0.55, volume: 0.24, attack: 0.25, sustain: 0.7 },
        ...arpeggio('F6 E6 F6 E6 F6', 0.05, (hertz) => [{ wave: 'sawtooth', hertz, seconds: 0.05, volume: 0.14 }], 0.3),
      ],
      kids: [
        { wave: 'sine', hertz: 880, seconds: 0.16, volume: 0.24, sustain: 0.6 },
        { wave: 'sine', hertz: 698, to: 1400, seconds: 0.35, volume: 0.24, sustain: 0.6, delay: 0.2 },
      ],
    },
  },
};
