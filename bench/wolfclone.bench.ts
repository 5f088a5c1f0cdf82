import type { Figure } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';
import type { Opening } from './wolfclone/opening-probe.ts';
import type { Measured } from './wolfclone/play-probe.ts';

/** An exact count of the heap, and room enough that nothing is collected between two readings. */
const FLAGS = ['--enable-precise-memory-info', '--js-flags=--expose-gc --min-semi-space-size=32'];
const OPENINGS = 3;

export const method =
  'In Chromium. Ticks: 1,200 on 128x128 blocks with 1,000 things, every enemy hunting a player who runs and fires. ' +
  'Opening: from the setup to the first two frames of level 1 at 844x390, in a new browser, fastest of three. ' +
  'Allocation: growth of the heap over 60 ticks or frames of level 1, once warm. ' +
  'Memory: heap and buffers after drawing both levels.';

export async function measure(): Promise<Figure[]> {
  const measured = await inChromium<Measured>(new URL('./wolfclone/play-probe.ts', import.meta.url), FLAGS);
  const openings: Opening[] = [];
  while (openings.length < OPENINGS) {
    openings.push(await inChromium<Opening>(new URL('./wolfclone/opening-probe.ts', import.meta.url)));
  }
  return [
    { name: 'tick, things of all kinds (median)', value: measured.mixedTick, unit: 'ms', atMost: 2 },
    { name: 'tick, 999 enemies close by (median)', value: measured.mobTick, unit: 'ms', atMost: 2 },
    { name: 'tick, 999 enemies close by (95th percentile)', value: measured.mobTickWorst, unit: 'ms' },
    { name: 'copying that game for a save', value: measured.snapshot, unit: 'ms' },
    {
      name: 'opening level 1, to a coarse first frame',
      value: Math.min(...openings.map(({ first }) => first)),
      unit: 'ms',
      atMost: 300,
    },
    { name: 'the same, to the whole picture', value: Math.min(...openings.map(({ whole }) => whole)), unit: 'ms' },
    { name: 'allocated by a tick', value: measured.tickBytes, unit: 'bytes', atMost: 1000 },
    { name: 'allocated by a frame', value: measured.drawBytes, unit: 'bytes', atMost: 1000 },
    { name: 'heap and buffers', value: measured.bufferBytes / 1e6, unit: 'MB', atMost: 64 },
  ];
}
