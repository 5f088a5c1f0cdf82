// Hints in three taps, and the guide that shows a new idea move by move.
import type { Emit } from '../../../contract/game.ts';
import { undo } from '../../../lib/history.ts';
import { range } from '../../../lib/numbers.ts';
import { chooseMove } from '../player/strategy.ts';
import { SQUARES, valenceAt } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { solveExtraRound } from '../rules/extra-solver.ts';
import type { Hint } from '../rules/hint.ts';
import { chapterOf, isGuided, TAUGHT } from '../rules/journey.ts';
import type { Move } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import { apply, type Input, openingOf } from '../rules/play.ts';
import { isOver, isUntimed, type Position, takesMoves } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import { keyOf, playLine, stepOf, type Table, tableAfter } from './line.ts';
import { shortestWays } from './shortest.ts';
import { reasonsFor } from './techniques.ts';

/** How far the exact search goes, in moves deep and in moves tried. */
const LONGEST_DETOUR = 4;
const DETOUR_PATIENCE = 4000;
/** Zen shows enough atoms for a line of this length. */
const ZEN_LOOKAHEAD = 3;

/** For each table on the way of the puzzle's solution, the moves that remain. */
function knownWays(state: State): Map<string, Move[]> {
  const solution = state.puzzle?.solution ?? [];
  return new Map(playLine(openingOf(state), solution).map((step, index) => [keyOf(step), solution.slice(index)]));
}

function zenLine(position: Position, length = ZEN_LOOKAHEAD): Move[] {
  const move = length > 0 ? chooseMove(position) : undefined;
  return move ? [move, ...zenLine({ ...position, ...tableAfter(stepOf(position, move)) }, length - 1)] : [];
}

/** Empty if none was found. */
function wayOn(state: State): Move[] {
  const { present } = state.history;
  if (!state.puzzle) return zenLine(present);
  if (!takesMoves(present)) return [];
  // Two searches may differ. Keeping to one plan is what makes hints end.
  if (state.plan.length > 0) return state.plan;
  return (
    knownWays(state).get(keyOf(present)) ??
    shortestWays(present, LONGEST_DETOUR, DETOUR_PATIENCE)[0] ??
    solveExtraRound(present.board, currentPiece(present)) ??
    []
  );
}

function explain({ history: { present }, puzzle }: State, way: Move[]): (Hint & { kind: 'move' }) | null {
  const [move] = way;
  const taught = puzzle && present.mode === 'journey' ? TAUGHT[chapterOf(puzzle.number)] : [];
  const [reason] = move ? reasonsFor(playLine(present, way), taught) : [];
  return move && reason ? { kind: 'move', shown: 'where', move, ...reason } : null;
}

/** To the last table that lay on the solution. */
function wayBack(state: State): Hint | null {
  const { past, present } = state.history;
  const known = knownWays(state);
  const index = past.findLastIndex((position) => known.has(keyOf(position)));
  const sound = past[index];
  if (!sound) return null;
  const evidence = SQUARES.filter((square) => valenceAt(sound.board, square) !== valenceAt(present.board, square));
  return { kind: 'back', shown: 'where', moves: past.length - index, evidence };
}

/** A guided puzzle shows its next move, for as long as the player is on the way of its solution. */
export function withGuide(state: State): State {
  const { puzzle, history } = state;
  const isShown = puzzle && history.present.mode === 'journey' && isGuided(puzzle.number);
  const way = isShown ? knownWays(state).get(keyOf(history.present)) : undefined;
  const isOnTime = puzzle && way && history.present.moves + way.length === puzzle.solution.length;
  const hint = isOnTime ? explain(state, way) : null;
  state.hint = hint && { ...hint, kind: 'guide', shown: 'move' };
  return state;
}

function giveHint(state: State, emit: Emit<Cue>): void {
  const { hint, history, puzzle } = state;
  if (!isUntimed(history.present.mode) || isOver(history.present) || hint?.kind === 'guide') return;
  if (hint?.kind === 'back' && hint.shown === 'why') {
    for (const _ of range(hint.moves)) undo(history);
    withGuide(state);
    emit({ kind: 'undone' });
    return;
  }
  if (puzzle) puzzle.isHinted = true;
  if (hint?.shown === 'where') state.hint = { ...hint, shown: 'why' };
  else if (hint?.kind === 'move') state.hint = { ...hint, shown: hint.shown === 'why' ? 'move' : 'where' };
  else {
    const way = wayOn(state);
    state.plan = puzzle ? way : [];
    state.hint = explain(state, way) ?? wayBack(state);
  }
  emit({ kind: 'hinted' });
}

function planAfter(before: Table, [next, ...rest]: Move[], after: Table): Move[] {
  const [step] = playLine(before, next ? [next] : []);
  return step && keyOf(tableAfter(step)) === keyOf(after) ? rest : [];
}

/** Plays an input, and keeps the hint in step with it. */
export function applyCoached(state: State, input: Input, emit: Emit<Cue>): void {
  const before = state.history.present;
  if (input.kind === 'hint') {
    giveHint(state, emit);
    return;
  }
  apply(state, input, emit);
  const after = state.history.present;
  if (after.moves === before.moves) return;
  state.plan = planAfter(before, state.plan, after);
  withGuide(state);
}
