import { atomCount, isScrewed } from './board.ts';
import { groupsOf } from './bonds.ts';
import type { Outcome } from './move.ts';
import { isPuzzle, type Position, type Stage } from './position.ts';
import { EXTRA_ROUND_FACTOR, POINTS_PER_ATOM, POINTS_PER_SCREW } from './tuning.ts';

// What scores a move takes the position as it stood before that move.

type Standing = Pick<Position, 'mode' | 'phase' | 'board' | 'stage'>;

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
  return mode === 'a' || isPuzzle(mode) || lifted || vanished ? 0 : POINTS_PER_ATOM;
}

function worthOfSize({ mode, stage, phase }: Standing, size: number): number {
  if (isPuzzle(mode) || stage?.left === 0) return 0;
  if (stage?.task.kind === 'pattern' && size < stage.task.size) return 0;
  return size ** 2 * (phase === 'extra' ? EXTRA_ROUND_FACTOR : 1);
}

export function moleculePoints(position: Position, { molecules }: Outcome): number {
  return molecules.reduce((sum, molecule) => sum + worthOfSize(position, molecule.length), 0);
}

export function screwBonus({ stage }: Position, outcome: Outcome): number {
  if (stage?.task.kind !== 'screws') return 0;
  const { count } = stage.task;
  return outcome.molecules.some((molecule) => screwsIn(molecule, outcome) === count) ? count * POINTS_PER_SCREW : 0;
}

/** How a growing molecule stands. */
export interface Prospect {
  squares: number[];
  /** The size that the task asks for, while the molecule is short of it. */
  needs: number | null;
  meetsTask: boolean;
  /** What it would score at this size. */
  worth: number;
}

function sizeWanted({ mode, board, stage }: Standing): number | null {
  if (isPuzzle(mode)) return atomCount(board);
  return stage && stage.left > 0 && stage.task.kind !== 'screws' ? stage.task.size : null;
}

function prospectOf(position: Standing, squares: number[]): Prospect {
  const { board, stage } = position;
  const wanted = sizeWanted(position);
  const isShort = wanted !== null && squares.length < wanted;
  const holdsScrew = stage?.task.kind === 'screws' && squares.some((square) => isScrewed(board[square]));
  return {
    squares,
    needs: isShort ? wanted : null,
    meetsTask: holdsScrew || (wanted !== null && !isShort),
    worth: worthOfSize(position, squares.length),
  };
}

/** One for each group of two atoms or more. */
export function prospectsOf(position: Standing): Prospect[] {
  const growing = groupsOf(position.board).filter(({ squares }) => squares.length > 1);
  return growing.map(({ squares }) => prospectOf(position, squares));
}
