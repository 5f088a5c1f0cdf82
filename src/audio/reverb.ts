import { combineStops } from '../input/listen.ts';
import type { Stop } from '../lib/observable.ts';
import { soundChannel } from './mixer.ts';

/** Over its length an echo falls to a thousandth, which is 60 dB. */
const DECAY = Math.log(1000);

/** How a room answers a sound. Keep each as a constant: its impulse response is made once. */
export interface Reverb {
  /** The time that it takes to die away. */
  seconds: number;
  /** Seconds until the nearest wall answers. */
  delay: number;
  /** The walls swallow what lies above this many hertz. */
  lowpass: number;
  /** How loud it is beside the sound itself. */
  volume: number;
}

/** Fading noise of unit energy, so that a room's length does not change its loudness. */
function fillWithEcho(samples: Float32Array, { seconds, delay }: Reverb, sampleRate: number): void {
  const fade = Math.exp(-DECAY / (seconds * sampleRate));
  // Noise from -1 to 1 has a third of the energy of its peak.
  let level = Math.sqrt(3 * (1 - fade * fade));
  for (let index = Math.round(delay * sampleRate); index < samples.length; index++) {
    samples[index] = (Math.random() * 2 - 1) * level;
    level *= fade;
  }
}

function createReverb(destination: AudioNode, reverb: Reverb): AudioNode {
  const { context } = destination;
  const { sampleRate } = context;
  const length = Math.ceil((reverb.delay + reverb.seconds) * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) fillWithEcho(buffer.getChannelData(channel), reverb, sampleRate);
  const input = new BiquadFilterNode(context, { frequency: reverb.lowpass });
  input
    .connect(new ConvolverNode(context, { buffer, disableNormalization: true }))
    .connect(new GainNode(context, { gain: reverb.volume }))
    .connect(destination);
  return input;
}

const inputs = new WeakMap<AudioNode, Map<Reverb, AudioNode>>();

/** What is sent to this node echoes into the destination. Each room has its own, so an echo rings on when it is left. */
export function reverbInput(destination: AudioNode, reverb: Reverb): AudioNode {
  const known = inputs.get(destination) ?? new Map<Reverb, AudioNode>();
  const input = known.get(reverb) ?? createReverb(destination, reverb);
  inputs.set(destination, known.set(reverb, input));
  return input;
}

/** A hall's takes several frames to make, so all are made ahead of play, each in a task of its own. */
export function prepareReverbs(reverbs: readonly Reverb[]): Stop {
  let timers: ReturnType<typeof setTimeout>[] = [];

  function cancel(): void {
    for (const timer of timers) clearTimeout(timer);
  }

  function prepare(channel: AudioNode | null): void {
    cancel();
    if (channel) timers = reverbs.map((reverb) => setTimeout(() => reverbInput(channel, reverb)));
  }

  prepare(soundChannel.value);
  return combineStops(soundChannel.watch(prepare), cancel);
}
