import type { Chance } from '../../../lib/chance.ts';
import type { Board, Piece } from './board.ts';
import type { Task } from './levels.ts';
import type { Tally } from './tally.ts';

/** The modes in which atoms keep coming. */
export const ARCADE_MODES = ['a', 'b', 'zen'] as const;
export type ArcadeMode = (typeof ARCADE_MODES)[number];

/** The other two are puzzles: all their atoms are known, and must end as one molecule. */
export const MODES = [...ARCADE_MODES, 'journey', 'extra'] as const;
export type Mode = (typeof MODES)[number];

/**
 * `offer` and `extra` are the two halves of an Extra Round, and `cleared` is the rest between two levels.
 * A puzzle is `split` once a molecule has closed without the other atoms, and `spent` with no atom left to play.
 */
export const PHASES = ['playing', 'offer', 'extra', 'cleared', 'split', 'spent', 'lost', 'won'] as const;
export type Phase = (typeof PHASES)[number];

/** A level of mode A, under way. */
export interface Stage {
  level: number;
  task: Task;
  /** Molecules still to build, or screwed atoms still to remove. At 0 only clearing remains. */
  left: number;
  /** Missing from a level that was begun before levels had stars. */
  tally?: Tally;
}

/** Where a game stands. An untimed game keeps one for each move that it can undo. */
export interface Position {
  mode: Mode;
  phase: Phase;
  board: Board;
  /** Oldest first. The first is the current atom. Only a puzzle's can be empty. */
  pit: Piece[];
  /** Atoms fixed in advance. They drop before chance has a say. */
  deal: Piece[];
  chance: Chance;
  /** Presses of Rotate since the last move. */
  turns: number;
  moves: number;
  score: number;
  stage: Stage | null;
  /** The size of molecule that earns an Extra Round. */
  extraSize: number;
  /** Ticks for which the pit has run. */
  ticks: number;
  ticksSinceDrop: number;
  offerTicksLeft: number;
}

export function takesMoves({ phase }: Pick<Position, 'phase'>): boolean {
  return phase === 'playing' || phase === 'offer' || phase === 'extra';
}

export function isOver({ phase }: Position): boolean {
  return phase === 'lost' || phase === 'won';
}

export function isPuzzle(mode: Mode): mode is Exclude<Mode, ArcadeMode> {
  return mode === 'journey' || mode === 'extra';
}

/** With no clock come undo and hints. */
export function isUntimed(mode: Mode): boolean {
  return mode === 'zen' || isPuzzle(mode);
}
