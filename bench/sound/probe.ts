import { createLimiter, volumeOf } from '../../src/audio/mixer.ts';
import type { Sound } from '../../src/audio/sound.ts';
import { arrange, stepSecondsOf, type Tune, voicesOf } from '../../src/audio/tune.ts';
import { playVoice } from '../../src/audio/voice.ts';
import { beatLikeness, meanLevel, momentaryLevel, peakOf, SAMPLE_RATE } from './meters.ts';
import { REPERTOIRES, type Repertoire } from './repertoire.ts';

const LONGEST_TUNE_SECONDS = 16;
/** The limiter begins closed, and has opened by then. */
const LEAD_IN_SECONDS = 0.3;
const RING_SECONDS = 0.4;
const PILE_UP = 6;

/** The ear's weighting in ITU-R BS.1770. */
const EAR: BiquadFilterOptions[] = [
  { type: 'highshelf', frequency: 1500, gain: 4 },
  { type: 'highpass', frequency: 38, Q: -6 },
];
/** A Butterworth high-pass of 24 dB an octave. Web Audio takes its Q in dB. */
const SPEAKER: BiquadFilterOptions[] = [
  { type: 'highpass', frequency: 400, Q: -5.33 },
  { type: 'highpass', frequency: 400, Q: 2.32 },
];

export interface Readings {
  effects: { name: string; level: number; onSpeaker: number; peak: number }[];
  tunes: { name: string; level: number; peak: number; melodyLoss: number; beat: number }[];
  /** The peak of the loudest effects all at once, over the loudest tune. */
  pileUp: number;
}

async function render(sound: Sound, volume: number): Promise<AudioBuffer> {
  const seconds = Math.max(...sound.map((voice) => (voice.delay ?? 0) + voice.seconds));
  const length = Math.ceil((LEAD_IN_SECONDS + seconds + RING_SECONDS) * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, length, SAMPLE_RATE);
  const channel = new GainNode(context, { gain: volume });
  channel.connect(createLimiter(context));
  for (const voice of sound) playVoice(channel, voice, LEAD_IN_SECONDS);
  return context.startRendering();
}

async function through(filters: BiquadFilterOptions[], buffer: AudioBuffer): Promise<Float32Array> {
  const context = new OfflineAudioContext(1, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  let last: AudioNode = source;
  for (const filter of filters) last = last.connect(new BiquadFilterNode(context, filter));
  last.connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}

function soundOfTune(tune: Tune, withLayers: boolean): Sound {
  const mood = { layers: withLayers ? tune.parts.map(({ layer }) => layer) : [] };
  const stepSeconds = stepSecondsOf(tune, mood);
  return arrange(tune)
    .slice(0, LONGEST_TUNE_SECONDS / stepSeconds)
    .flatMap((notes, step) => voicesOf(tune, notes, mood).map((voice) => ({ ...voice, delay: step * stepSeconds })));
}

async function peakAtFullVolume(sound: Sound): Promise<number> {
  return peakOf((await render(sound, 1)).getChannelData(0));
}

async function readEffect(name: string, sound: Sound): Promise<Readings['effects'][number]> {
  const heard = await render(sound, volumeOf('sound'));
  return {
    name,
    level: momentaryLevel(await through(EAR, heard)),
    onSpeaker: momentaryLevel(await through([...EAR, ...SPEAKER], heard)),
    peak: await peakAtFullVolume(sound),
  };
}

async function readTune(name: string, tune: Tune): Promise<Readings['tunes'][number]> {
  const heard = await render(soundOfTune(tune, false), volumeOf('music'));
  const melody = await render(soundOfTune({ ...tune, parts: tune.parts.slice(0, 1) }, false), volumeOf('music'));
  return {
    name,
    level: meanLevel(await through(EAR, heard)),
    peak: await peakAtFullVolume(soundOfTune(tune, true)),
    melodyLoss: meanLevel(melody.getChannelData(0)) - meanLevel(await through(SPEAKER, melody)),
    beat: beatLikeness(heard.getChannelData(0), await through(SPEAKER, heard)),
  };
}

function loudestFirst<Reading extends { peak: number }>(readings: Reading[]): Reading[] {
  return readings.toSorted((one, other) => other.peak - one.peak);
}

async function read(repertoire: Repertoire): Promise<Readings> {
  const effects = [];
  const tunes = [];
  for (const [name, sound] of Object.entries(repertoire.effects)) {
    if (sound.length > 0) effects.push(await readEffect(name, sound));
  }
  for (const [name, tune] of Object.entries(repertoire.tunes)) tunes.push(await readTune(name, tune));
  const [loudestTune] = loudestFirst(tunes);
  const together = [
    ...loudestFirst(effects)
      .slice(0, PILE_UP)
      .flatMap(({ name }) => repertoire.effects[name]),
    ...(loudestTune ? soundOfTune(repertoire.tunes[loudestTune.name], true) : []),
  ];
  return { effects, tunes, pileUp: await peakAtFullVolume(together) };
}

export async function probe(): Promise<Record<string, Readings>> {
  const readings = {};
  for (const [game, repertoire] of Object.entries(REPERTOIRES)) readings[game] = await read(repertoire);
  return readings;
}
