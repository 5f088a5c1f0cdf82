import { at } from '../../../lib/numbers.ts';
import type { Puzzle, Square } from './board.ts';
import { readClues } from './clues.ts';
import { BOARDS } from './journey-boards.ts';
import { reasonOut, type Technique } from './techniques.ts';

/** What a chapter teaches: a technique, or to read clues. */
export type Idea = Technique | 'clues';

interface Chapter {
  idea: Idea;
  /** On its first board these squares are pointed out in turn, and no others are taken in their place. */
  guide: Square[];
}

export const CHAPTERS: readonly Chapter[] = [
  { idea: 'nowOrNever', guide: [0, 4, 3] },
  { idea: 'onlyStart', guide: [4] },
  { idea: 'saveForLast', guide: [3, 7, 6] },
  { idea: 'clues', guide: [3] },
  { idea: 'onlyEnd', guide: [5] },
  { idea: 'whatIf', guide: [6] },
];

export const BOARDS_PER_CHAPTER = 8;
export const JOURNEY_BOARDS = CHAPTERS.length * BOARDS_PER_CHAPTER;

/** Boards are counted from 1, and chapters from 0. */
export function chapterOf(board: number): number {
  return Math.floor((board - 1) / BOARDS_PER_CHAPTER);
}

export function ideaOf(board: number): Idea {
  return at(CHAPTERS, chapterOf(board)).idea;
}

export function firstBoardOf(idea: Idea): number {
  return 1 + BOARDS_PER_CHAPTER * CHAPTERS.findIndex((chapter) => chapter.idea === idea);
}

export function guideOf(board: number): Square[] {
  const { idea, guide } = at(CHAPTERS, chapterOf(board));
  return board === firstBoardOf(idea) ? guide : [];
}

export function taughtBy(board: number): Technique[] {
  const ideas = CHAPTERS.slice(0, chapterOf(board) + 1).map(({ idea }) => idea);
  return ideas.filter((idea) => idea !== 'clues');
}

export function journeyPuzzle(board: number): { puzzle: Puzzle; order: Square[] | null } {
  const [rows, cols, level, digits, written] = at(BOARDS, board - 1);
  const goal = [...digits].map(Number);
  const puzzle = { rows, cols, level, goal, clues: written ? readClues(written) : goal.map(() => null) };
  return { puzzle, order: reasonOut(puzzle, taughtBy(board)) };
}
