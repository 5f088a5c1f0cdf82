import { seededChance } from '../../../lib/chance.ts';
import { gridAfter, type Square, spoiltSquares } from '../rules/board.ts';
import type { Position } from '../rules/tally.ts';
import { addsUp, type Budget, isSolvedBy, type Patch, patchesOf } from './patches.ts';
import { peel } from './peel.ts';
import { prove } from './prove.ts';

/** An order, or the reason that there is none. Only a proof makes it `impossible`. */
export type SearchResult = Square[] | 'impossible' | 'undecided';

/** In a patch whose gaps have more neighbours than this on average, peeling is likelier to succeed than proving. */
const CROWDED = 8;
/** There each search first gets a glance, which settles most patches. Then peeling gets a share of what is left. */
const GLANCE_SHARE = 0.04;
const PEELING_SHARE = 0.35;

/** Looks for a winning order that keeps the moves and marks. The `known` orders are tried first, and guide the search. */
export function finish(position: Position, known: Square[][], budget: Budget): SearchResult {
  const { puzzle, moves, aside } = position;
  const patches = patchesOf(position);
  const isSpoilt = spoiltSquares(puzzle, gridAfter(puzzle, moves)).length > 0;
  if (isSpoilt || !marksMatch(position) || !patches.every(addsUp)) return 'impossible';
  const order = [...moves];
  for (const patch of patches) {
    const part = recall(patch, known) ?? solve(patch, known[0] ?? [], budget);
    if (typeof part === 'string') return part;
    order.push(...part);
  }
  return order.concat([...aside].reverse());
}

/** The squares that are set aside are raised only by each other. */
function marksMatch({ puzzle, aside }: Position): boolean {
  const grid = gridAfter(puzzle, [...aside].reverse());
  return aside.every((square) => grid[square] === puzzle.goal[square]);
}

function recall(patch: Patch, known: Square[][]): Square[] | undefined {
  const squares = new Set(patch.map((gap) => gap.square));
  return known.find((order) => isSolvedBy(patch, order))?.filter((square) => squares.has(square));
}

function solve(patch: Patch, guide: Square[], budget: Budget): SearchResult {
  if (budget.steps <= 0) return 'undecided';
  const neighbours = patch.reduce((sum, gap) => sum + gap.neighbours.length, 0);
  if (neighbours > CROWDED * patch.length) {
    const peeled = withShare(budget, GLANCE_SHARE, (share) => keepPeeling(patch, share));
    if (peeled) return peeled;
    const glance = withShare(budget, GLANCE_SHARE, (share) => prove(patch, guide, share));
    if (glance !== 'undecided') return glance;
    const again = withShare(budget, PEELING_SHARE, (share) => keepPeeling(patch, share));
    if (again) return again;
  }
  return prove(patch, guide, budget);
}

function keepPeeling(patch: Patch, budget: Budget): Square[] | null {
  const chance = seededChance(String(budget.steps));
  while (budget.steps > 0) {
    const order = peel(patch, chance, budget);
    if (order) return order;
  }
  return null;
}

/** Lets `work` spend no more than a share of what is left. */
export function withShare<Result>(budget: Budget, share: number, work: (budget: Budget) => Result): Result {
  const allowed = Math.floor(budget.steps * share);
  const part = { steps: allowed };
  const result = work(part);
  budget.steps -= allowed - part.steps;
  return result;
}
