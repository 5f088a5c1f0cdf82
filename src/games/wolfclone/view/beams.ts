// Lines of small sprites between two points: an arc, a gardener's repair, and what feeds the Foreman's aura.
import type { Point } from '../../../lib/geometry.ts';
import { mix } from '../../../lib/numbers.ts';
import { distanceBetween } from '../rules/geometry.ts';

const MOST_BEADS = 16;

export interface Beam {
  sprite: 'spark' | 'drop';
  /** Blocks from one bead to the next, and how many of those gaps a bead travels in a tick. */
  gap: number;
  flow: number;
  size: number;
}

export const BEAMS = {
  arc: { sprite: 'spark', gap: 0.3, flow: 0, size: 0.55 },
  repair: { sprite: 'drop', gap: 0.7, flow: 0.06, size: 0.4 },
  feed: { sprite: 'spark', gap: 1.1, flow: 0.04, size: 0.3 },
} as const satisfies Record<string, Beam>;

export function layBeam(
  beam: Beam,
  from: Point,
  to: Point,
  ticks: number,
  addBead: (beam: Beam, index: number, x: number, y: number) => void,
): void {
  const beads = Math.min(MOST_BEADS, Math.ceil(distanceBetween(from, to) / beam.gap));
  const travelled = (0.9 + ticks * beam.flow) % 1;
  for (let bead = 0; bead < beads; bead++) {
    const share = (bead + travelled) / beads;
    addBead(beam, bead, mix(from.x, to.x, share), mix(from.y, to.y, share));
  }
}
