import { at } from '../../../lib/numbers.ts';
import { type Board, type Content, isScrewed, openSquares, VALENCES } from './board.ts';
import { bondTouching } from './bonds.ts';
import * as layouts from './layouts.ts';
import * as patterns from './patterns.ts';

export const TASK_KINDS = ['molecules', 'pattern', 'screws'] as const;

export interface Task {
  kind: (typeof TASK_KINDS)[number];
  /** How many molecules to build, or screwed atoms to remove. */
  count: number;
  /** The smallest molecule that counts. */
  size: number;
}

interface Level {
  password: string;
  /** The time between two drops. */
  seconds: number;
  board: Board;
  task: Task;
}

/** No molecule is smaller, so as a task's size it is no minimum at all. */
export const ANY_SIZE = 2;

const CONTENTS: Record<string, Content> = { '.': 'empty', '#': 'block', o: 'bubble' };

export function readLayout(layout: string): Board {
  const board = [...layout.replace(/\s/g, '')].map(
    (sign): Content => CONTENTS[sign] ?? { valence: at(VALENCES, Number(sign) - 1), bonds: 0, screwed: true },
  );
  bondTouching(board);
  return board;
}

function molecules(password: string, seconds: number, layout: string, count: number, size: number): Level {
  return { password, seconds, board: readLayout(layout), task: { kind: 'molecules', count, size } };
}

function pattern(password: string, seconds: number, layout: string): Level {
  const board = readLayout(layout);
  return { password, seconds, board, task: { kind: 'pattern', count: 1, size: openSquares(board).length } };
}

function screws(password: string, seconds: number, layout: string): Level {
  const board = readLayout(layout);
  return { password, seconds, board, task: { kind: 'screws', count: board.filter(isScrewed).length, size: ANY_SIZE } };
}

/** Passwords are public, so they never change. They do without B, G, I, L, O, Q, S, U, V and Z, which have doubles. */
export const LEVELS: readonly Level[] = [
  molecules('WATER', 5, layouts.OPEN, 2, ANY_SIZE),
  molecules('EARTH', 4.8, layouts.OPEN, 4, ANY_SIZE),
  pattern('KARAT', 4.6, patterns.CROSS),
  molecules('FARAD', 4.4, layouts.OPEN, 3, 5),
  screws('THERM', 4.2, layouts.TWINS),
  molecules('DECAY', 4, layouts.CORNERS, 3, 6),
  pattern('MATTER', 3.6, patterns.KEY),
  screws('AMPERE', 3.7, layouts.TRIPOD),
  molecules('HEXANE', 3.5, layouts.PILLARS, 3, 8),
  molecules('PEWTER', 3.3, layouts.OPEN, 2, 12),
  pattern('TRACER', 3, patterns.FLASK),
  screws('NECTAR', 3.1, layouts.COMPASS),
  molecules('CAMERA', 3, layouts.ISLAND, 4, 8),
  molecules('ETHER', 2.9, layouts.HOURGLASS, 3, 10),
  pattern('TEMPER', 2.4, patterns.ANCHOR),
  screws('FERMENT', 2.8, layouts.TWO_ROOMS),
  molecules('ACETATE', 2.87, layouts.SHELVES, 4, 10),
  molecules('METHANE', 2.83, layouts.OPEN, 2, 18),
  pattern('REACT', 2.25, patterns.HEART),
  screws('CEMENT', 2.7, layouts.OUTPOSTS),
  molecules('DAMPER', 2.8, layouts.DIAMOND, 4, 11),
  molecules('RADAR', 2.77, layouts.WINDMILL, 4, 12),
  pattern('ANTENNA', 2.15, patterns.ROCKET),
  screws('ARRAY', 2.63, layouts.CROWN),
  molecules('HENRY', 2.7, layouts.SIEVE, 4, 12),
  screws('TARTAR', 2.43, layouts.VAULT),
  pattern('CHARM', 1.7, patterns.BUTTERFLY),
  molecules('PENTANE', 1.9, layouts.HOURGLASS, 4, 15),
  screws('CRATER', 1.7, layouts.REACTOR),
  molecules('HEPTANE', 1.65, layouts.PILLARS, 3, 24),
];

/** Each run of this many has a backdrop of its own. */
export const LEVELS_PER_PLACE = 5;

/** Levels count from 1. */
export function levelAt(number: number): Level {
  return at(LEVELS, number - 1);
}

/** The level that a password opens, in any letter case and with any spaces. */
export function levelOfPassword(typed: string): number | undefined {
  const password = typed.replace(/\s/g, '').toUpperCase();
  const index = LEVELS.findIndex((level) => level.password === password);
  return index < 0 ? undefined : index + 1;
}
