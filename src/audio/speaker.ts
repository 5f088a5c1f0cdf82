import { listening, together } from '../input/listen.ts';
import { preferences } from '../storage/preferences.ts';
import { clearThroat } from './voice.ts';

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
  /** Sounds asked for before the first touch would all come at once after it. */
  isAllowed: boolean;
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
  return { context, channels, isAllowed: false };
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

/** Making a context is slow, so it is done before play and not on the first move. */
function prepare(): void {
  if (speaker || document.hidden || !('AudioContext' in globalThis)) return;
  speaker = build();
  setVolumes();
  speaker.context.suspend().catch(() => {});
}

/** Browsers start sound only from a touch or a key. */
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

/** Where to play for the next few seconds, or null if nothing would be heard. */
export function output(channel: Channel, seconds: number): Output | null {
  if (!speaker?.isAllowed || document.hidden || volumeOf(channel) === 0) return null;
  stayAwake(speaker, seconds);
  return { context: speaker.context, destination: speaker.channels[channel] };
}

export function startSpeaker(): () => void {
  const preparing = setTimeout(prepare);
  const stopListening = listening(({ signal }) => {
    const options = { signal, capture: true };
    addEventListener('pointerup', wake, options);
    addEventListener('keydown', wake, options);
    document.addEventListener('visibilitychange', () => (document.hidden ? hush() : prepare()), options);
  });
  return together(() => clearTimeout(preparing), stopListening, preferences.watch(setVolumes), hush);
}
