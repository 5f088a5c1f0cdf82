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
  /** How far it sags, and how far its beads stray to either side. */
  sag: number;
  wiggle: number;
}

export const BEAMS = {
  /** From the weapon, and so seen end on. */
  lead: { sprite: 'spark', gap: 0.12, flow: 0, size: 0.16, sag: 0.16, wiggle: 0.07 },
  arc: { sprite: 'spark', gap: 0.3, flow: 0, size: 0.55, sag: 0, wiggle: 0 },
  repair: { sprite: 'drop', gap: 0.7, flow: 0.06, size: 0.4, sag: 0, wiggle: 0 },
  feed: { sprite: 'spark', gap: 1.1, flow: 0.04, size: 0.3, sag: 0, wiggle: 0 },
} as const satisfies Record<string, Beam>;

export function layBeam(
  beam: Beam,
  from: Point,
  to: Point,
  ticks: number,
  addBead: (beam: Beam, index: number, x: number, y: number, sag: number) => void,
): void {
  const length = distanceBetween(from, to);
  const beads = Math.min(MOST_BEADS, Math.ceil(length / beam.gap));
  const travelled = (0.9 + ticks * beam.flow) % 1;
  for (let bead = 0; bead < beads; bead++) {
    const share = (bead + travelled) / beads;
    const aside = (Math.sin(bead * 2.1) * beam.wiggle * share) / length;
    const x = mix(from.x, to.x, share) - (to.y - from.y) * aside;
    const y = mix(from.y, to.y, share) + (to.x - from.x) * aside;
    addBead(beam, bead, x, y, beam.sag * 4 * share * (1 - share));
  }
}
