import { SAFE_SHARE } from '../test/support/flash-meter.ts';
import type { Reading } from './flashes/probe.ts';
import type { Figure } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';

export const method =
  'Each game’s own view draws its worst moments in Chromium, in a window of 1280 x 720 sampled at every eighth pixel (Desk Invaders: every second), for ' +
  'five simulated seconds at 60 frames a second. A figure is the largest share of a ten-degree field that flashes more ' +
  'than three times in a second, by WCAG 2.3.1’s general and red thresholds. Where the picture moves, light is also ' +
  'averaged over patches of 64 x 64 pixels.';

export async function measure(): Promise<Figure[]> {
  const readings = await inChromium<Reading[]>(new URL('flashes/probe.ts', import.meta.url));
  return readings.map(({ name, share, isBounded }) => ({
    name,
    value: 100 * share,
    unit: '%',
    atMost: isBounded ? 100 * SAFE_SHARE : undefined,
  }));
}
