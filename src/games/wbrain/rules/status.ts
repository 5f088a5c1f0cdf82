import type { BaseStatus, Result } from '../../../contract/game.ts';
import { starsFor } from '../../../lib/stars.ts';
import { EMPTY, type Puzzle, type Square, spoiltSquares, squaresOf, type Values } from './board.ts';
import type { Hint } from './hint.ts';
import {
  type Aids,
  gridOf,
  guidedStep,
  hasBegun,
  isSolved,
  isWarning,
  positionOf,
  type State,
  squareOf,
  stepsOf,
} from './state.ts';
import { fits, needOf, type Position, type Tally, tallyOf } from './tally.ts';
import type { Deduction } from './techniques.ts';

export interface Status extends BaseStatus, Position {
  orders: Square[][];
  grid: Values;
  /** The need of each open square. A goal without clues shows none until a square is set aside. */
  needs: (number | null)[];
  /** How many moves and pencil marks there are to undo. */
  steps: number;
  solved: boolean;
  canPlayOut: boolean;
  /** The squares that differ in a full grid or, under Warn me, that are bound to. They give way to a hint's reason. */
  flagged: Square[];
  /** The screen should have the position checked: under Warn me, and at a dead end. */
  wantsCheck: boolean;
  hint: Hint | null;
  /** The square of each step since the bookmark, if there is one. */
  tried: Square[] | null;
  canRedo: boolean;
  seconds: number;
  undos: number;
  aids: Aids;
  /** Warn me is on, or the journey warns by itself. */
  warns: boolean;
  marks: string[];
  journey: number | null;
  /** What a board of the journey has earned, or would earn if it were finished now. */
  stars: number;
  /** The step that a guided board asks for. */
  guided: Deduction | null;
}

export function statusOf(state: State): Status {
  const { puzzle, orders, hint, bookmark, seconds, undos, aids, journey } = state;
  const position = positionOf(state);
  const tally = tallyOf(position);
  const steps = stepsOf(state);
  const grid = gridOf(state);
  const isFull = !grid.includes(EMPTY);
  const solved = isSolved(state);
  const canPlayOut = tally.open.size === 0 && !isFull;
  const isDeadEnd = !canPlayOut && ![...tally.open].some((square) => fits(tally, square));
  const warns = isWarning(state);
  const showsFlags = isFull ? !hint || hint.shown === 'where' : warns && !hint;
  const guided = guidedStep(state);
  const stars = starsFor(!state.hinted, undos === 0);
  return {
    begun: hasBegun(state) || state.hinted,
    clock: journey === null ? 'timer' : 'none',
    ending: solved ? { won: true, results: resultsOf(state) } : null,
    award: solved && journey !== null ? { mode: 'journey', board: journey, stars } : undefined,
    ...position,
    orders,
    grid,
    needs: needsOf(tally, puzzle.clues !== undefined || position.aside.length > 0),
    steps: steps.length,
    solved,
    canPlayOut,
    flagged: showsFlags ? spoiltSquares(puzzle, grid) : [],
    wantsCheck: (warns || isDeadEnd) && steps.length > 0 && !solved && !hint && !guided,
    hint,
    tried: bookmark === null ? null : steps.slice(bookmark).map(squareOf),
    canRedo: state.history.future.length > 0,
    seconds,
    undos,
    aids,
    warns,
    marks: marksOf(state),
    journey,
    stars,
    guided,
  };
}

function needsOf(tally: Tally, areShown: boolean): Status['needs'] {
  return squaresOf(tally.puzzle).map((square) => (areShown && tally.open.has(square) ? needOf(tally, square) : null));
}

function marksOf({ hinted, warned }: State): string[] {
  return [...(hinted ? ['hinted'] : []), ...(warned ? ['warned'] : [])];
}

/** A goal that needs no guess is another kind of game, with tables of its own. */
export function tableOf({ rows, cols, level, clues }: Puzzle, record: 'time' | 'undos'): string {
  return `${rows}x${cols}-${level}-${clues ? 'clues-' : ''}${record}`;
}

function resultsOf(state: State): Result[] {
  const { puzzle, aids, journey } = state;
  if (journey !== null) return [];
  const marks = marksOf(state);
  const timeTable = aids.scores && aids.timer ? tableOf(puzzle, 'time') : null;
  const undosTable = aids.scores ? tableOf(puzzle, 'undos') : null;
  return [
    { table: timeTable, value: state.seconds, unit: 'seconds', best: 'lowest', marks },
    { table: undosTable, value: state.undos, unit: 'count', best: 'lowest', marks },
  ];
}
