import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { type History, historySchema } from '../../../lib/history.ts';
import { whole } from '../../../lib/schemas.ts';
import { type Hint, hintSchema, moveSchema } from './hint.ts';
import { JOURNEY } from './journey.ts';
import { LEVELS } from './levels.ts';
import type { Move } from './move.ts';
import { isPuzzle, type Position, takesMoves } from './position.ts';
import { positionSchema } from './schema.ts';
import type { Setup } from './start.ts';
import { ROUND_WIDTHS } from './tuning.ts';

/** How far the computer has got with its move, while it plays. */
export interface PlayerState {
  ticksPerMove: number;
  /** Ticks spent on the move in hand. */
  ticks: number;
  /** The moves that it has settled on. Its cursor rests on the first. */
  plan: Move[];
}

const puzzleSchema = v.object({
  /** Its place in the journey, or the size of an Extra Round. */
  number: whole(1, JOURNEY.length),
  /** Only for a link to the same Extra Round. */
  seed: v.string(),
  /** From the opening. Its length is the par. */
  solution: v.pipe(v.array(moveSchema), v.minLength(1)),
  isHinted: v.boolean(),
});

export interface State {
  role: Setup['role'];
  /** Only for a link to the same game. */
  outset?: { seed: string; level: number };
  puzzle?: v.InferOutput<typeof puzzleSchema>;
  /** Only an untimed game keeps a past. */
  history: History<Position>;
  /** How the last hint meant to go on, for as long as the player follows it. */
  plan: Move[];
  hint: Hint | null;
  demo: PlayerState | null;
}

const shape = v.object({
  role: v.literal('game'),
  outset: v.optional(v.object({ seed: v.string(), level: whole(1, LEVELS.length) })),
  puzzle: v.optional(puzzleSchema),
  history: historySchema(positionSchema),
  plan: v.array(moveSchema),
  hint: v.nullable(hintSchema),
  demo: v.null(),
});

function fitsItsMode({ puzzle, history, hint }: v.InferOutput<typeof shape>): boolean {
  const { mode } = history.present;
  if (hint && hint.kind !== 'back' && !takesMoves(history.present)) return false;
  if (!puzzle) return !isPuzzle(mode);
  return mode === 'journey' || (mode === 'extra' && puzzle.number <= ROUND_WIDTHS.length);
}

/** Version 1 had no hints. It also had a lesson, which was Zen with a script, and goes on as plain Zen. */
function migrate(state: unknown): unknown {
  const old = v.parse(v.looseObject({ role: v.picklist(['game', 'lesson']) }), state);
  return { ...old, role: 'game', plan: [], hint: null };
}

export const save: SaveFormat<State> = { version: 2, schema: v.pipe(shape, v.check(fitsItsMode)), migrate };
