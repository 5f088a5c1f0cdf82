import { type Chance, shuffled } from '../../../lib/chance.ts';
import { inOrder, type Square, squares } from '../rules/chamber.ts';
import type { Ray } from '../rules/rays.ts';
import { type Clue, cluesOf, follow } from './clues.ts';
import { ATOM, type Cell, cellOf, type Grid, markEmpty, OPEN, openGrid, reopen, squareOf } from './grid.ts';

/** All that a player knows of a chamber. */
export interface Evidence {
  size: number;
  atomCount: number;
  rays: Ray[];
}

export interface Query {
  /** The search stops once it has this many layouts. */
  wanted: number;
  /** It gives up after this many nodes. Counting nodes, not time, makes the answer the same on every device. */
  nodes: number;
  atoms?: readonly Square[];
  empty?: readonly Square[];
  /** Scatters the atoms that no ray calls for. */
  chance?: Chance;
}

export interface Findings {
  layouts: Square[][];
  /** There are no others. */
  complete: boolean;
  nodes: number;
}

export type Solver = (query: Query) => Findings;

interface Search {
  query: Query;
  clues: Clue[];
  /** Every cell of the chamber. */
  chamber: Cell[];
  grid: Grid;
  atomCount: number;
  placed: Cell[];
  /** Scratch space for `needsMoreThan`. */
  claimed: Uint8Array;
  findings: Findings;
}

/**
 * Finds the layouts that fit the evidence. It places one atom at a time, always to mend the ray with the fewest
 * remedies, and turns back when the rays still wrong need more atoms than are left.
 */
export function solverFor({ size, atomCount, rays }: Evidence): Solver {
  const clues = cluesOf(size, rays);
  const chamber = squares(size).map((square) => cellOf(size, square));
  const blank = openGrid(size);
  const claimed = new Uint8Array(blank.cells.length);

  return (query) => {
    const grid: Grid = { size, cells: blank.cells.slice(), emptied: [] };
    const placed = (query.atoms ?? []).map((square) => cellOf(size, square));
    for (const cell of placed) grid.cells[cell] = ATOM;
    for (const square of query.empty ?? []) markEmpty(grid, cellOf(size, square));

    const findings: Findings = { layouts: [], complete: false, nodes: 0 };
    findings.complete = explore({ query, clues, chamber, grid, atomCount, placed, claimed, findings });
    return findings;
  };
}

/** Returns whether it has seen everything below this node. */
function explore(search: Search): boolean {
  const { query, grid, placed, findings } = search;
  if (findings.nodes >= query.nodes) return false;
  findings.nodes++;

  const emptiedBefore = grid.emptied.length;
  const broken = brokenClues(search);
  if (broken?.length === 0 && placed.length === search.atomCount) {
    findings.layouts.push(inOrder(placed.map((cell) => squareOf(grid.size, cell))));
    if (findings.layouts.length >= query.wanted) return false;
  }

  for (const cell of broken ? candidates(search, broken) : []) {
    if (grid.cells[cell] !== OPEN) continue;
    grid.cells[cell] = ATOM;
    placed.push(cell);
    if (!explore(search)) return false;
    placed.pop();
    markEmpty(grid, cell);
  }
  reopen(grid, emptiedBefore);
  return true;
}

/** The clues that need another atom, tightest first, or nothing if one is past mending. */
function brokenClues({ clues, grid, placed, atomCount }: Search): Clue[] | undefined {
  const broken: Clue[] = [];
  for (const clue of clues) {
    if (follow(grid, clue)) continue;
    if (clue.remedyCount === 0 || placed.length >= atomCount) return undefined;
    broken.push(clue);
  }
  return broken.sort((a, b) => a.remedyCount - b.remedyCount);
}

/** Cells of which one must hold the next atom. With no ray to mend, it could be anywhere. */
function candidates(search: Search, broken: Clue[]): Cell[] {
  const left = search.atomCount - search.placed.length;
  if (left <= 0 || needsMoreThan(search, broken, left)) return [];

  const [tightest] = broken;
  const { chance } = search.query;
  if (tightest) return tightest.remedies.slice(0, tightest.remedyCount);
  return chance ? shuffled(chance, search.chamber) : search.chamber;
}

/** Clues that share no remedy need an atom each. */
function needsMoreThan(search: Search, broken: Clue[], atoms: number): boolean {
  let needed = 0;
  search.claimed.fill(0);
  for (const clue of broken) {
    if (claim(search, clue)) needed++;
    if (needed > atoms) return true;
  }
  return false;
}

/** Claims a clue's remedies, unless one of them is taken. */
function claim({ claimed, grid }: Search, { remedies, remedyCount }: Clue): boolean {
  for (let i = 0; i < remedyCount; i++) {
    const cell = remedies[i] as Cell;
    if (claimed[cell] === 1 && grid.cells[cell] === OPEN) return false;
  }
  for (let i = 0; i < remedyCount; i++) claimed[remedies[i] as Cell] = 1;
  return true;
}
