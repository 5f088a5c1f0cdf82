import type { Chance } from '../../../lib/chance.ts';
import type { Board, Piece } from './board.ts';
import type { Task } from './levels.ts';

export const MODES = ['a', 'b', 'zen'] as const;
export type Mode = (typeof MODES)[number];

/** `offer` and `extra` are the two halves of an Extra Round, and `cleared` is the rest between two levels. */
export const PHASES = ['playing', 'offer', 'extra', 'cleared', 'lost', 'won'] as const;
export type Phase = (typeof PHASES)[number];

/** A level of mode A, under way. */
export interface Stage {
  level: number;
  task: Task;
  /** Molecules still to build, or screwed atoms still to remove. At 0 only clearing remains. */
  left: number;
}

/** Where a game stands. Zen keeps one for each move that it can undo. */
export interface Position {
  mode: Mode;
  phase: Phase;
  board: Board;
  /** Oldest first. The first is the current atom. */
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
