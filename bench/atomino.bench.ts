import type { Samples } from './atomino/frame-probe.ts';
import { type Figure, median, percentile } from './support/figures.ts';
import { inChromium } from './support/in-chromium.ts';

export const method =
  'In Chromium. Frames: a full board at 390x844 and pixel ratio 2, with an exchange every 60 frames; each frame is a ' +
  'tick, a draw and a one-pixel read that forces the painting; frames and deals take their fastest of 5 passes. ' +
  'Hints: the first tap, after one to four random moves. Curve: the demo player through the real rules, 200 ' +
  'seeds for each level and pace; mode B gives the median of the time for which the pit ran.';

export async function measure(): Promise<Figure[]> {
  const { frames, moves, deals } = await inChromium<Samples>(new URL('atomino/frame-probe.ts', import.meta.url));
  const hints = await inChromium<Figure[]>(new URL('atomino/hint-probe.ts', import.meta.url));
  const curve = await inChromium<Figure[]>(new URL('atomino/curve-probe.ts', import.meta.url));
  return [
    { name: 'tick plus draw on a full board, median', value: median(frames), unit: 'ms', atMost: 1, key: 'atomino' },
    { name: 'the same with a move in it, median', value: median(moves), unit: 'ms' },
    { name: 'dealing and solving an Extra Round, median', value: median(deals), unit: 'ms' },
    { name: 'the same, 95th percentile', value: percentile(deals, 95), unit: 'ms', atMost: 200 },
    ...hints,
    ...curve,
  ];
}
