import * as v from 'valibot';
import { settingsFormat } from '../../../storage/format.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { type Board, FIRST_BOARD } from '../rules/board.ts';
import { aidsSchema, boardSchema, USUAL_AIDS } from '../rules/state.ts';

const schema = v.object({
  /** For the next new game. */
  board: v.optional(boardSchema, FIRST_BOARD),
  /** No guessing: a new goal comes with the clues that it needs. */
  clues: v.optional(v.boolean(), true),
  grids: v.optional(v.picklist(['auto', 'apart', 'combined']), 'auto'),
  aids: v.optional(aidsSchema, USUAL_AIDS),
});

export type Options = v.InferOutput<typeof schema>;

export const storedOptions = new StoredRecord<Options>('options/wbrain', settingsFormat(schema));

export function isSameBoard(one: Board, other: Board): boolean {
  return one.rows === other.rows && one.cols === other.cols && one.level === other.level;
}
