import { type Link, type LinkParameters, randomSeed, refusalsOf } from '../../../links/link.ts';
import {
  FEWEST_SQUARES,
  FIRST_BOARD,
  LONGEST_SIDE,
  type Puzzle,
  placeOf,
  SHORTEST_SIDE,
  TOP_LEVEL,
} from '../rules/board.ts';
import { BASIC_TECHNIQUES, impossibleClue, readClues, WRITTEN_CLUES, writeClues } from '../rules/clues.ts';
import type { Setup } from '../rules/start.ts';
import { reasonOut } from '../rules/techniques.ts';
import type { Verdict } from '../solver/examine.ts';
import { wbrainText } from '../text/index.ts';

const refusal = refusalsOf(wbrainText);

/** Undefined if the player cancels it. */
type Examine = (puzzle: Puzzle) => Promise<Verdict | undefined>;

/** A shared link carries the goal and the clues themselves, so it outlives any change to how they are made. */
export function parametersOf({ rows, cols, level, goal, clues }: Puzzle): LinkParameters {
  return { rows, cols, level, goal: goal.join(''), ...(clues && { clues: writeClues(clues) }) };
}

export async function readLink(link: Link, examine: Examine): Promise<Setup | undefined> {
  const rows = link.whole('rows', SHORTEST_SIDE, LONGEST_SIDE) ?? FIRST_BOARD.rows;
  const cols = link.whole('cols', SHORTEST_SIDE, LONGEST_SIDE) ?? FIRST_BOARD.cols;
  const level = link.whole('level', 0, TOP_LEVEL) ?? FIRST_BOARD.level;
  if (rows * cols < FEWEST_SQUARES) throw refusal((text) => text.tooSmall(rows * cols, FEWEST_SQUARES));

  const digits = link.exact('goal');
  const written = link.exact('clues')?.toLowerCase() ?? '';
  // No grid is so small that its clues could be taken for `on` or `off`.
  const areWritten = written.length >= FEWEST_SQUARES;
  const addsClues = areWritten ? undefined : link.onOff('clues');
  if (digits === undefined) {
    if (areWritten) throw refusal((text) => text.cluesWithoutGoal);
    return { kind: 'dealt', board: { rows, cols, level }, seed: link.seed() ?? randomSeed(), addsClues };
  }
  if (!/^[1-4]+$/.test(digits)) throw refusal((text) => text.notDigits);
  if (digits.length !== rows * cols) throw refusal((text) => text.wrongLength(rows, cols, digits.length));

  const puzzle = { rows, cols, level, goal: [...digits].map(Number) };
  if (areWritten) return withWrittenClues(puzzle, written);
  const verdict = await examine(puzzle);
  if (!verdict) return undefined;
  if ('order' in verdict) return { kind: 'given', puzzle, order: verdict.order, addsClues };
  const { flaw } = verdict;
  throw refusal((text) =>
    text.unreachable(flaw.kind === 'too-high' ? text.tooHigh(placeOf(puzzle, flaw.square)) : text.flaws[flaw.kind]),
  );
}

function withWrittenClues(plain: Puzzle, written: string): Setup {
  const squares = plain.goal.length;
  if (!WRITTEN_CLUES.test(written) || written.length !== squares) throw refusal((text) => text.notClues(squares));
  const puzzle = { ...plain, clues: readClues(written) };
  const square = impossibleClue(puzzle);
  if (square !== undefined) throw refusal((text) => text.impossibleClue(placeOf(puzzle, square)));
  const order = reasonOut(puzzle, BASIC_TECHNIQUES);
  if (!order) throw refusal((text) => text.cluesLeadNowhere);
  return { kind: 'given', puzzle, order };
}
