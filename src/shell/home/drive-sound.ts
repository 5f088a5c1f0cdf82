import { startAudio, wake } from '../../audio/mixer.ts';
import { playSound, type Sound } from '../../audio/sound.ts';

/** In seconds from the tap: the disk slides for this long, and then the catch drops. */
const SEATED = 0.4;
const RINGS_FOR_MS = 1500;
/** The head steps to a few tracks, each a rasp of its own pitch and length. */
const SEEKS = [
  { delay: 0.62, hertz: 165, seconds: 0.09 },
  { delay: 0.77, hertz: 220, seconds: 0.05 },
  { delay: 0.87, hertz: 147, seconds: 0.14 },
];

export const DISK_GOES_IN: Sound = [
  { wave: 'noise', hertz: 900, to: 2400, seconds: 0.2, volume: 0.07, attack: 0.1, sustain: 0.7, delay: SEATED - 0.2 },
  { wave: 'noise', hertz: 4200, to: 600, seconds: 0.06, volume: 0.5, delay: SEATED },
  { wave: 'triangle', hertz: 560, to: 130, seconds: 0.14, volume: 0.5, delay: SEATED + 0.02 },
  ...SEEKS.map((seek) => ({ ...seek, wave: 'sawtooth' as const, volume: 0.1, sustain: 0.85, lowpass: 1900 })),
];

/** Call it within the tap, as no browser starts sound later. */
export function playDiskGoingIn(): void {
  setTimeout(startAudio(), RINGS_FOR_MS);
  wake();
  playSound(DISK_GOES_IN);
}
