import type { BaseStatus, Result } from '../../../contract/game.ts';
import { type Board, EMPTY, type Puzzle, type Square, spoiltSquares, type Values } from './board.ts';
import type { Hint } from './hint.ts';
import { guidedMove, STAGES } from './lesson.ts';
import { type Aids, gridOf, hasBegun, isSolved, isWarning, movesOf, type State } from './state.ts';

export interface Status extends BaseStatus {
  puzzle: Puzzle;
  orders: Square[][];
  moves: Square[];
  grid: Values;
  solved: boolean;
  /** The squares that differ in a full grid or, under Warn me, that are bound to. */
  flagged: Square[];
  hint: Hint | null;
  canRedo: boolean;
  seconds: number;
  undos: number;
  aids: Aids;
  marks: string[];
  stage: number | null;
  /** The square that the lesson asks for. */
  guided: Square | null;
}

export function statusOf(state: State): Status {
  const { puzzle, orders, hint, seconds, undos, aids, stage } = state;
  const moves = movesOf(state);
  const grid = gridOf(state);
  const solved = isSolved(state);
  const isLastBoard = stage === null || stage === STAGES.length - 1;
  return {
    begun: hasBegun(state) || state.hinted || (stage ?? 0) > 0,
    clock: 'timer',
    ending: solved && isLastBoard ? { won: true, results: resultsOf(state) } : null,
    puzzle,
    orders,
    moves,
    grid,
    solved,
    flagged: isWarning(state) || !grid.includes(EMPTY) ? spoiltSquares(puzzle, grid) : [],
    hint,
    canRedo: state.history.future.length > 0,
    seconds,
    undos,
    aids,
    marks: marksOf(state),
    stage,
    guided: guidedMove(stage, moves.length),
  };
}

function marksOf({ hinted, warned }: State): string[] {
  return [...(hinted ? ['hinted'] : []), ...(warned ? ['warned'] : [])];
}

export function tableOf({ rows, cols, level }: Board, record: 'time' | 'undos'): string {
  return `${rows}x${cols}-${level}-${record}`;
}

function resultsOf(state: State): Result[] {
  const { puzzle, aids, stage } = state;
  if (stage !== null) return [];
  const marks = marksOf(state);
  const timeTable = aids.scores && aids.timer ? tableOf(puzzle, 'time') : null;
  const undosTable = aids.scores ? tableOf(puzzle, 'undos') : null;
  return [
    { table: timeTable, value: state.seconds, unit: 'seconds', best: 'lowest', marks },
    { table: undosTable, value: state.undos, unit: 'count', best: 'lowest', marks },
  ];
}
