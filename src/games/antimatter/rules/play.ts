import type { Emit } from '../../../contract/game.ts';
import { record, redo, undo } from '../../../lib/history.ts';
import { type Entrance, entrances, type Layout, type Square, squares } from './chamber.ts';
import type { Cue } from './cues.ts';
import { allMarked, type Mark, type Marks, markAt, resized, squaresMarked, withMark } from './marks.ts';
import { rayAt, seenFrom, shoot } from './rays.ts';
import { judge, type Verdict } from './score.ts';
import { firedRays, type State } from './state.ts';

const UNDO_LIMIT = 300;

export type Input =
  | { kind: 'fire'; entrance: Entrance }
  /** Ticks a fired ray off as explained, or takes its tick away. */
  | { kind: 'tick'; entrance: Entrance }
  /** Sets the mark, or removes it if the square has it. */
  | { kind: 'toggle'; square: Square; mark: Mark }
  | { kind: 'mark'; squares: Square[]; mark: Mark }
  /** Both kinds of mark in one move, as a deduction gives them. */
  | { kind: 'settle'; atoms: Square[]; empty: Square[] }
  /** Sets the bookmark, goes back to it, or gives it up and keeps the marks. */
  | { kind: 'bookmark' | 'return' | 'keep' }
  /** Only while setting a puzzle. */
  | { kind: 'resize'; size: number }
  | { kind: 'setAll' | 'clearAll' | 'undo' | 'redo' | 'hinted' | 'reveal' };

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  if (input.kind === 'fire') {
    fire(state, input.entrance, emit);
  } else if (state.phase !== 'revealed') {
    const guesses = guessesOf(state);
    edit(state, input, emit);
    state.takeBacks += guesses.filter((square) => markAt(state.marks.present, square) !== 'guess').length;
  }
}

export function guessesOf(state: State): Square[] {
  return squaresMarked(state.marks.present, 'guess');
}

export function canReveal(state: State): boolean {
  return state.phase === 'playing' && guessesOf(state).length <= state.layout.atoms.length;
}

export function verdictOf(state: State): Verdict {
  return judge(state.layout, firedRays(state), guessesOf(state));
}

/** The atoms that the player may see. Whatever draws a path must take its layout from here. */
export function visibleLayout(state: State): Layout | null {
  if (state.phase === 'playing') return null;
  return state.phase === 'setting' ? { size: state.layout.size, atoms: guessesOf(state) } : state.layout;
}

function fire(state: State, entrance: Entrance, emit: Emit<Cue>): void {
  const { size } = state.layout;
  // A touch can cross with a change of size.
  if (!entrances(size).includes(entrance)) return;
  const known = rayAt(firedRays(state), entrance);
  const visible = visibleLayout(state);
  if (visible) {
    emit({ kind: 'studied', size, ray: shoot(visible, entrance) });
  } else if (known) {
    emit({ kind: 'recalled', size, ray: seenFrom(known, entrance) });
  } else if (!state.puzzle || entrance === state.waiting[0]) {
    state.waiting.shift();
    state.fired.push(entrance);
    emit({ kind: 'fired', size, ray: shoot(state.layout, entrance) });
  } else if (state.waiting.length === 0) {
    emit({ kind: 'tried', size, ray: shoot({ size, atoms: guessesOf(state) }, entrance) });
  }
}

function tick(state: State, entrance: Entrance, emit: Emit<Cue>): void {
  const ray = rayAt(firedRays(state), entrance);
  if (!ray) return;
  const wasTicked = state.ticked.includes(ray.entrance);
  state.ticked = wasTicked ? state.ticked.filter((other) => other !== ray.entrance) : [...state.ticked, ray.entrance];
  emit({ kind: wasTicked ? 'unticked' : 'ticked', size: state.layout.size, ray: seenFrom(ray, entrance) });
}

/** Going back is a move like any other, so Undo brings the abandoned line back. The bookmark stays for the next. */
function returnToBookmark({ bookmark, marks }: State, emit: Emit<Cue>): void {
  if (bookmark === null || bookmark === marks.present) return;
  record(marks, bookmark, UNDO_LIMIT);
  emit({ kind: 'returned' });
}

function edit(state: State, input: Exclude<Input, { kind: 'fire' }>, emit: Emit<Cue>): void {
  const { marks, layout } = state;
  switch (input.kind) {
    case 'toggle': {
      const mark = markAt(marks.present, input.square) === input.mark ? 'none' : input.mark;
      change(state, withMark(marks.present, [input.square], mark), mark, emit);
      break;
    }
    case 'mark':
      change(state, withMark(marks.present, input.squares, input.mark), input.mark, emit);
      break;
    case 'settle':
      settle(state, input, emit);
      break;
    case 'tick':
      tick(state, input.entrance, emit);
      break;
    case 'bookmark':
      if (state.phase !== 'playing') break;
      state.bookmark = marks.present;
      emit({ kind: 'bookmarked' });
      break;
    case 'return':
      returnToBookmark(state, emit);
      break;
    case 'keep':
      if (state.bookmark === null) break;
      state.bookmark = null;
      emit({ kind: 'kept' });
      break;
    case 'setAll':
      change(state, allMarked(layout.size, 'guess'), 'guess', emit);
      break;
    case 'clearAll':
      change(state, allMarked(layout.size, 'none'), 'none', emit);
      break;
    case 'resize':
      if (state.phase !== 'setting') break;
      record(marks, resized(marks.present, layout.size, input.size), UNDO_LIMIT);
      fitChamber(state, emit);
      break;
    case 'undo':
      if (undo(marks)) emit({ kind: 'undone' });
      fitChamber(state, emit);
      break;
    case 'redo':
      if (redo(marks)) emit({ kind: 'redone' });
      fitChamber(state, emit);
      break;
    case 'hinted':
      state.hinted = true;
      emit({ kind: 'hinted' });
      break;
    case 'reveal':
      if (!canReveal(state)) break;
      state.phase = 'revealed';
      emit({ kind: 'revealed', verdict: verdictOf(state) });
      break;
  }
}

/** A puzzle being set is as large as its marks, so undoing those undoes a change of size too. */
function fitChamber(state: State, emit: Emit<Cue>): void {
  const size = Math.sqrt(state.marks.present.length);
  if (size === state.layout.size) return;
  state.layout = { size, atoms: [] };
  emit({ kind: 'resized' });
}

function settle(state: State, { atoms, empty }: { atoms: Square[]; empty: Square[] }, emit: Emit<Cue>): void {
  const next = withMark(withMark(state.marks.present, empty, 'empty'), atoms, 'guess');
  const changed = commit(state, next);
  for (const mark of ['guess', 'empty'] as const) {
    const marked = changed.filter((square) => markAt(next, square) === mark);
    if (marked.length > 0) emit({ kind: 'marked', size: state.layout.size, squares: marked, mark });
  }
}

function change(state: State, next: Marks, mark: Mark, emit: Emit<Cue>): void {
  const changed = commit(state, next);
  if (changed.length > 0) emit({ kind: 'marked', size: state.layout.size, squares: changed, mark });
}

/** Returns the squares that have changed. */
function commit({ marks, layout, shown }: State, wanted: Marks): Square[] {
  const next = withMark(wanted, shown, 'guess');
  const changed = squares(layout.size).filter((square) => next[square] !== marks.present[square]);
  if (changed.length > 0) record(marks, next, UNDO_LIMIT);
  return changed;
}
