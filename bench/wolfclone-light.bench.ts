import type { Figure } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';
import type { probe } from './wolfclone/light-probe.ts';

export const method =
  'In Chromium at 844x390: 300 frames of levels of 128x128 blocks with 999 lamps, in which every door moves in every ' +
  'frame, the lights are switched three times a second, and a switch swaps 200 blocks twice a second. Each frame ' +
  'counts with its fastest of three runs. The rules do not run.';

export async function measure(): Promise<Figure[]> {
  const levels = await inChromium<ReturnType<typeof probe>>(new URL('./wolfclone/light-probe.ts', import.meta.url));
  return levels.flatMap(({ name, lit, unlit, framesToSettle }) => [
    { name: `${name}: the slowest frame`, value: lit.slowest, unit: 'ms', atMost: 50 },
    { name: `${name}: the same, unlit`, value: unlit.slowest, unit: 'ms' },
    { name: `${name}: light adds to the mean frame`, value: lit.mean - unlit.mean, unit: 'ms', atMost: 4 },
    { name: `${name}: the whole level is lit after`, value: framesToSettle, unit: 'frames' },
  ]);
}
