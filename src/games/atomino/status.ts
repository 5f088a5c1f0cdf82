import type { Result, Standing } from '../../engine/game.ts';
import { canRestartLevel, hasExtraRounds, isAgainstClock } from './rules/actions.ts';
import { atomCount, type Board, type Piece } from './rules/board.ts';
import { isOver, type Mode, type Phase, type Play, type Stage } from './rules/play.ts';
import type { State } from './state.ts';

export interface Status extends Standing {
  showing: State['role'] | 'demo';
  outset: State['outset'];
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

function resultsOf(play: Play): Result[] {
  if (!isOver(play) || play.score === 0) return [];
  return [{ table: play.mode, value: play.score, unit: 'points', best: 'highest', marks: [] }];
}

export function statusOf({ role, outset, history, demo }: State): Status {
  const play = history.present;
  const isPlayers = role !== 'title';
  const hasDropped = play.mode !== 'zen' && play.pit.length > 1;
  return {
    begun: isPlayers && (play.moves > 0 || history.future.length > 0 || hasDropped),
    over: isPlayers && isOver(play),
    againstClock: isPlayers && isAgainstClock(play),
    results: role === 'game' ? resultsOf(play) : [],
    showing: demo ? 'demo' : role,
    outset,
    mode: play.mode,
    phase: play.phase,
    score: play.score,
    moves: play.moves,
    turns: play.turns,
    stage: play.stage,
    board: play.board,
    atoms: atomCount(play.board),
    pit: play.pit,
    extraSize: hasExtraRounds(play) ? play.extraSize : null,
    canRestartLevel: canRestartLevel(play),
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
  };
}
