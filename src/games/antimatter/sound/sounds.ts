import { arpeggio, playSound, type Sound, vibrate } from '../../../audio/sound.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { pointOfEntrance, pointOfSquare } from '../rules/chamber.ts';
import type { Cue } from '../rules/cues.ts';
import { ABSORBED, kindOf, type Ray } from '../rules/rays.ts';

const STEREO_WIDTH = 0.9;
/** When a ray is heard to end: as its marker appears. */
const LANDS = 0.22;
const SCAN = 0.9;

function chime(notes: string, delay: number, gap: number, volume = 0.2): Sound {
  const seconds = 0.25 + 2 * gap;
  const bell = (hertz: number): Sound => [
    { wave: 'sine', hertz, seconds, volume },
    { wave: 'triangle', hertz: 2 * hertz, seconds, volume: volume / 4 },
  ];
  return arpeggio(notes, gap, bell, delay);
}

const SWEEP: Sound = [
  { wave: 'sawtooth', hertz: 110, to: 440, seconds: SCAN, volume: 0.1, attack: 0.2, sustain: 0.8, lowpass: 1300 },
];

/** How a ray ends and each mark have the sound of their name. */
export const SOUNDS = {
  zap: [
    { wave: 'sawtooth', hertz: 2200, to: 380, seconds: 0.24, volume: 0.13, lowpass: 4200, sustain: 0.3 },
    { wave: 'sine', hertz: 1100, to: 190, seconds: 0.26, volume: 0.2, sustain: 0.3 },
  ],
  absorbed: [
    { wave: 'square', hertz: 260, to: 60, seconds: 0.3, volume: 0.35, delay: LANDS, lowpass: 1400 },
    { wave: 'noise', hertz: 1100, to: 120, seconds: 0.25, volume: 0.3, delay: LANDS },
  ],
  reflected: [{ wave: 'triangle', hertz: 380, to: 1900, seconds: 0.18, volume: 0.26, delay: LANDS, sustain: 0.5 }],
  exited: chime('E5 B5', LANDS, 0.05),
  guess: [{ wave: 'sine', hertz: 520, to: 880, seconds: 0.12, volume: 0.28 }],
  empty: [{ wave: 'noise', hertz: 3200, to: 900, seconds: 0.08, volume: 0.45 }],
  none: [{ wave: 'sine', hertz: 620, to: 330, seconds: 0.1, volume: 0.28 }],
  tick: [{ wave: 'triangle', hertz: 990, seconds: 0.07, volume: 0.26 }],
  hint: chime('A5 D6', 0, 0.08, 0.14),
  noted: chime('E5 A5', 0, 0.04, 0.12),
  allFound: [...SWEEP, ...chime('D5 F#5 A5 D6 F#6', SCAN, 0.09)],
  someMissed: [...SWEEP, ...chime('A4 G4 E4', SCAN, 0.14)],
} satisfies Record<string, Sound>;

function panOf(size: number, { x }: Point): number {
  return STEREO_WIDTH * ((2 * (x + 1)) / (size + 1) - 1);
}

/** It moves from the entrance to the exit, and an absorbed ray stays put: no sound tells of the path between. */
function playRay(size: number, ray: Ray, volume: number): void {
  const pan = panOf(size, pointOfEntrance(size, ray.entrance));
  const panTo = ray.exit === ABSORBED ? pan : panOf(size, pointOfEntrance(size, ray.exit));
  playSound(SOUNDS.zap, { pan, panTo, volume });
  playSound(SOUNDS[kindOf(ray)], { pan: panTo, volume });
}

export function playCue(cue: Cue): void {
  switch (cue.kind) {
    case 'fired':
      playRay(cue.size, cue.ray, 1);
      vibrate(15);
      break;
    case 'studied':
      playRay(cue.size, cue.ray, 0.5);
      break;
    case 'recalled':
    case 'tried':
      playSound(SOUNDS.tick, { pan: panOf(cue.size, pointOfEntrance(cue.size, cue.ray.entrance)) });
      break;
    case 'marked':
      playSound(SOUNDS[cue.mark], { pan: panOf(cue.size, pointOfSquare(cue.size, at(cue.squares, 0))) });
      vibrate(6);
      break;
    case 'ticked':
    case 'bookmarked':
    case 'kept':
      playSound(SOUNDS.noted);
      break;
    case 'undone':
    case 'unticked':
    case 'returned':
      playSound(SOUNDS.tick, { pitch: 0.6 });
      break;
    case 'redone':
    case 'resized':
      playSound(SOUNDS.tick, { pitch: 0.8 });
      break;
    case 'hinted':
      playSound(SOUNDS.hint);
      break;
    case 'revealed':
      playSound(cue.verdict.missed.length === 0 ? SOUNDS.allFound : SOUNDS.someMissed);
      break;
  }
}
