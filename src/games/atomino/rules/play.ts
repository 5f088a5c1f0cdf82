import type { Emit } from '../../../contract/game.ts';
import { record, redo, undo } from '../../../lib/history.ts';
import { type Action, act } from './actions.ts';
import type { Cue } from './cues.ts';
import { LESSON_MOVES, straysFromLesson } from './lesson.ts';
import type { State } from './state.ts';

const UNDO_LIMIT = 100;

export type Input = Action | { kind: 'undo' | 'redo' | 'showMove' | 'stopDemo' } | { kind: 'startDemo'; seed: string };

function actInZen({ history }: State, action: Action, emit: Emit<Cue>): void {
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
  record(history, next, UNDO_LIMIT);
}

function playLessonMove(state: State, emit: Emit<Cue>): void {
  const move = LESSON_MOVES[state.history.present.moves];
  if (state.role !== 'lesson' || !move) return;
  state.history.present.turns = move.turns;
  actInZen(state, { kind: 'place', square: move.square }, emit);
}

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  const { history } = state;
  switch (input.kind) {
    case 'startDemo':
    case 'stopDemo':
      break;
    case 'undo':
      if (undo(history)) emit({ kind: 'undone' });
      break;
    case 'redo':
      if (redo(history)) emit({ kind: 'redone' });
      break;
    case 'showMove':
      playLessonMove(state, emit);
      break;
    default:
      if (state.role === 'lesson' && input.kind === 'place' && straysFromLesson(history.present, input.square)) {
        emit({ kind: 'refused', square: input.square });
      } else if (history.present.mode === 'zen') {
        actInZen(state, input, emit);
      } else {
        act(history.present, input, emit);
      }
  }
}
