import * as v from 'valibot';
import type { Emit } from '../../engine/game.ts';
import { type History, historySchema, record, redo, startHistory, undo } from '../../engine/history.ts';
import { whole } from '../../engine/schemas.ts';
import { createPlayer, nextAction, type Player } from './player/player.ts';
import { type Action, act, isAgainstClock, tick } from './rules/actions.ts';
import { LESSON_DEAL, LESSON_MOVES, straysFromLesson } from './rules/lesson.ts';
import { LEVELS } from './rules/levels.ts';
import { type Cue, isOver, type Play } from './rules/play.ts';
import { playSchema } from './rules/schema.ts';
import { type Start, startPlay } from './rules/start.ts';

const UNDO_LIMIT = 100;
/** Slow enough to follow, and about what a practised player does. */
const DEMO_TICKS_PER_MOVE = 27;

/** The title screen is a game that nobody plays, until the demo player takes it over. */
export type Setup = ({ role: 'game' } & Start) | { role: 'lesson' } | { role: 'title' };

export interface State {
  role: Setup['role'];
  /** Only for a link to the same game. */
  outset?: { seed: string; level: number };
  /** Only Zen keeps a past. */
  history: History<Play>;
  demo: Player | null;
}

export type Input =
  Action | { kind: 'undo' | 'redo' | 'showMove' | 'endLesson' | 'stopDemo' } | { kind: 'startDemo'; seed: string };

export const stateSchema: v.GenericSchema<unknown, State> = v.object({
  role: v.picklist(['game', 'lesson']),
  outset: v.optional(v.object({ seed: v.string(), level: whole(1, LEVELS.length) })),
  history: historySchema(playSchema),
  demo: v.null(),
});

function firstPlay(setup: Setup): Play {
  if (setup.role === 'game') return startPlay(setup);
  if (setup.role === 'lesson') return startPlay({ mode: 'zen', seed: 'lesson', deal: LESSON_DEAL });
  return startPlay({ mode: 'b', seed: 'title' });
}

export function start(setup: Setup): State {
  const outset = setup.role === 'game' ? { seed: setup.seed, level: setup.level ?? 1 } : undefined;
  return { role: setup.role, outset, history: startHistory(firstPlay(setup)), demo: null };
}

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
  state.history = startHistory(startPlay({ mode: 'b', seed: input.seed }));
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
    case 'endLesson':
      if (state.role === 'lesson') history.present.phase = 'won';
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

export function step(state: State, emit: Emit<Cue>): void {
  const play = state.history.present;
  const action = state.demo && nextAction(state.demo, play);
  if (action) act(play, action, emit);
  tick(play, emit);
  if (isOver(play)) state.demo = null;
}
