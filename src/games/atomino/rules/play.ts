import type { Emit } from '../../../contract/game.ts';
import { record, redo, startHistory, undo } from '../../../lib/history.ts';
import { createPlayer, nextAction } from '../player/player.ts';
import { type Action, act, isAgainstClock, passTick } from './actions.ts';
import type { Cue } from './cues.ts';
import { LESSON_MOVES, straysFromLesson } from './lesson.ts';
import { isOver } from './position.ts';
import { startPosition } from './start.ts';
import type { State } from './state.ts';

const UNDO_LIMIT = 100;

/** Slow enough to follow, and about what a practised player does. */
const DEMO_TICKS_PER_MOVE = 27;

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

function applyAtTitle(state: State, input: Input): void {
  if (input.kind === 'stopDemo') state.demo = null;
  if (input.kind !== 'startDemo') return;
  state.history = startHistory(startPosition({ mode: 'b', seed: input.seed }));
  state.demo = createPlayer(DEMO_TICKS_PER_MOVE);
}

export function apply(state: State, input: Input, emit: Emit<Cue>): void {
  const { history } = state;
  if (state.role === 'title') {
    applyAtTitle(state, input);
    return;
  }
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

export function runs({ role, history, demo }: State): boolean {
  return role === 'title' ? demo !== null : isAgainstClock(history.present);
}

export function tick(state: State, emit: Emit<Cue>): void {
  const position = state.history.present;
  const action = state.demo && nextAction(state.demo, position);
  if (action) act(position, action, emit);
  passTick(position, emit);
  if (isOver(position)) state.demo = null;
}
