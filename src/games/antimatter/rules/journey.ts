import { at } from '../../../lib/numbers.ts';
import { inOrder } from './chamber.ts';
import { BOARDS } from './journey-boards.ts';
import type { Setup } from './start.ts';
import type { Technique } from './techniques.ts';

export const BOARDS_PER_CHAPTER = 8;

interface Chapter {
  /** Each board after the first chapter needs it. */
  idea: Technique;
  /** A lesser technique that comes with it. */
  also?: Technique;
  /** How many guesses may be taken back for the third star. Where atoms are supposed, it is more. */
  takeBacks: number;
}

export const CHAPTERS = [
  { idea: 'lastAtom', takeBacks: 0 },
  { idea: 'route', takeBacks: 0 },
  { idea: 'entrance', takeBacks: 1 },
  { idea: 'trace', also: 'remedy', takeBacks: 1 },
  { idea: 'whatIf', takeBacks: 3 },
  { idea: 'chain', takeBacks: 4 },
] as const satisfies Chapter[];

/** Boards are counted from 1, and chapters from 0. */
export function chapterOf(board: number): number {
  return Math.floor((board - 1) / BOARDS_PER_CHAPTER);
}

export function taughtBy(chapter: number): Technique[] {
  return CHAPTERS.slice(0, chapter + 1).flatMap(({ idea, also }: Chapter) => (also ? [idea, also] : [idea]));
}

/** How the screen leads the player through a board, if it does. */
export function guideOf(board: number): 'firing' | 'steps' | undefined {
  return at(BOARDS, board - 1).guide;
}

export function journeyBoard(board: number): Setup {
  const { size, atoms, shown = [], rays, guide } = at(BOARDS, board - 1);
  return {
    kind: 'puzzle',
    puzzle: { kind: 'journey', board, takeBacksAllowed: at(CHAPTERS, chapterOf(board)).takeBacks },
    layout: { size, atoms: inOrder([...atoms, ...shown]) },
    shown,
    fired: guide === 'firing' ? [] : rays,
    waiting: guide === 'firing' ? rays : [],
  };
}
