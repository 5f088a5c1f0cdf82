import { type Link, type LinkParameters, queryOf, randomSeed, refusalsOf } from '../../../links/link.ts';
import {
  FEWEST_SQUARES,
  FIRST_BOARD,
  LONGEST_SIDE,
  type Puzzle,
  placeOf,
  SHORTEST_SIDE,
  TOP_LEVEL,
} from '../rules/board.ts';
import type { Setup } from '../rules/start.ts';
import type { Verdict } from '../solver/examine.ts';
import { wbrainText } from '../text/index.ts';

const refusal = refusalsOf(wbrainText);

/** Undefined if the player cancels it. */
type Examine = (puzzle: Puzzle) => Promise<Verdict | undefined>;

/** A shared link carries the goal itself, so it outlives any change to how goals are made. */
export function parametersOf({ rows, cols, level, goal }: Puzzle): LinkParameters {
  return { rows, cols, level, goal: goal.join('') };
}

export function routeOf(puzzle: Puzzle): string {
  return `#/wbrain?${queryOf(parametersOf(puzzle))}`;
}

export async function readLink(link: Link, examine: Examine): Promise<Setup | undefined> {
  const rows = link.whole('rows', SHORTEST_SIDE, LONGEST_SIDE) ?? FIRST_BOARD.rows;
  const cols = link.whole('cols', SHORTEST_SIDE, LONGEST_SIDE) ?? FIRST_BOARD.cols;
  const level = link.whole('level', 0, TOP_LEVEL) ?? FIRST_BOARD.level;
  if (rows * cols < FEWEST_SQUARES) throw refusal((text) => text.tooSmall(rows * cols, FEWEST_SQUARES));

  const digits = link.exact('goal');
  if (digits === undefined) return { kind: 'dealt', board: { rows, cols, level }, seed: link.seed() ?? randomSeed() };
  if (!/^[1-4]+$/.test(digits)) throw refusal((text) => text.notDigits);
  if (digits.length !== rows * cols) throw refusal((text) => text.wrongLength(rows, cols, digits.length));

  const puzzle = { rows, cols, level, goal: [...digits].map(Number) };
  const verdict = await examine(puzzle);
  if (!verdict) return undefined;
  if ('order' in verdict) return { kind: 'given', puzzle, order: verdict.order };
  const { flaw } = verdict;
  throw refusal((text) =>
    text.unreachable(flaw.kind === 'too-high' ? text.tooHigh(placeOf(puzzle, flaw.square)) : text.flaws[flaw.kind]),
  );
}
