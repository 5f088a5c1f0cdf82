import { combineStops, watchActivation, withListeners } from '../input/listen.ts';
import { Observable } from '../lib/observable.ts';
import { preferences } from '../storage/preferences.ts';
import { warmUp } from './voice.ts';

/** A running audio context costs battery even when silent. */
const SLEEP_AFTER_SECONDS = 2;

/** A sound that has waited longer than this for the audio context to start is dropped. */
export const LONGEST_WAIT_MS = 250;

export type Channel = 'sound' | 'music';

interface Output {
  context: AudioContext;
  destination: AudioNode;
}

interface Mixer {
  context: AudioContext;
  channels: Record<Channel, GainNode>;
  /** Before the first touch or key, no browser lets it start. */
  isAllowed: boolean;
  /** Sounds asked for while it was starting. */
  waiting: { since: number; play(): void }[];
}

/** Where effects go. It is new with each context. */
export const soundChannel = new Observable<AudioNode | null>(null);

let mixer: Mixer | null = null;
/** The drive's sound outlasts home, so for a moment a game shares the mixer with it. */
let users = 0;
let busyUntil = 0;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

export function volumeOf(channel: Channel): number {
  const { soundVolume, musicVolume } = preferences.value;
  // Loudness is heard roughly as the square of the slider's position.
  return (channel === 'sound' ? soundVolume : musicVolume) ** 2;
}

/** All that is played passes through it, so that many sounds at once do not clip. */
export function createLimiter(context: BaseAudioContext): AudioNode {
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
  limiter.connect(context.destination);
  return limiter;
}

function createMixer(): Mixer {
  // Lets the player's own music or podcast play on.
  if ('audioSession' in navigator) (navigator.audioSession as { type: string }).type = 'ambient';
  const context = new AudioContext({ latencyHint: 'interactive' });
  const limiter = createLimiter(context);
  const channels = { sound: new GainNode(context), music: new GainNode(context) };
  channels.sound.connect(limiter);
  channels.music.connect(limiter);
  warmUp(context);
  return { context, channels, isAllowed: false, waiting: [] };
}

function isFresh({ since }: { since: number }): boolean {
  return performance.now() - since < LONGEST_WAIT_MS;
}

function playWaiting(): void {
  if (mixer?.context.state !== 'running') return;
  for (const { play } of mixer.waiting.splice(0).filter(isFresh)) play();
}

function setVolumes(): void {
  if (!mixer) return;
  mixer.channels.sound.gain.value = volumeOf('sound');
  mixer.channels.music.gain.value = volumeOf('music');
}

function stayAwake({ context }: Mixer, seconds: number): void {
  if (context.state !== 'running') context.resume().then(playWaiting, () => {});
  busyUntil = Math.max(busyUntil, performance.now() + (seconds + SLEEP_AFTER_SECONDS) * 1000);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend().catch(() => {}), busyUntil - performance.now());
}

/** Making a context is slow, so it is done before play and not on the first move. */
function prepare(): void {
  if (mixer || document.hidden || !('AudioContext' in globalThis)) return;
  mixer = createMixer();
  setVolumes();
  mixer.context.suspend().catch(() => {});
  soundChannel.set(mixer.channels.sound);
}

/** Browsers start sound only from a touch or a key, and on iOS the end of a slide does not count. */
export function wake(): void {
  prepare();
  if (!mixer || navigator.userActivation?.hasBeenActive === false) return;
  mixer.isAllowed = true;
  stayAwake(mixer, 0);
}

/** Drops the context: iOS often cannot resume one after a call, and its unfinished sounds must not return. */
function closeMixer(): void {
  clearTimeout(sleepTimer);
  mixer?.context.close().catch(() => {});
  mixer = null;
  soundChannel.set(null);
}

/** Where to play for the next few seconds, or null if nothing would be heard now. */
export function output(channel: Channel, seconds: number): Output | null {
  if (!mixer?.isAllowed || document.hidden || volumeOf(channel) === 0) return null;
  stayAwake(mixer, seconds);
  // Its clock stands still until it runs, so all that was scheduled meanwhile would burst out at once.
  if (mixer.context.state !== 'running') return null;
  return { context: mixer.context, destination: mixer.channels[channel] };
}

/** Plays now, or as soon as the audio context has started, or not at all. */
export function whenAudible(channel: Channel, seconds: number, play: (out: Output) => void): void {
  function tryToPlay(): boolean {
    const out = output(channel, seconds);
    if (out) play(out);
    return out !== null;
  }
  if (tryToPlay() || !mixer?.isAllowed) return;
  mixer.waiting = [...mixer.waiting.filter(isFresh), { since: performance.now(), play: tryToPlay }];
}

export function startAudio(): () => void {
  users++;
  const preparing = setTimeout(prepare);
  const stopListening = withListeners((options) =>
    document.addEventListener('visibilitychange', () => (document.hidden ? closeMixer() : prepare()), options),
  );
  return combineStops(
    () => clearTimeout(preparing),
    stopListening,
    watchActivation(wake),
    preferences.watch(setVolumes),
    () => {
      users--;
      if (users === 0) closeMixer();
    },
  );
}
