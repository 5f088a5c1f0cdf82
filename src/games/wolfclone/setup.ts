import { at } from '../../engine/numbers.ts';
import { CAMPAIGN } from './campaign/index.ts';
import type { Difficulty } from './level/format.ts';
import { type Outset, startLevel } from './rules/start.ts';
import type { State } from './rules/state.ts';

/** A level of the campaign by its number, from 1; or any other level, perhaps from a place of the player's choosing. */
export type Setup = { chapter: number; difficulty: Difficulty; briefing?: boolean } | Omit<Outset, 'chapter'>;

export function start(setup: Setup): State {
  return startLevel('chapter' in setup ? { ...setup, level: at(CAMPAIGN, setup.chapter - 1) } : setup);
}
