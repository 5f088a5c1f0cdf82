import { inwards, pointOfEntrance, squareAt } from '../rules/chamber.ts';
import { ABSORBED, endsOf, type Ray, seenFrom } from '../rules/rays.ts';
import { ATOM, type Cell, cellAt, type Grid, markEmpty, OPEN, WALL } from './grid.ts';

/** A fired ray, read from one of its ends. */
export interface Clue {
  ray: Ray;
  start: Cell;
  heading: number;
  /** The wall cell at which the ray came out, or `ABSORBED`. */
  goal: Cell;
  /** As of the last `follow`: the open cells in which an atom might send the ray to its goal, in order. */
  remedies: Cell[];
  /** The array is written over and never emptied, which spares the collector. Only this many of it count. */
  remedyCount: number;
}

/** A ray that exits gives two clues, since it can be seen to go wrong early from either end. */
export function cluesOf(size: number, rays: readonly Ray[]): Clue[] {
  return rays
    .flatMap((ray) => endsOf(ray).map((end) => seenFrom(ray, end)))
    .map(({ entrance, exit }) => ({
      ray: { entrance, exit },
      start: cellAt(size, pointOfEntrance(size, entrance)),
      heading: squareAt(size + 2, inwards(size, entrance)),
      goal: exit === ABSORBED ? ABSORBED : cellAt(size, pointOfEntrance(size, exit)),
      remedies: [],
      remedyCount: 0,
    }));
}

/**
 * Follows a clue's ray as if every open cell were empty, and returns whether it reaches its goal. If it does not,
 * one of its remedies must hold an atom. This is the solver's inner loop, so it repeats `fly` on plain numbers.
 */
export function follow(grid: Grid, clue: Clue): boolean {
  const { cells } = grid;
  const { start, goal } = clue;
  let here = start;
  let heading = clue.heading;
  clue.remedyCount = 0;

  for (;;) {
    const ahead = here + heading;
    if (cells[ahead] === ATOM) return goal === ABSORBED;
    if (cells[ahead] === WALL) return goal === ahead;
    look(grid, clue, ahead, goal === ABSORBED);

    const across = Math.abs(heading) === 1 ? grid.size + 2 : 1;
    const atomBefore = cells[ahead - across] === ATOM;
    const atomAfter = cells[ahead + across] === ATOM;
    if (here === start ? atomBefore || atomAfter : atomBefore && atomAfter) return goal === start;
    const mayBeBeside = here !== start || goal === start;
    look(grid, clue, ahead - across, mayBeBeside);
    look(grid, clue, ahead + across, mayBeBeside);

    if (atomBefore) heading = across;
    else if (atomAfter) heading = -across;
    else here = ahead;
  }
}

/** Until it has passed a remedy the ray's path is certain, so a cell where an atom would spoil it is empty. */
function look(grid: Grid, clue: Clue, cell: Cell, mayHoldAtom: boolean): void {
  if (grid.cells[cell] !== OPEN) return;
  if (mayHoldAtom) clue.remedies[clue.remedyCount++] = cell;
  else if (clue.remedyCount === 0) markEmpty(grid, cell);
}
