const POINTS_PER_ATOM = 1.5;
/** Each square of the chamber's side adds a ninth of a point for each atom, and for six more. */
const SEARCH = { extraAtoms: 6, share: 9 };

/** A good score in free play: about what the techniques need, with rays that are chosen with little thought. */
export function parFor(size: number, atomCount: number): number {
  return Math.round(POINTS_PER_ATOM * atomCount + (size * (atomCount + SEARCH.extraAtoms)) / SEARCH.share);
}
