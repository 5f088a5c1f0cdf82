import type { Emit } from '../../../contract/game.ts';
import { record, redo, undo } from '../../../lib/history.ts';
import { EMPTY, neighboursOf, type Square, spoiltSquares, wins } from './board.ts';
import type { Cue } from './cues.ts';
import { type Advice, hintFrom } from './hint.ts';
import { guidedMove, STAGES } from './lesson.ts';
import { start } from './start.ts';
import { type Aids, gridOf, hasBegun, isSolved, isWarning, movesOf, type State } from './state.ts';

export type Input =
  | { kind: 'play'; square: Square }
  | { kind: 'undo' }
  | { kind: 'redo' }
  | { kind: 'retry' }
  | { kind: 'advise'; advice: Advice }
  /** Takes back as many moves as the hint on show says. */
  | { kind: 'take-back' }
  | { kind: 'aids'; aids: Aids }
  | { kind: 'next-stage' };

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  if (isSolved(state)) {
    if (input.kind === 'next-stage') nextStage(state);
    return;
  }
  switch (input.kind) {
    case 'play':
      play(state, input.square, emit);
      break;
    case 'undo':
      takeBack(state, 1, emit);
      break;
    case 'redo':
      if (redo(state.history)) afterMove(state, emit);
      break;
    case 'retry':
      retry(state, emit);
      break;
    case 'advise':
      accept(state, input.advice, emit);
      break;
    case 'take-back':
      if (state.hint?.kind === 'back') takeBack(state, state.hint.count, emit);
      break;
    case 'aids':
      state.aids = input.aids;
      break;
  }
  state.warned ||= state.aids.warn && hasBegun(state);
}

export function runs(state: State): boolean {
  return state.stage === null && hasBegun(state) && !isSolved(state);
}

export function tick(state: State): void {
  state.seconds++;
}

function play(state: State, square: Square, emit: Emit<Cue>): void {
  const guided = guidedMove(state.stage, movesOf(state).length);
  if (gridOf(state)[square] !== EMPTY || (guided !== null && square !== guided)) {
    emit({ kind: 'refused', square });
    return;
  }
  record(state.history, square);
  afterMove(state, emit);
}

function afterMove(state: State, emit: Emit<Cue>): void {
  const { puzzle } = state;
  const square = state.history.present;
  if (square === null) return;
  state.hint = null;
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

function takeBack(state: State, count: number, emit: Emit<Cue>): void {
  if (state.history.past.length === 0) return;
  for (let taken = 0; taken < count && undo(state.history); taken++) state.undos++;
  state.hint = null;
  emit({ kind: 'undone' });
}

/** It counts as one undo, or the record for the fewest would mean nothing. Redo can bring the moves back. */
function retry(state: State, emit: Emit<Cue>): void {
  if (state.history.past.length === 0) return;
  while (state.history.past.length > 0) undo(state.history);
  state.undos++;
  state.hint = null;
  emit({ kind: 'cleared' });
}

/** Play may have gone on during the search, and no order is believed until it has been replayed. */
function accept(state: State, advice: Advice, emit: Emit<Cue>): void {
  const { puzzle, order, moves } = advice;
  const isCurrent = JSON.stringify([puzzle, moves]) === JSON.stringify([state.puzzle, movesOf(state)]);
  if (!isCurrent || guidedMove(state.stage, moves.length) !== null) return;
  if (order && !wins(puzzle, order)) return;
  if (order) state.orders = [order, ...state.orders.slice(-1)];
  state.hint = hintFrom(advice);
  state.hinted ||= order !== null || advice.hopeless;
  emit({ kind: 'hinted' });
}

function nextStage(state: State): void {
  if (state.stage === null || state.stage + 1 >= STAGES.length) return;
  Object.assign(state, start({ kind: 'lesson', stage: state.stage + 1 }));
}
