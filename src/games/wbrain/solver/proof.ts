// Finds a few squares that show why a position cannot be finished.
import { at } from '../../../lib/numbers.ts';
import { colOf, type Puzzle, rowOf, type Square, squaresOf } from '../rules/board.ts';
import { canWait, decide, fits, isStuck, patchAround, type Tally, tallyOf } from '../rules/tally.ts';
import { forcedOn } from '../rules/techniques.ts';

/** More would prove nothing to the eye. */
const MOST_SQUARES = 5;

/** Squares that cannot all match, whatever becomes of the others, now that the last move is made. Empty if it takes too many. */
export function proofOfLoss(puzzle: Puzzle, moves: Square[]): Square[] {
  const move = at(moves, moves.length - 1);
  if (!fits(tallyOf({ puzzle, moves: moves.slice(0, -1), aside: [] }), move)) return [move];

  const proof = new Set(squaresOf(puzzle).filter((square) => !moves.includes(square)));
  const holds = (): boolean => clashes(tallyOf({ puzzle, moves, aside: [] }), proof);
  if (!holds()) return [];
  const distance = (square: Square): number =>
    Math.abs(rowOf(puzzle, square) - rowOf(puzzle, move)) + Math.abs(colOf(puzzle, square) - colOf(puzzle, move));
  for (const square of [...proof].sort((one, other) => distance(other) - distance(one))) {
    proof.delete(square);
    if (!holds()) proof.add(square);
  }
  return proof.size <= MOST_SQUARES ? [...proof] : [];
}

/** Follows what these squares force, until one is stuck or a patch of them has no start or no end. */
function clashes(tally: Tally, squares: ReadonlySet<Square>): boolean {
  for (;;) {
    const open = [...squares].filter((square) => tally.open.has(square));
    if (open.some((square) => isStuck(tally, square))) return true;
    const step = open.map((square) => forcedOn(tally, square)).find((forced) => forced !== null);
    if (!step) return hasDeadPatch(tally, open);
    decide(tally, step);
  }
}

function hasDeadPatch(tally: Tally, squares: Square[]): boolean {
  const unseen = new Set(squares);
  for (const square of unseen) {
    const patch = patchAround(tally, square);
    const isWhole = patch.every((member) => unseen.has(member));
    const hasOne = (isAble: typeof fits): boolean => patch.some((member) => isAble(tally, member));
    if (isWhole && !(hasOne(fits) && hasOne(canWait))) return true;
    for (const member of patch) unseen.delete(member);
  }
  return false;
}
