import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { type History, historySchema } from '../../../lib/history.ts';
import { whole } from '../../../lib/schemas.ts';
import type { Player } from '../player/player.ts';
import { LEVELS } from './levels.ts';
import type { Position } from './position.ts';
import { positionSchema } from './schema.ts';
import type { Setup } from './start.ts';

export interface State {
  role: Setup['role'];
  /** Only for a link to the same game. */
  outset?: { seed: string; level: number };
  /** Only Zen keeps a past. */
  history: History<Position>;
  demo: Player | null;
}

export const stateSchema: v.GenericSchema<unknown, State> = v.object({
  role: v.picklist(['game', 'lesson']),
  outset: v.optional(v.object({ seed: v.string(), level: whole(1, LEVELS.length) })),
  history: historySchema(positionSchema),
  demo: v.null(),
});

export const save: SaveFormat<State> = { version: 1, schema: stateSchema };
