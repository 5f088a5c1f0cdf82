import { type Entrance, entrances, type Square, squareAt } from '../rules/chamber.ts';
import { type Marks, markAt } from '../rules/marks.ts';
import { endsOf, fly, rayAt, shoot } from '../rules/rays.ts';
import type { Evidence } from './layouts.ts';

export function unusedEntrances({ size, rays }: Evidence): Entrance[] {
  return entrances(size).filter((entrance) => !rayAt(rays, entrance));
}

/** What a ray would tell about which of these layouts is the hidden one, in bits for each marker that it costs. */
export function worthOf(size: number, entrance: Entrance, examples: readonly Square[][]): number {
  const exits = new Map<Entrance, number>();
  let markers = 0;
  for (const atoms of examples) {
    const ray = shoot({ size, atoms }, entrance);
    exits.set(ray.exit, (exits.get(ray.exit) ?? 0) + 1);
    markers += endsOf(ray).length;
  }
  if (exits.size < 2) return 0;
  const bits = [...exits.values()].reduce((sum, count) => sum + count * Math.log2(examples.length / count), 0);
  return bits / markers;
}

/** How many squares on the line of an entrance the player has yet to mark. */
export function unmarkedAhead(size: number, entrance: Entrance, marks: Marks): number {
  const line = fly({ size, atoms: [] }, entrance).path.slice(1, -1);
  return line.filter((point) => markAt(marks, squareAt(size, point)) === 'none').length;
}
