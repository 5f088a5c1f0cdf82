import type { Emit } from '../../../contract/game.ts';
import { record, redo, undo } from '../../../lib/history.ts';
import { type Action, act } from './actions.ts';
import type { Cue } from './cues.ts';
import { isOver, isUntimed, type Position } from './position.ts';
import type { State } from './state.ts';

const UNDO_LIMIT = 100;

export type Input = Action | { kind: 'undo' | 'redo' | 'hint' };

export function openingOf({ history }: State): Position {
  return history.past[0] ?? history.present;
}

function actUndoably(state: State, action: Action, emit: Emit<Cue>): void {
  const { history } = state;
  const { present } = history;
  // A move replaces the board rather than change it, so positions can share one.
  const next = { ...present, pit: [...present.pit], deal: [...present.deal], chance: { ...present.chance } };
  act(next, action, emit);
  if (next.moves === present.moves) {
    history.present = next;
    return;
  }
  // Undo takes back the rotations with their move.
  present.turns = 0;
  const opening = openingOf(state);
  record(history, next, UNDO_LIMIT);
  // However long a puzzle has gone on, the last undo reaches its opening.
  if (state.puzzle) history.past[0] = opening;
}

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  const { history } = state;
  if (isOver(history.present)) return;
  switch (input.kind) {
    case 'hint':
      break;
    case 'undo':
      if (undo(history)) emit({ kind: 'undone' });
      break;
    case 'redo':
      if (redo(history)) emit({ kind: 'redone' });
      break;
    default:
      if (isUntimed(history.present.mode)) actUndoably(state, input, emit);
      else act(history.present, input, emit);
  }
}
