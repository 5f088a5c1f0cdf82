import { preferences } from '../storage/preferences.ts';

/** A running audio context costs battery even when silent. */
const SLEEP_AFTER_SECONDS = 2;

export type Channel = 'sound' | 'music';

interface Output {
  context: AudioContext;
  destination: AudioNode;
}

interface Speaker {
  context: AudioContext;
  channels: Record<Channel, GainNode>;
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
  return { context, channels };
}

function setVolumes(): void {
  if (!speaker) return;
  speaker.channels.sound.gain.value = volumeOf('sound');
  speaker.channels.music.gain.value = volumeOf('music');
}

function stayAwake({ context }: Speaker, seconds: number): void {
  if (context.state !== 'running') context.resume().catch(() => {});
  busyUntil = Math.max(busyUntil, performance.now() + (seconds + SLEEP_AFTER_SECONDS) * 1000);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend().catch(() => {}), busyUntil - performance.now());
}

/** Browsers start sound only from a touch or a key. */
function wake(): void {
  if (!('AudioContext' in globalThis) || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= build();
  setVolumes();
  stayAwake(speaker, 0);
}

/** Drops the context: iOS often cannot resume one after a call, and its unfinished sounds must not return. */
function hush(): void {
  clearTimeout(sleepTimer);
  speaker?.context.close().catch(() => {});
  speaker = null;
}

/** Where to play for the next few seconds, or null if nothing would be heard. */
export function output(channel: Channel, seconds: number): Output | null {
  if (!speaker || document.hidden || volumeOf(channel) === 0) return null;
  stayAwake(speaker, seconds);
  return { context: speaker.context, destination: speaker.channels[channel] };
}

export function startSpeaker(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener('pointerup', wake, options);
  addEventListener('keydown', wake, options);
  document.addEventListener('visibilitychange', hush, options);
  const stopWatching = preferences.watch(setVolumes);
  return () => {
    listening.abort();
    stopWatching();
    hush();
  };
}
