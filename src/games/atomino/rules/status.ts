import type { BaseStatus, Ending, Result } from '../../../contract/game.ts';
import { canRestartLevel, hasExtraRounds, isAgainstClock } from './actions.ts';
import { awardOf } from './awards.ts';
import { atomCount, type Board, type Piece } from './board.ts';
import type { Hint } from './hint.ts';
import { isOver, isPuzzle, isUntimed, type Mode, type Phase, type Position, type Stage } from './position.ts';
import type { State } from './state.ts';

export interface Status extends BaseStatus {
  showing: State['role'];
  outset: State['outset'];
  puzzle: { number: number; par: number } | null;
  hint: Hint | null;
  mode: Mode;
  phase: Phase;
  score: number;
  moves: number;
  turns: number;
  stage: Stage | null;
  board: Board;
  atoms: number;
  pit: Piece[];
  /** Null where no Extra Round can be earned. */
  extraSize: number | null;
  canRestartLevel: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

function endingOf({ mode, score, phase }: Position): Ending {
  if (isPuzzle(mode)) return { won: true, results: [] };
  const result: Result = { table: score > 0 ? mode : null, value: score, unit: 'points', best: 'highest', marks: [] };
  return { won: phase === 'won', results: [result] };
}

export function statusOf(state: State): Status {
  const { role, outset, puzzle, hint, history } = state;
  const position = history.present;
  const isPlayers = role === 'game';
  const hasDropped = !isUntimed(position.mode) && position.pit.length > 1;
  return {
    begun: isPlayers && (position.moves > 0 || history.future.length > 0 || hasDropped),
    clock: isPlayers && isAgainstClock(position) ? 'race' : 'none',
    ending: isPlayers && isOver(position) ? endingOf(position) : null,
    showing: role,
    award: awardOf(state),
    outset,
    puzzle: puzzle ? { number: puzzle.number, par: puzzle.solution.length } : null,
    hint,
    mode: position.mode,
    phase: position.phase,
    score: position.score,
    moves: position.moves,
    turns: position.turns,
    stage: position.stage,
    board: position.board,
    atoms: atomCount(position.board),
    pit: position.pit,
    extraSize: hasExtraRounds(position) ? position.extraSize : null,
    canRestartLevel: canRestartLevel(position),
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
  };
}
