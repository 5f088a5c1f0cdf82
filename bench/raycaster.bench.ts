import type { probe } from './raycaster/probe.ts';
import type { Figure } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';

export const method =
  "The renderer with the game's pictures, in Chromium at 640x360, interleaved with the limit: a loop, unrolled four " +
  'times, that reads one texel and stores one pixel. Each time is the mean over 16 poses of the fastest round. ' +
  'A lit frame includes all work on the light: four lights move, and a door moves within reach of nine lamps.';

const LARGE_TO_SMALL = (1920 * 1080) / (640 * 360);

export async function measure(): Promise<Figure[]> {
  const module = new URL('./raycaster/probe.ts', import.meta.url);
  const result = await inChromium<ReturnType<typeof probe>>(module, [
    '--enable-precise-memory-info',
    '--js-flags=--expose-gc',
  ]);
  const { limit, plain, busy, lit, plainLarge, busyLarge, litLarge } = result;
  const perPixel = { unit: 'times that at 640x360', atMost: 1.5 };
  return [
    { name: 'the limit', value: limit, unit: 'ms' },
    { name: 'plain', key: 'plain', value: plain / limit, unit: 'times the limit', atMost: 2.5 },
    { name: 'busy', key: 'busy', value: busy / limit, unit: 'times the limit', atMost: 7 },
    { name: 'lit', key: 'lit', value: lit / limit, unit: 'times the limit', atMost: 10 },
    { name: 'a plain pixel at 1920x1080', value: plainLarge / LARGE_TO_SMALL / plain, ...perPixel },
    { name: 'a busy pixel at 1920x1080', value: busyLarge / LARGE_TO_SMALL / busy, ...perPixel },
    { name: 'a lit pixel at 1920x1080', value: litLarge / LARGE_TO_SMALL / lit, ...perPixel },
    { name: 'a frame of an open 128x128 level with 1,000 sprites', value: result.huge, unit: 'ms' },
    { name: 'a busy frame with nothing shaded yet', value: result.cold, unit: 'ms' },
    { name: 'allocated in a busy frame', value: result.garbage, unit: 'bytes', atMost: 0 },
    { name: 'allocated in a lit frame', value: result.litGarbage, unit: 'bytes', atMost: 0 },
    { name: 'memory after all these scenes, buffers included', value: result.buffers / 1e6, unit: 'MB', atMost: 64 },
  ];
}
