// Seeds are public, so these fingerprints never change. A better generator is a new version, with pins of its own.
import { generateFloor } from '../../../../src/games/wolfclone/generator/generate.ts';
import { ordersAt } from '../../../../src/games/wolfclone/generator/orders.ts';
import { fingerprint } from '../../../../src/lib/chance.ts';

/** By seed and depth: the safer floor, and the riskier. */
export const PINNED_FLOORS: Record<string, string[]> = {
  'abc/1': ['1eup1qy-1ekzv3o', 'zg9f9i-r9kj02'],
  'abc/2': ['11hchzw-vuyqqy', '1xccpmj-a1ede3'],
  'abc/3': ['1jtmpl9-1bhat0p', '1c752vj-18vvebj'],
  'abc/10': ['1qidtp3-4nwcsn', 'x3idt2-152r4z2'],
  'daily-2028-02-29/5': ['e5oizh-1jkxxod', '8ccnci-1hx4rfa'],
  'überstunden/7': ['1wb2kvq-1ti5j1e', 'twilg-68j3ps'],
  'überstunden/15': ['hnpc1h-jpxeeh', 'upb4v8-1jcqqn8'],
  'überstunden/29': ['1wk7wmv-zq3e9j', '1of28cg-rvrukg'],
};

export function printFloors(): Record<string, string[]> {
  const printsOf = (seed: string, depth: string): string[] =>
    ordersAt(seed, Number(depth)).map((order) => fingerprint(JSON.stringify(generateFloor(order).level)));
  return Object.fromEntries(
    Object.keys(PINNED_FLOORS).map((pin) => [pin, printsOf(...(pin.split('/') as [string, string]))]),
  );
}
