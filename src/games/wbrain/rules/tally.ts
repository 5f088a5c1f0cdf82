// What a player counts. A square is open while it is neither played nor set aside.
import { at } from '../../../lib/numbers.ts';
import { hasClue, neighboursOf, type Puzzle, type Square, squaresOf, TOP_VALUE } from './board.ts';

export interface Position {
  puzzle: Puzzle;
  moves: Square[];
  /** Pencilled to be played at the end. The first goes last. */
  aside: Square[];
}

/** What becomes of an open square: it goes before all its open neighbours, or after them all. */
export interface Decision {
  square: Square;
  action: 'play' | 'aside';
}

/** A position's counts, kept up to date as squares are decided. Each list has an entry for each square. */
export interface Tally {
  puzzle: Puzzle;
  neighbours: Square[][];
  open: Set<Square>;
  openAround: number[];
  asideAround: number[];
}

export function tallyOf({ puzzle, moves, aside }: Position): Tally {
  const squares = squaresOf(puzzle);
  const neighbours = squares.map((square) => neighboursOf(puzzle, square));
  const tally = {
    puzzle,
    neighbours,
    open: new Set(squares),
    openAround: neighbours.map((all) => all.length),
    asideAround: squares.map(() => 0),
  };
  for (const square of moves) decide(tally, { square, action: 'play' });
  for (const square of aside) decide(tally, { square, action: 'aside' });
  return tally;
}

export function decide(tally: Tally, { square, action }: Decision): void {
  tally.open.delete(square);
  for (const neighbour of at(tally.neighbours, square)) {
    tally.openAround[neighbour] = at(tally.openAround, neighbour) - 1;
    if (action === 'aside') tally.asideAround[neighbour] = at(tally.asideAround, neighbour) + 1;
  }
}

export function copyOf(tally: Tally): Tally {
  const { open, openAround, asideAround } = tally;
  return { ...tally, open: new Set(open), openAround: [...openAround], asideAround: [...asideAround] };
}

/** The counts as they would be after a decision. */
export function supposing(tally: Tally, decision: Decision): Tally {
  const copy = copyOf(tally);
  decide(copy, decision);
  return copy;
}

export function openNeighboursOf({ neighbours, open }: Tally, square: Square): Square[] {
  return at(neighbours, square).filter((neighbour) => open.has(neighbour));
}

/** How many of its open neighbours must be played after it. Without a clue, 4, 8, 12... more would do as well. */
export function needOf({ puzzle, asideAround }: Tally, square: Square): number {
  const need = (puzzle.clues?.[square] ?? at(puzzle.goal, square) - 1) - at(asideAround, square);
  return hasClue(puzzle, square) ? need : ((need % TOP_VALUE) + TOP_VALUE) % TOP_VALUE;
}

/** Whether it would come out right if it were played now. */
export function fits(tally: Tally, square: Square): boolean {
  const open = at(tally.openAround, square);
  return needOf(tally, square) === (hasClue(tally.puzzle, square) ? open : open % TOP_VALUE);
}

/** Whether it would come out right if it were set aside now. */
export function canWait(tally: Tally, square: Square): boolean {
  return needOf(tally, square) === 0;
}

export function isStuck(tally: Tally, square: Square): boolean {
  const need = needOf(tally, square);
  return need < 0 || need > at(tally.openAround, square);
}

/** The open squares that hang together with this one. */
export function patchAround(tally: Tally, square: Square): Square[] {
  const patch = new Set([square]);
  for (const member of patch) {
    for (const neighbour of openNeighboursOf(tally, member)) patch.add(neighbour);
  }
  return [...patch];
}
