const SILENCE = 0.0001;
const QUICK_ATTACK_SECONDS = 0.004;
const WAVES = ['sine', 'triangle', 'square', 'sawtooth'] as const;

/** One oscillator, or filtered noise, that rises and dies away. */
export interface Voice {
  wave: (typeof WAVES)[number] | 'noise';
  /** The pitch; for noise, where its low-pass filter cuts. */
  hertz: number;
  /** The pitch that it glides to. */
  to?: number;
  seconds: number;
  /** From 0 to 1. */
  volume: number;
  /** In seconds, as is `attack`. */
  delay?: number;
  attack?: number;
  /** The share of its length that it holds at full volume. */
  sustain?: number;
  /** Softens a wave by cutting what lies above this many hertz. */
  lowpass?: number;
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  noises.set(context, noise);
  return noise;
}

/** The first use of each wave makes its tables, which would stall a move. */
export function warmUp(context: BaseAudioContext): void {
  noiseOf(context);
  for (const type of WAVES) new OscillatorNode(context, { type });
}

/** Starts a voice at a time on the context's clock. Its nodes are freed when it ends. */
export function playVoice(destination: AudioNode, voice: Voice, time: number, pitch = 1): void {
  const { context } = destination;
  const start = time + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const peak = start + Math.min(voice.attack ?? QUICK_ATTACK_SECONDS, voice.seconds / 2);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.volume, peak);
  envelope.gain.setValueAtTime(voice.volume, Math.max(peak, start + voice.seconds * (voice.sustain ?? 0)));
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

  const source =
    voice.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: voice.wave });
  const filter = new BiquadFilterNode(context, { frequency: voice.lowpass ?? context.sampleRate / 2 });
  const frequency = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  frequency.setValueAtTime(voice.hertz * pitch, start);
  if (voice.to) frequency.exponentialRampToValueAtTime(voice.to * pitch, end);

  source.connect(filter).connect(envelope).connect(destination);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
