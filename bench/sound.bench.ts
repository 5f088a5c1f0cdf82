import type { Readings } from './sound/probe.ts';
import { type Figure, median } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';

export const method =
  'every effect, and up to 16 s of every tune, rendered offline in Chromium through the app’s voices and limiter. ' +
  'Levels are weighted as in ITU-R BS.1770, at the default volumes: for an effect its loudest 400 ms, for a tune its ' +
  'mean, for a game the median of those. Peaks are at full volume. The speaker is a high-pass at 400 Hz, 24 dB an ' +
  'octave, and a beat is kept as far as the onsets with and without it correlate.';

function worst<Reading extends { name: string }>(readings: Reading[], badness: (one: Reading) => number): Reading {
  return readings.reduce((sofar, one) => (badness(one) > badness(sofar) ? one : sofar));
}

function spreadOf(name: string, levels: [game: string, level: number][]): Figure[] {
  const values = levels.map(([, level]) => level);
  return [
    ...levels.map(([game, value]) => ({ name: `${name}, ${game}`, value, unit: 'dB' })),
    { name: `${name}, loudest to quietest`, value: Math.max(...values) - Math.min(...values), unit: 'dB', atMost: 6 },
  ];
}

export async function measure(): Promise<Figure[]> {
  const readings = await inChromium<Record<string, Readings>>(new URL('./sound/probe.ts', import.meta.url));
  const games = Object.entries(readings);
  const allOf = (kind) =>
    games.flatMap(([game, read]) => read[kind].map((one) => ({ ...one, name: `${game}: ${one.name}` })));
  const medians = (kind, figure) =>
    games.flatMap(([game, read]) =>
      read[kind].length > 0 ? [[game, median(read[kind].map((one) => one[figure]))]] : [],
    );

  const [effects, tunes] = [allOf('effects'), allOf('tunes')];
  const loudest = worst([...effects, ...tunes], (one) => one.peak);
  const pileUp = Math.max(...games.map(([, read]) => read.pileUp));
  const thinnest = worst(tunes, (tune) => tune.melodyLoss);
  const vaguest = worst(tunes, (tune) => -tune.beat);
  return [
    { name: 'effects', value: effects.length, unit: '' },
    { name: 'tunes', value: tunes.length, unit: '' },
    { name: `highest peak (${loudest.name})`, value: loudest.peak, unit: 'dB', atMost: 0 },
    {
      name: 'highest peak of a game’s six loudest effects at once over its tune',
      value: pileUp,
      unit: 'dB',
      atMost: 0,
    },
    ...spreadOf('effects', medians('effects', 'level')),
    ...spreadOf('effects on a speaker', medians('effects', 'onSpeaker')),
    ...spreadOf('tunes', medians('tunes', 'level')),
    {
      name: `most that a melody loses on a speaker (${thinnest.name})`,
      value: thinnest.melodyLoss,
      unit: 'dB',
      atMost: 3,
    },
    { name: `least of a beat that is kept (${vaguest.name})`, value: vaguest.beat, unit: '', atLeast: 0.7 },
  ];
}
