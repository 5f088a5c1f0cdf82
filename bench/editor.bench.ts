import type { Samples } from './editor/probe.ts';
import { type Figure, median, percentile } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';

const FRAME_MS = 16.7;
const CHECK_MS = 100;

export const method =
  'In Chromium, on a level of 128x128 blocks with 1,000 things and 100 switches. A frame is one step of a gesture, a ' +
  'draw at 390x640 and pixel ratio 2, and a one-pixel read that forces the painting; each of 120 frames counts with ' +
  'its fastest of 3 rounds. Lifting and checking give the median of 7.';

export async function measure(): Promise<Figure[]> {
  const samples = await inChromium<Samples>(new URL('editor/probe.ts', import.meta.url));
  const frames = (name: string, times: number[]): Figure => ({
    name: `${name}, 95th percentile`,
    value: percentile(times, 95),
    unit: 'ms',
    atMost: FRAME_MS,
  });
  return [
    frames('painting close up', samples.brushClose),
    frames('painting with the whole level in view', samples.brushAfar),
    frames('dragging a room across the whole level', samples.room),
    frames('zooming from the whole level to close up', samples.zoom),
    { name: 'lifting the finger', value: median(samples.lifts), unit: 'ms', atMost: FRAME_MS },
    { name: 'checking a chain of 100 switches', value: median(samples.chain), unit: 'ms', atMost: CHECK_MS },
    {
      name: 'checking until the search for traps gives up',
      value: median(samples.tangle),
      unit: 'ms',
      atMost: CHECK_MS,
    },
  ];
}
