import { isScrewed } from './board.ts';
import type { Outcome } from './move.ts';
import type { Position, Stage } from './position.ts';
import { EXTRA_ROUND_FACTOR, POINTS_PER_ATOM, POINTS_PER_SCREW } from './tuning.ts';

// Each of these takes the position as it stood before the move.

function screwsIn(molecule: number[], { bonded }: Outcome): number {
  return molecule.filter((square) => isScrewed(bonded[square])).length;
}

/** How far a move lowers LEFT. */
export function progressOf({ task, left }: Stage, outcome: Outcome): number {
  const progress =
    task.kind === 'screws'
      ? screwsIn(outcome.molecules.flat(), outcome)
      : outcome.molecules.filter((molecule) => molecule.length >= task.size).length;
  return Math.min(progress, left);
}

export function placingPoints({ mode }: Position, { lifted, vanished }: Outcome): number {
  return mode === 'a' || lifted || vanished ? 0 : POINTS_PER_ATOM;
}

export function moleculePoints({ stage, phase }: Position, outcome: Outcome): number {
  if (stage?.left === 0) return 0;
  if (stage?.task.kind === 'pattern' && progressOf(stage, outcome) === 0) return 0;
  const points = outcome.molecules.reduce((sum, molecule) => sum + molecule.length ** 2, 0);
  return phase === 'extra' ? points * EXTRA_ROUND_FACTOR : points;
}

export function screwBonus({ stage }: Position, outcome: Outcome): number {
  if (stage?.task.kind !== 'screws') return 0;
  const { count } = stage.task;
  return outcome.molecules.some((molecule) => screwsIn(molecule, outcome) === count) ? count * POINTS_PER_SCREW : 0;
}
