import type { Emit } from '../../../contract/game.ts';
import { record, redo, undo } from '../../../lib/history.ts';
import { EMPTY, neighboursOf, type Square, spoiltSquares, wins } from './board.ts';
import type { Cue } from './cues.ts';
import { type Advice, isProvedFault } from './hint.ts';
import {
  type Aids,
  gridOf,
  guidedStep,
  hasBegun,
  isSolved,
  isWarning,
  movesOf,
  positionOf,
  type State,
} from './state.ts';
import type { Decision } from './tally.ts';

export type Input =
  /** Setting a marked square aside again rubs the mark out. */
  | { kind: Decision['action']; square: Square }
  | { kind: 'playOut' }
  | { kind: 'undo' }
  | { kind: 'redo' }
  | { kind: 'retry' }
  /** Sets the bookmark here, or takes it away. */
  | { kind: 'bookmark' }
  | { kind: 'toBookmark' }
  /** The first tap of a hint. `explain` is the second and the third. */
  | { kind: 'advise'; advice: Advice }
  | { kind: 'explain' }
  /** Advice that was not asked for, under Warn me or at a dead end. It is shown only if it proves a fault. */
  | { kind: 'check'; advice: Advice }
  /** Goes back to before the wrong move that the hint on show names. */
  | { kind: 'takeBack' }
  | { kind: 'aids'; aids: Aids };

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  if (isSolved(state)) return;
  switch (input.kind) {
    case 'play':
    case 'aside':
      takeStep(state, { square: input.square, action: input.kind }, emit);
      break;
    case 'playOut':
      playOut(state, emit);
      break;
    case 'undo':
      stepBack(state, state.history.past.length - 1, emit);
      break;
    case 'redo':
      if (redo(state.history)) afterStep(state, emit);
      break;
    case 'retry':
      startOverFrom(state, 0, emit);
      break;
    case 'bookmark':
      state.bookmark = state.bookmark === null ? state.history.past.length : null;
      if (state.bookmark !== null) emit({ kind: 'bookmarked' });
      break;
    case 'toBookmark':
      if (state.bookmark !== null) startOverFrom(state, state.bookmark, emit);
      break;
    case 'advise':
      showHint(state, input.advice, emit);
      break;
    case 'explain':
      explain(state, emit);
      break;
    case 'check':
      showFault(state, input.advice, emit);
      break;
    case 'takeBack':
      takeBackWrongMove(state, emit);
      break;
    case 'aids':
      state.aids = input.aids;
      break;
  }
  state.warned ||= state.journey === null && state.aids.warn && hasBegun(state);
}

export function runs(state: State): boolean {
  return state.journey === null && hasBegun(state) && !isSolved(state);
}

export function tick(state: State): void {
  state.seconds++;
}

function takeStep(state: State, { square, action }: Decision, emit: Emit<Cue>): void {
  const guided = guidedStep(state);
  const isOffGuide = guided !== null && (guided.square !== square || guided.action !== action);
  if (gridOf(state)[square] !== EMPTY || isOffGuide) {
    emit({ kind: 'refused', square });
    return;
  }
  record(state.history, action === 'play' ? square : { aside: square });
  afterStep(state, emit);
}

function afterStep(state: State, emit: Emit<Cue>): void {
  const step = state.history.present;
  if (step === null) return;
  forgetHint(state);
  if (typeof step === 'number') {
    afterMove(state, step, emit);
  } else {
    const square = step.aside;
    emit({ kind: positionOf(state).aside.includes(square) ? 'setAside' : 'rubbedOut', square });
  }
}

/** A move that is proved wrong stays wrong, however the player goes on. */
function forgetHint(state: State): void {
  const finding = state.hint?.finding;
  if (finding?.kind !== 'wrongMove' || finding.verdict !== 'lost') state.hint = null;
}

