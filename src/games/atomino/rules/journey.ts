// The journey's puzzles. Links and stars name them by number, so none may ever change or move.
//
// Each is a board, its atoms to play, and a shortest solution. `/` ends a row, `.` is empty and `#` a block; touching
// atoms bond in reading order. A move is a column's letter, a row's number, and a `+` for each press of Rotate.
import { at } from '../../../lib/numbers.ts';
import type { Technique } from './hint.ts';

export const CHAPTERS = ['edges', 'rotate', 'pairs', 'chains', 'full'] as const;
export type Chapter = (typeof CHAPTERS)[number];

export const PUZZLES_PER_CHAPTER = 8;

/** Every shortest solution of a puzzle uses one of its chapter's techniques. */
export const TAUGHT: Record<Chapter, readonly Technique[]> = {
  edges: ['park', 'rescue', 'room'],
  rotate: ['rotate'],
  pairs: ['pair'],
  chains: ['hold', 'chain'],
  full: ['inward', 'outward', 'join'],
};

const PUZZLES: Record<Chapter, readonly string[]> = {
  edges: [
    '.1./.../.1. 411 b2 a2 c2',
    '.231/..42/...2 332 c3 b2 b3',
    '.1../14.1/.233 1 d3 c2',
    '.211/1434/.3.1/.22. 2 d2 c3',
    '.241/.332/.3.3/.2.2 32 c4 c1 c3',
    '...#/.2.2/.333/#1.1 441 c2 c1 c1',
    '..1./..31/.24./13.. 4322 d3 c4 d4 d3',
    '#232#/..44./.243./#2.2# 2431 b2 e2 c4 e2',
  ],
  rotate: [
    '1../.41/12. 12 b1+ a2',
    '1.21/2.2./.32. 12 b2+ a3',
    '...1/1242/.1.2/.232 22 c3+ c2+',
    '.1.1/..3./1321 123 c1++ b2+ d2',
    '13../2.../.42./.11. 131 a3+ b2 b1+',
    '.1.#/..1./14.3/#2.2 2143 b2+ d2+ c3 c4',
    '.1.../.2222/..442/1.11. 4121 b3 b4+ a3 c2++',
    '1.21/.2.1/..23/.13. 4132 c3 b1+ b3+ c2 d4',
  ],
  pairs: [
    '1231/232./341./.2.. 4 b2 b1 a4',
    '.32./.121/.... 3 c2 b2 a1',
    '.1../2322/222. 34 b3 d3 b2',
    '...1/1333/.431/.22. 24 d3 a3 c3',
    '132./.242/1343/.23. 34 b2 d4 b3',
    '#..#/.341/1231/#.1# 324 b3 b1 c1 c3',
    '.211./.234./2343./2.121 224 c1 e2 b4 c2',
    '2331./.43../13341/.122. 314 c4 a2 d2 c3',
  ],
  chains: [
    '211./233./221. 4 b2 a2 b1',
    '.122/1422/.22. 3 c2 b1',
    '#22#/.23./.331/#21# 4 c3 b2 c4',
    '122/322/... 2 a1 a3',
    '1222/.143/..12 3 c1 c3',
    '..12./33341/1132./.131. 3 d3 d4 a1',
    '12../242./3431/.11. 4 c3 a2 a1 a4',
    '..1./..2./.133/12.1 4 c3 b4 b3 d3 c4',
  ],
  full: [
    '232/311/121 4 b2 c1',
    '231/141/121 2 c2 a1',
    '1332/1433/2422 1 a3 b3 c2',
    '2332/3411/1131 3 c2 d1 b2',
    '#2211/13223/14322/2311# 4 b2 c4 a4',
    '2431/3331/2232/3122 2 b1 b3 b4 a4',
    '#22#/1243/4442/1321/#11# 2 a3 b2 b5 d2',
    '#432/1343/1232/311# 2 a3 b1 b3 a4 b4',
  ],
};

export const JOURNEY = CHAPTERS.flatMap((chapter) => PUZZLES[chapter]);

/** These bring in something new, so each of their moves is shown and explained. */
export const GUIDED = [1, 3, 6, 9, 17, 25, 28, 33] as const;
export type Guided = (typeof GUIDED)[number];

export function isGuided(number: number): number is Guided {
  return GUIDED.some((guided) => guided === number);
}

/** Puzzles count from 1. */
export function chapterOf(number: number): Chapter {
  return at(CHAPTERS, Math.floor((number - 1) / PUZZLES_PER_CHAPTER));
}

export function firstOf(chapter: Chapter): number {
  return CHAPTERS.indexOf(chapter) * PUZZLES_PER_CHAPTER + 1;
}
