import { seededChance, shuffled } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import { type Clues, neighboursOf, type Puzzle, type Square, squaresOf, TOP_VALUE } from './board.ts';
import { copyOf, decide, openNeighboursOf, type Tally, tallyOf } from './tally.ts';
import { forcedOn, type Technique } from './techniques.ts';

/** These two solve any goal that is made for No guessing. */
export const BASIC_TECHNIQUES: readonly Technique[] = ['nowOrNever', 'saveForLast'];

/** In writing, each square is one character: this, or its clue as a digit that goes on from 9 with a, b, c. */
const NO_CLUE = 'x';
const RADIX = 25;
export const WRITTEN_CLUES = /^[0-9a-ox]+$/;

/**
 * Starts with a clue on every square, and takes away each that the basic techniques can do without.
 * Dailies and links depend on which are left, so that must never change.
 */
export function withClues(puzzle: Puzzle, order: readonly Square[]): Puzzle {
  const clues: Clues = squaresOf(puzzle).map((square) => {
    const later = order.slice(order.indexOf(square));
    return neighboursOf(puzzle, square).filter((neighbour) => later.includes(neighbour)).length;
  });
  const clued = { ...puzzle, clues };
  const atStart = tallyOf({ puzzle: clued, moves: [], aside: [] });
  for (const square of shuffled(seededChance(puzzle.goal.join('')), squaresOf(puzzle))) {
    const clue = at(clues, square);
    clues[square] = null;
    if (!isAllForced(copyOf(atStart))) clues[square] = clue;
  }
  return clued;
}

export function withoutClues({ rows, cols, level, goal }: Puzzle): Puzzle {
  return { rows, cols, level, goal };
}

function isAllForced(tally: Tally): boolean {
  const toLookAt = new Set(tally.open);
  for (const square of toLookAt) {
    toLookAt.delete(square);
    const step = forcedOn(tally, square);
    if (!step) continue;
    decide(tally, step);
    for (const neighbour of openNeighboursOf(tally, square)) toLookAt.add(neighbour);
  }
  return tally.open.size === 0;
}

/** The first square whose clue is more than its neighbours, or would not give its goal. */
export function impossibleClue(puzzle: Puzzle): Square | undefined {
  return squaresOf(puzzle).find((square) => {
    const clue = puzzle.clues?.[square] ?? null;
    if (clue === null) return false;
    return clue > neighboursOf(puzzle, square).length || 1 + (clue % TOP_VALUE) !== puzzle.goal[square];
  });
}

export function writeClues(clues: Clues): string {
  return clues.map((clue) => clue?.toString(RADIX) ?? NO_CLUE).join('');
}

export function readClues(written: string): Clues {
  return [...written].map((character) => (character === NO_CLUE ? null : Number.parseInt(character, RADIX)));
}
