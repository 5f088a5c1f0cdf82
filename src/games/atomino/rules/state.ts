import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { type History, historySchema } from '../../../lib/history.ts';
import { whole } from '../../../lib/schemas.ts';
import { LEVELS } from './levels.ts';
import type { Move } from './move.ts';
import type { Position } from './position.ts';
import { positionSchema } from './schema.ts';
import type { Setup } from './start.ts';

/** How far the computer has got with its move, while it plays. */
export interface PlayerState {
  ticksPerMove: number;
  /** Ticks spent on the move in hand. */
  ticks: number;
  /** The moves that it has settled on. Its cursor rests on the first. */
  plan: Move[];
}

export interface State {
  role: Setup['role'];
  /** Only for a link to the same game. */
  outset?: { seed: string; level: number };
  /** Only Zen keeps a past. */
  history: History<Position>;
  demo: PlayerState | null;
}

export const stateSchema: v.GenericSchema<unknown, State> = v.object({
  role: v.picklist(['game', 'lesson']),
  outset: v.optional(v.object({ seed: v.string(), level: whole(1, LEVELS.length) })),
  history: historySchema(positionSchema),
  demo: v.null(),
});

export const save: SaveFormat<State> = { version: 1, schema: stateSchema };
