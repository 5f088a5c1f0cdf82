import { arpeggio, playSound, type Sound, type Vibration, vibrate } from '../../../audio/sound.ts';
import { at } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';

/** The values 1 to 4. They are of one pentatonic scale, so any move makes a chord. */
const VALUE_NOTES = ['G4', 'A4', 'D5', 'E5'];
const RIPPLE_SECONDS = 0.07;

/** A wooden bar: its note, and a short overtone two octaves up. */
function bar(hertz: number, seconds = 0.45): Sound {
  return [
    { wave: 'sine', hertz, seconds, volume: 0.2 },
    { wave: 'sine', hertz: hertz * 4, seconds: seconds / 5, volume: 0.05 },
  ];
}

function phrase(notes: string, gap: number, delay = 0, seconds?: number): Sound {
  return arpeggio(notes, gap, (hertz) => bar(hertz, seconds), delay);
}

function clack(delay: number, volume = 0.4): Sound {
  return [
    { wave: 'noise', hertz: 3200, to: 700, seconds: 0.04, volume, delay },
    { wave: 'triangle', hertz: 720, to: 420, seconds: 0.09, volume, delay },
  ];
}

function scratch(from: number, to: number, delay = 0): Sound {
  return [{ wave: 'noise', hertz: from, to, seconds: 0.07, volume: 0.35, attack: 0.02, delay }];
}

export const SOUNDS: Record<Cue['kind'], Sound> = {
  played: clack(0),
  playedOut: [0, 0.1, 0.19, 0.27, 0.34, 0.4].flatMap((delay) => clack(delay, 0.26)),
  setAside: [...scratch(2400, 4200), ...scratch(2600, 4600, 0.08)],
  rubbedOut: [...scratch(1400, 800), ...scratch(1400, 800, 0.1)],
  bookmarked: phrase('D5 A5', 0.07, 0, 0.25),
  refused: [{ wave: 'square', hertz: 190, to: 150, seconds: 0.12, volume: 0.2, lowpass: 1200 }],
  undone: [
    { wave: 'noise', hertz: 600, to: 1800, seconds: 0.12, volume: 0.25, attack: 0.04 },
    ...phrase('D5', 0, 0, 0.2),
  ],
  cleared: [0, 0.05, 0.08, 0.14, 0.21].flatMap((delay) => clack(delay, 0.2)),
  hinted: phrase('B5 E6', 0.09),
  warned: phrase('F5 E5', 0.12, 0.2, 0.3),
  missed: phrase('E5 D5 A4', 0.16, 0.3),
  solved: phrase('G4 B4 D5 E5 G5 B5 D6', 0.11, 0.3, 1.1),
};

const VIBRATIONS: Partial<Record<Cue['kind'], Vibration>> = {
  played: 8,
  setAside: 5,
  warned: [20, 60, 20],
  missed: [20, 60, 20],
  solved: [15, 70, 15, 70, 40],
};

export function playCue(cue: Cue): void {
  playSound(SOUNDS[cue.kind]);
  if (cue.kind === 'played' && cue.raised.length > 0) {
    const notes = [...new Set(cue.raised)].sort().map((value) => at(VALUE_NOTES, value - 1));
    playSound(phrase(notes.join(' '), RIPPLE_SECONDS, RIPPLE_SECONDS));
  }
  const pattern = VIBRATIONS[cue.kind];
  if (pattern) vibrate(pattern);
}
