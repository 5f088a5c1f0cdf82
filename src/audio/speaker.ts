import { listening, together, watchActivation } from '../input/listen.ts';
import { preferences } from '../storage/preferences.ts';
import { clearThroat } from './voice.ts';

/** A running audio context costs battery even when silent. */
const SLEEP_AFTER_SECONDS = 2;

/** A sound that has waited longer than this for the speaker to start is dropped. */
export const LONGEST_WAIT_MS = 250;

export type Channel = 'sound' | 'music';

interface Output {
  context: AudioContext;
  destination: AudioNode;
}

interface Speaker {
  context: AudioContext;
  channels: Record<Channel, GainNode>;
  /** Before the first touch or key, no browser lets it start. */
  isAllowed: boolean;
  /** Sounds asked for while it was starting. */
  waiting: { since: number; play(): void }[];
}

let speaker: Speaker | null = null;
let busyUntil = 0;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

function volumeOf(channel: Channel): number {
  const { soundVolume, musicVolume } = preferences.value;
  // Loudness is heard roughly as the square of the slider's position.
  return (channel === 'sound' ? soundVolume : musicVolume) ** 2;
}

function build(): Speaker {
  // Lets the player's own music or podcast play on.
  if ('audioSession' in navigator) (navigator.audioSession as { type: string }).type = 'ambient';
  const context = new AudioContext({ latencyHint: 'interactive' });
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 8 });
  limiter.connect(context.destination);
  const channels = { sound: new GainNode(context), music: new GainNode(context) };
  channels.sound.connect(limiter);
  channels.music.connect(limiter);
  clearThroat(context);
  return { context, channels, isAllowed: false, waiting: [] };
}

function isFresh({ since }: { since: number }): boolean {
  return performance.now() - since < LONGEST_WAIT_MS;
}

function playWaiting(): void {
  if (speaker?.context.state !== 'running') return;
  for (const { play } of speaker.waiting.splice(0).filter(isFresh)) play();
}

function setVolumes(): void {
  if (!speaker) return;
  speaker.channels.sound.gain.value = volumeOf('sound');
  speaker.channels.music.gain.value = volumeOf('music');
}

function stayAwake({ context }: Speaker, seconds: number): void {
  if (context.state !== 'running') context.resume().then(playWaiting, () => {});
  busyUntil = Math.max(busyUntil, performance.now() + (seconds + SLEEP_AFTER_SECONDS) * 1000);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend().catch(() => {}), busyUntil - performance.now());
}

/** Making a context is slow, so it is done before play and not on the first move. */
function prepare(): void {
  if (speaker || document.hidden || !('AudioContext' in globalThis)) return;
  speaker = build();
  setVolumes();
  speaker.context.suspend().catch(() => {});
}

/** Browsers start sound only from a touch or a key, and on iOS the end of a slide does not count. */
function wake(): void {
  prepare();
  if (!speaker || navigator.userActivation?.hasBeenActive === false) return;
  speaker.isAllowed = true;
  stayAwake(speaker, 0);
}

/** Drops the context: iOS often cannot resume one after a call, and its unfinished sounds must not return. */
function hush(): void {
  clearTimeout(sleepTimer);
  speaker?.context.close().catch(() => {});
  speaker = null;
}

/** Where to play for the next few seconds, or null if nothing would be heard now. */
export function output(channel: Channel, seconds: number): Output | null {
  if (!speaker?.isAllowed || document.hidden || volumeOf(channel) === 0) return null;
  stayAwake(speaker, seconds);
  // Its clock stands still until it runs, so all that was scheduled meanwhile would burst out at once.
  if (speaker.context.state !== 'running') return null;
  return { context: speaker.context, destination: speaker.channels[channel] };
}

/** Plays now, or as soon as the speaker has started, or not at all. */
export function whenAudible(channel: Channel, seconds: number, play: (out: Output) => void): void {
  function tryToPlay(): boolean {
    const out = output(channel, seconds);
    if (out) play(out);
    return out !== null;
  }
  if (tryToPlay() || !speaker?.isAllowed) return;
  speaker.waiting = [...speaker.waiting.filter(isFresh), { since: performance.now(), play: tryToPlay }];
}

export function startSpeaker(): () => void {
  const preparing = setTimeout(prepare);
  const stopListening = listening((options) =>
    document.addEventListener('visibilitychange', () => (document.hidden ? hush() : prepare()), options),
  );
  return together(
    () => clearTimeout(preparing),
    stopListening,
    watchActivation(wake),
    preferences.watch(setVolumes),
    hush,
  );
}
