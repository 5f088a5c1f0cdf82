import { expect, it } from 'vitest';
import { arrange, stepSecondsOf, voicesOf } from '../../src/audio/tune.ts';

const instrument = { wave: 'sine', volume: 0.1 };
const tune = {
  stepsPerMinute: 120,
  loops: true,
  parts: [
    { instrument, notes: 'A4 - A4 .' },
    { instrument, notes: 'A5 .', layer: 'danger' },
  ],
};

it('a layer sounds only while the mood names it', () => {
  const [first] = arrange(tune);
  expect(voicesOf(tune, first, {}).map(({ hertz }) => hertz)).toEqual([440]);
  expect(voicesOf(tune, first, { layers: ['danger'] }).map(({ hertz }) => hertz)).toEqual([440, 880]);
});

it('tempo shortens steps and notes alike', () => {
  expect(stepSecondsOf(tune, { tempo: 2 })).toBe(0.25);
  expect(voicesOf(tune, arrange(tune)[0], { tempo: 2 })[0].seconds).toBe(0.5);
});
