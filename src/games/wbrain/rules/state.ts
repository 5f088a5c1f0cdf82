import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { type History, historySchema } from '../../../lib/history.ts';
import { whole } from '../../../lib/schemas.ts';
import {
  FEWEST_SQUARES,
  gridAfter,
  LONGEST_SIDE,
  matchesGoal,
  type Puzzle,
  SHORTEST_SIDE,
  type Square,
  TOP_LEVEL,
  TOP_VALUE,
  type Values,
  wins,
} from './board.ts';
import type { Hint } from './hint.ts';
import { STAGES, stagePuzzle } from './lesson.ts';

/** The options that the rules must know, as they decide how a game is recorded. */
export interface Aids {
  warn: boolean;
  timer: boolean;
  scores: boolean;
}

export interface State {
  puzzle: Puzzle;
  /** Orders known to win: the one that the latest hint found, if any, and the first that was known. */
  orders: Square[][];
  /** Each position is the square that was played to reach it. The empty grid is null. */
  history: History<Square | null>;
  seconds: number;
  undos: number;
  aids: Aids;
  hinted: boolean;
  warned: boolean;
  hint: Hint | null;
  /** Which board of the lesson this is. */
  stage: number | null;
}

export const USUAL_AIDS: Aids = { warn: false, timer: true, scores: true };
const MOST_ORDERS = 2;

export function movesOf({ history }: State): Square[] {
  return [...history.past, history.present].filter((square) => square !== null);
}

export function gridOf(state: State): Values {
  return gridAfter(state.puzzle, movesOf(state));
}

export function isSolved(state: State): boolean {
  return state.history.past.length === state.puzzle.goal.length && matchesGoal(state.puzzle, gridOf(state));
}

/** The first move starts the clock, and taking it back does not stop it. */
export function hasBegun({ history }: State): boolean {
  return history.past.length + history.future.length > 0;
}

export function isWarning(state: State): boolean {
  return state.aids.warn || state.stage !== null;
}

const side = whole(SHORTEST_SIDE, LONGEST_SIDE);
const square = whole(0, LONGEST_SIDE ** 2 - 1);

const boardEntries = { rows: side, cols: side, level: whole(0, TOP_LEVEL) };

export const boardSchema = v.pipe(
  v.object(boardEntries),
  v.check(({ rows, cols }) => rows * cols >= FEWEST_SQUARES),
);

export const aidsSchema = v.object({ warn: v.boolean(), timer: v.boolean(), scores: v.boolean() });

const puzzleSchema = v.pipe(
  v.object({ ...boardEntries, goal: v.array(whole(1, TOP_VALUE)) }),
  v.check(({ rows, cols, goal }) => goal.length === rows * cols && goal.length >= FEWEST_SQUARES),
);

/** A stored hint could not be trusted. Its order is kept, so asking again costs nothing. */
const forgottenHint: v.GenericSchema<unknown, Hint | null> = v.fallback(v.null(), null);

const checkedState = v.pipe(
  v.object({
    puzzle: puzzleSchema,
    orders: v.pipe(v.array(v.array(square)), v.maxLength(MOST_ORDERS)),
    history: historySchema(v.nullable(square)),
    seconds: whole(),
    undos: whole(),
    aids: aidsSchema,
    hinted: v.boolean(),
    warned: v.boolean(),
    hint: forgottenHint,
    stage: v.nullable(whole(0, STAGES.length - 1)),
  }),
  v.check(hangsTogether),
);

/** Orders are replayed only on a board that has passed its own checks. */
export const stateSchema: v.GenericSchema<unknown, State> = v.config(checkedState, { abortPipeEarly: true });

function hangsTogether({ puzzle, orders, history, stage }: State): boolean {
  const [first, ...moves] = [...history.past, history.present, ...history.future];
  return (
    first === null &&
    new Set(moves).size === moves.length &&
    moves.every((move) => move !== null && move < puzzle.goal.length) &&
    orders.every((order) => wins(puzzle, order)) &&
    (stage === null || wins(puzzle, stagePuzzle(stage).order))
  );
}

export const save: SaveFormat<State> = { version: 1, schema: stateSchema };
