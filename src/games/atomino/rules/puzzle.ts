// Where a puzzle comes from: the journey's table, or a dealt Extra Round.
import { pick, seededChance } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import {
  type Board,
  COLUMNS,
  type Content,
  columnOf,
  isWithin,
  looseAtom,
  type Piece,
  rowOf,
  SQUARES,
  VALENCES,
  type Valence,
} from './board.ts';
import { bondTouching } from './bonds.ts';
import { dealExtraRound } from './extra-deal.ts';
import { JOURNEY } from './journey.ts';
import type { Move } from './move.ts';
import { ROUND_WIDTHS } from './tuning.ts';

export interface Puzzle {
  board: Board;
  pit: Piece[];
  /** Its length is the par. */
  solution: Move[];
}

const COLUMN_LETTERS = 'abcdefg';

function readValence(sign: string): Valence {
  return at(VALENCES, Number(sign) - 1);
}

function readContent(sign = '#'): Content {
  if (sign === '#') return 'block';
  return sign === '.' ? 'empty' : looseAtom(readValence(sign));
}

function readMove([letter = '', row, ...turns]: string): Move {
  return { square: (Number(row) - 1) * COLUMNS + COLUMN_LETTERS.indexOf(letter), turns: turns.length };
}

/** Reads the notation that `journey.ts` explains. */
function readPuzzle(written: string): Puzzle {
  const [layout = '', pit = '', ...moves] = written.split(' ');
  const rows = layout.split('/');
  const board = SQUARES.map((square) => readContent(rows[rowOf(square)]?.[columnOf(square)]));
  bondTouching(board);
  return { board, pit: [...pit].map(readValence), solution: moves.map(readMove) };
}

/** Puzzles count from 1. */
export function journeyPuzzle(number: number): Puzzle {
  return readPuzzle(at(JOURNEY, number - 1));
}

/** Sizes count from 1. A seed's round is public through its link, so it must never change. */
export function dealtPuzzle(size: number, seed: string): Puzzle {
  const columns = at(ROUND_WIDTHS, size - 1);
  const walls = SQUARES.map(
    (square): Content => (isWithin({ columns, rows: columns + 1 }, square) ? 'empty' : 'block'),
  );
  const chance = seededChance(seed);
  for (;;) {
    const hand = pick(chance, VALENCES);
    const deal = dealExtraRound(walls, hand, chance);
    const par = deal?.solution.length ?? 0;
    // A shorter way makes no puzzle. A longer one is the solver wandering, and would make a soft par.
    if (deal && par > columns && par <= 2 * (columns + 1)) return { ...deal, pit: [hand] };
  }
}