function afterMove(state: State, square: Square, emit: Emit<Cue>): void {
  const { puzzle } = state;
  const grid = gridOf(state);
  const neighbours = neighboursOf(puzzle, square);
  const raised = neighbours.map((neighbour) => grid[neighbour] ?? EMPTY).filter((value) => value !== EMPTY);
  emit({ kind: 'played', square, raised });
  if (!grid.includes(EMPTY)) {
    emit({ kind: isSolved(state) ? 'solved' : 'missed' });
  } else if (isWarning(state)) {
    const isNewlySpoilt = (one: Square): boolean => one === square || (grid[one] === EMPTY && neighbours.includes(one));
    if (spoiltSquares(puzzle, grid).some(isNewlySpoilt)) emit({ kind: 'warned' });
  }
}

function playOut(state: State, emit: Emit<Cue>): void {
  const { puzzle, moves, aside } = positionOf(state);
  if (aside.length === 0 || moves.length + aside.length < puzzle.goal.length) return;
  const squares = [...aside].reverse();
  for (const square of squares) record(state.history, square);
  forgetHint(state);
  emit({ kind: 'playedOut', squares });
  emit({ kind: isSolved(state) ? 'solved' : 'missed' });
}

/** Undoes until so many steps are left, and returns how many moves that took back. Redo can bring them again. */
function rewind(state: State, steps: number): number {
  const movesBefore = movesOf(state).length;
  while (state.history.past.length > steps) undo(state.history);
  if (state.bookmark !== null && state.bookmark > steps) state.bookmark = null;
  state.hint = null;
  return movesBefore - movesOf(state).length;
}

/** Pencil marks are undone for free. */
function stepBack(state: State, steps: number, emit: Emit<Cue>): void {
  if (steps < 0) return;
  state.undos += rewind(state, steps);
  emit({ kind: 'undone' });
}

/** It counts as one undo, or the record for the fewest would mean nothing. */
function startOverFrom(state: State, steps: number, emit: Emit<Cue>): void {
  if (state.history.past.length === steps) return;
  if (rewind(state, steps) > 0) state.undos++;
  emit({ kind: 'cleared' });
}

function takeBackWrongMove(state: State, emit: Emit<Cue>): void {
  const finding = state.hint?.finding;
  if (finding?.kind !== 'wrongMove') return;
  const { past, present } = state.history;
  const stepsBefore = [...past, present].indexOf(movesOf(state)[finding.move] ?? null) - 1;
  stepBack(state, stepsBefore, emit);
}

/** Play may have gone on during the search, and no order is believed until it has been replayed. */
function accept(state: State, { position, order }: Advice): boolean {
  const isCurrent = JSON.stringify(position) === JSON.stringify(positionOf(state));
  if (!isCurrent || guidedStep(state) || (order && !wins(state.puzzle, order))) return false;
  if (order) state.orders = [order, ...state.orders.slice(-1)];
  return true;
}

function showHint(state: State, advice: Advice, emit: Emit<Cue>): void {
  if (!accept(state, advice)) return;
  const { finding } = advice;
  const hasNoSquare = finding.kind === 'playOut' || finding.kind === 'noOrder';
  state.hint = { finding, shown: hasNoSquare ? 'move' : 'where' };
  state.hinted ||= finding.kind === 'noOrder' ? finding.isProved : finding.kind !== 'playOut';
  emit({ kind: 'hinted' });
}

function explain({ hint }: State, emit: Emit<Cue>): void {
  if (!hint) return;
  hint.shown = hint.shown === 'where' ? 'why' : 'move';
  emit({ kind: 'hinted' });
}

function showFault(state: State, advice: Advice, emit: Emit<Cue>): void {
  if (state.hint || !accept(state, advice) || !isProvedFault(advice.finding)) return;
  const grid = gridOf(state);
  // A full grid first shows where it differs from the goal, and the proof is a tap away.
  state.hint = { finding: advice.finding, shown: grid.includes(EMPTY) ? 'why' : 'where' };
  const hasSounded = !grid.includes(EMPTY) || (isWarning(state) && spoiltSquares(state.puzzle, grid).length > 0);
  if (!hasSounded) emit({ kind: 'warned' });
}
