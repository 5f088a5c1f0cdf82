import { type Board, freeHands, isAtom, linksFrom, type Piece, SQUARES } from './board.ts';
import { closesAll, type Move, movesAt, type Outcome, outcomeOf } from './move.ts';

/** Positions to look at before giving up. A fresh deal is quicker than a long search. */
const PATIENCE = 150;
/** Joining two groups is worth more than closing a hand, since it takes free hands to do it. */
const COST_OF_GROUP = 3;

interface Attempt {
  board: Board;
  hand: Piece;
  moves: Move[];
  cost: number;
}

function costOf({ groups }: Outcome): number {
  return groups.reduce((sum, group) => sum + COST_OF_GROUP + group.freeHands, 0);
}

export function fingerprint(board: Board): string {
  return String.fromCharCode(...board.map((content) => (isAtom(content) ? content.valence * 16 + content.bonds : 0)));
}

/** Only an exchange at or beside a free hand can use that hand up. */
function promisingMoves({ board, hand }: Attempt): Move[] {
  const isOpen = (square: number): boolean => freeHands(board[square]) > 0;
  return SQUARES.filter((square) => isOpen(square) || linksFrom(square).some((link) => isOpen(link.to))).flatMap(
    (square) => movesAt(board, square, hand),
  );
}

/** Of two equal positions the later is taken, so that the search presses on. */
function takeCheapest(open: Attempt[]): Attempt | undefined {
  let cheapest = 0;
  let least = Infinity;
  open.forEach(({ cost }, index) => {
    if (cost > least) return;
    cheapest = index;
    least = cost;
  });
  return open.splice(cheapest, 1)[0];
}

/** The exchanges that turn a full board into one molecule, found best first; or null if patience runs out. */
export function solveExtraRound(board: Board, hand: Piece): Move[] | null {
  const open: Attempt[] = [{ board, hand, moves: [], cost: 0 }];
  const seen = new Set<string>();
  while (seen.size < PATIENCE) {
    const attempt = takeCheapest(open);
    if (!attempt) return null;
    const key = fingerprint(attempt.board);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const move of promisingMoves(attempt)) {
      const outcome = outcomeOf(attempt.board, attempt.hand, move);
      if (!outcome.lifted || outcome.vanished) continue;
      const moves = [...attempt.moves, move];
      if (outcome.molecules.length === 0) {
        open.push({ board: outcome.board, hand: outcome.lifted, moves, cost: costOf(outcome) });
      } else if (closesAll(outcome)) {
        return moves;
      }
    }
  }
  return null;
}
