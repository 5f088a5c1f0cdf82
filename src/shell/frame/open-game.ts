import type { Standing } from '../../engine/game.ts';
import { preferences } from '../../storage/preferences.ts';
import type { Terms } from '../../storage/saves.ts';
import type { Outcome } from '../../storage/scores.ts';
import type { Disk } from '../../ui/disk.ts';
import { queryOf } from '../../ui/link.ts';
import { dailyBoard } from '../challenge/link.ts';
import { marksOf } from '../challenge/marks.ts';

export interface OpenGame {
  terms: Terms;
  slot: string | null;
  /** Goes up with each opening, also of the same game again. */
  sitting: number;
  status: Standing;
}

export function boardOf({ terms, status }: OpenGame, disk: Disk): string | undefined {
  if (terms.day) return dailyBoard(terms.day);
  const parameters = disk.boardOf(status);
  return parameters ? queryOf(parameters) : undefined;
}

export function outcomesOf(game: OpenGame, disk: Disk): Outcome[] {
  const { terms, status } = game;
  return status.results.map((result) => ({
    ...result,
    id: terms.id,
    name: preferences.value.name,
    time: Date.now(),
    marks: [...result.marks, ...marksOf(terms)],
    board: boardOf(game, disk),
  }));
}
