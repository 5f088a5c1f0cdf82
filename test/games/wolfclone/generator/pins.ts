// Seeds are public, so these fingerprints never change. A better generator is a new version, with pins of its own.
import { generateFloor } from '../../../../src/games/wolfclone/generator/generate.ts';
import { ordersAt } from '../../../../src/games/wolfclone/generator/orders.ts';
import { fingerprint } from '../../../../src/lib/chance.ts';

/** By seed and depth: the safer floor, and the riskier. */
export const PINNED_FLOORS: Record<string, string[]> = {
  'abc/1': ['1ypczj1-1fnuk4p', 's7zwq2-1iut4lm'],
  'abc/2': ['4dha12-85ymhe', '1pu3nfg-1j2s3pe'],
  'abc/3': ['m4a9ip-10y50rl', 'pdxeqc-m4wfz2'],
  'abc/10': ['reug6v-duj02n', '13ou0e3-17stlcj'],
  'daily-2028-02-29/5': ['1v6mqt2-1riuz74', '140ltc8-jzegt8'],
  'überstunden/7': ['h19wbx-2o3un5', 't7j9oc-1a9vfzo'],
  'überstunden/15': ['w6e7a9-hfjvjd', 'u6ftj8-i3gkiq'],
  'überstunden/29': ['18gjyr2-1x3uyp2', 'he2cbe-1qzwu0w'],
};

export function printFloors(): Record<string, string[]> {
  const printsOf = (seed: string, depth: string): string[] =>
    ordersAt(seed, Number(depth)).map((order) => fingerprint(JSON.stringify(generateFloor(order).level)));
  return Object.fromEntries(
    Object.keys(PINNED_FLOORS).map((pin) => [pin, printsOf(...(pin.split('/') as [string, string]))]),
  );
}
