import { clamp } from '../lib/numbers.ts';
import { preferences } from '../storage/preferences.ts';
import { type Channel, whenAudible } from './mixer.ts';
import { hertzOf } from './notes.ts';
import { type Reverb, reverbInput } from './reverb.ts';
import { playVoice, type Voice } from './voice.ts';

export type Sound = readonly Voice[];

export interface SoundOptions {
  /** From -1, left, to 1, right. */
  pan?: number;
  /** Where it has moved to by its end. */
  panTo?: number;
  volume?: number;
  /** Multiplies every frequency. */
  pitch?: number;
  channel?: Channel;
  /** The room that it sounds in. */
  reverb?: Reverb;
}

export function playSound(
  sound: Sound,
  { pan = 0, panTo, volume = 1, pitch, channel = 'sound', reverb }: SoundOptions = {},
): void {
  const seconds = Math.max(0, ...sound.map((voice) => (voice.delay ?? 0) + voice.seconds));
  whenAudible(channel, seconds, (out) => {
    const now = out.context.currentTime;
    const panner = new StereoPannerNode(out.context);
    panner.pan.setValueAtTime(clamp(pan, -1, 1), now);
    if (panTo !== undefined) panner.pan.linearRampToValueAtTime(clamp(panTo, -1, 1), now + seconds);
    panner.connect(out.destination);
    if (reverb) panner.connect(reverbInput(out.destination, reverb));
    for (const voice of sound) playVoice(panner, { ...voice, volume: voice.volume * volume }, now, pitch);
    setTimeout(() => panner.disconnect(), (seconds + 1) * 1000);
  });
}

/** Notes such as `C4 E4 G4`, one every `gap` seconds. `voicesAt` gives the sound of one note. */
export function arpeggio(notes: string, gap: number, voicesAt: (hertz: number) => Sound, delay = 0): Sound {
  return notes
    .split(' ')
    .flatMap((note, index) => voicesAt(hertzOf(note)).map((voice) => ({ ...voice, delay: delay + index * gap })));
}

/** Milliseconds of vibration, or of vibration and rest in turn. */
export type Vibration = number | number[];

export function vibrate(pattern: Vibration): void {
  const allowed = navigator.userActivation?.hasBeenActive !== false && !document.hidden;
  if (allowed && preferences.value.vibration && 'vibrate' in navigator) navigator.vibrate(pattern);
}
