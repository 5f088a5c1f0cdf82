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
import { impossibleClue } from './clues.ts';
import type { Hint } from './hint.ts';
import { chapterOf, guideOf, JOURNEY_BOARDS, taughtBy } from './journey.ts';
import { type Position, tallyOf } from './tally.ts';
import { type Deduction, deduce, reasonOut, TECHNIQUES, type Technique } from './techniques.ts';

/** The options that the rules must know, as they decide how a game is recorded. */
export interface Aids {
  warn: boolean;
  timer: boolean;
  scores: boolean;
}

/** A square that is played, or one whose pencil mark is made or rubbed out. */
export type Step = Square | { aside: Square };

export interface State {
  puzzle: Puzzle;
  /** Orders known to win: the one that the latest hint found, if any, and the first that was known. */
  orders: Square[][];
  /** Each position is the step that reached it. The empty grid is null. */
  history: History<Step | null>;
  /** How many steps had been taken when the bookmark was set. */
  bookmark: number | null;
  seconds: number;
  undos: number;
  aids: Aids;
  hinted: boolean;
  warned: boolean;
  hint: Hint | null;
  /** Which board of the journey this is. */
  journey: number | null;
}

export const USUAL_AIDS: Aids = { warn: false, timer: true, scores: true };
const MOST_ORDERS = 2;

export function stepsOf({ history }: State): Step[] {
  return [...history.past, history.present].filter((step) => step !== null);
}

export function squareOf(step: Step): Square {
  return typeof step === 'number' ? step : step.aside;
}

export function movesOf(state: State): Square[] {
  return stepsOf(state).filter((step) => typeof step === 'number');
}

export function positionOf(state: State): Position {
  const aside = new Set<Square>();
  for (const step of stepsOf(state)) {
    const wasAside = aside.delete(squareOf(step));
    if (typeof step !== 'number' && !wasAside) aside.add(step.aside);
  }
  return { puzzle: state.puzzle, moves: movesOf(state), aside: [...aside] };
}

export function gridOf(state: State): Values {
  return gridAfter(state.puzzle, movesOf(state));
}

export function isSolved(state: State): boolean {
  return matchesGoal(state.puzzle, gridOf(state));
}

/** The first step starts the clock, and taking it back does not stop it. */
export function hasBegun({ history }: State): boolean {
  return history.past.length + history.future.length > 0;
}

/** The journey is the same for everyone: it warns in its first chapter and on guided boards, and nowhere else. */
export function isWarning({ aids, journey }: State): boolean {
  return journey === null ? aids.warn : chapterOf(journey) === 0 || guideOf(journey).length > 0;
}

/** Hints and guides on the journey keep to what it has taught. */
export function techniquesOf({ journey }: Pick<State, 'journey'>): readonly Technique[] {
  return journey === null ? TECHNIQUES : taughtBy(journey);
}

/** The step that a guided board asks for now. */
export function guidedStep(state: State): Deduction | null {
  const guided = state.journey === null ? undefined : guideOf(state.journey)[state.history.past.length];
  return guided === undefined ? null : deduce(tallyOf(positionOf(state)), techniquesOf(state), [guided]);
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
  v.object({ ...boardEntries, goal: v.array(whole(1, TOP_VALUE)), clues: v.optional(v.array(v.nullable(whole()))) }),
  v.check(({ rows, cols, goal }) => goal.length === rows * cols && goal.length >= FEWEST_SQUARES),
);

/** A stored hint could not be trusted. Its order is kept, so asking again costs nothing. */
const forgottenHint: v.GenericSchema<unknown, Hint | null> = v.fallback(v.null(), null);

const checkedState = v.pipe(
  v.object({
    puzzle: puzzleSchema,
    orders: v.pipe(v.array(v.array(square)), v.maxLength(MOST_ORDERS)),
    history: historySchema(v.nullable(v.union([square, v.object({ aside: square })]))),
    bookmark: v.nullable(whole()),
    seconds: whole(),
    undos: whole(),
    aids: aidsSchema,
    hinted: v.boolean(),
    warned: v.boolean(),
    hint: forgottenHint,
    journey: v.nullable(whole(1, JOURNEY_BOARDS)),
  }),
  v.check(hangsTogether),
);

/** Orders are replayed only on a board that has passed its own checks. */
export const stateSchema: v.GenericSchema<unknown, State> = v.config(checkedState, { abortPipeEarly: true });

function hangsTogether(state: State): boolean {
  const { puzzle, orders, history, bookmark } = state;
  const [first, ...steps] = [...history.past, history.present, ...[...history.future].reverse()];
  const played = new Set<Square>();
  for (const step of steps) {
    if (step === null || squareOf(step) >= puzzle.goal.length || played.has(squareOf(step))) return false;
    if (typeof step === 'number') played.add(step);
  }
  return (
    first === null &&
    (bookmark ?? 0) <= history.past.length &&
    orders.every((order) => wins(puzzle, order)) &&
    keepsItsPromise(state)
  );
}

/** Hints trust that a goal with clues can be reasoned out. */
function keepsItsPromise(state: State): boolean {
  const { puzzle } = state;
  if (!puzzle.clues) return state.journey === null;
  const areInRange = puzzle.clues.length === puzzle.goal.length && impossibleClue(puzzle) === undefined;
  return areInRange && reasonOut(puzzle, techniquesOf(state)) !== null;
}

/** Version 1 had a lesson instead of the journey. A board of it goes on as an ordinary goal. */
function migrate(state: unknown): unknown {
  return { ...(state as object), bookmark: null, journey: null };
}

export const save: SaveFormat<State> = { version: 2, schema: stateSchema, migrate };
