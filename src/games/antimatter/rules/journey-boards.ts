import type { Entrance, Square } from './chamber.ts';

interface JourneyBoard {
  size: number;
  /** The hidden atoms. */
  atoms: Square[];
  /** Atoms that are in plain sight. */
  shown?: Square[];
  rays: Entrance[];
  /** With `firing` the player fires the rays, in this order. With `steps` each deduction is shown in turn. */
  guide?: 'firing' | 'steps';
}

/** Stars and links go by a board's number, so no board may change or move. */
export const BOARDS: readonly JourneyBoard[] = [
  // Last atom
  { size: 5, atoms: [8], rays: [18, 3, 16], guide: 'firing' },
  { size: 6, atoms: [20], shown: [16], rays: [19, 22], guide: 'firing' },
  { size: 6, atoms: [33], shown: [6], rays: [20, 14, 16], guide: 'firing' },
  { size: 6, atoms: [27], shown: [13, 15], rays: [2, 17, 9], guide: 'firing' },
  { size: 6, atoms: [35], shown: [11], rays: [2, 4, 20] },
  { size: 6, atoms: [17], shown: [13, 24], rays: [0, 2, 11] },
  { size: 7, atoms: [17], shown: [14, 19, 35], rays: [3, 6, 10, 11] },
  { size: 8, atoms: [9], shown: [3, 24, 43, 58], rays: [5, 6, 9, 10, 14, 25] },
  // Only route
  { size: 6, atoms: [22, 32], rays: [1, 3], guide: 'steps' },
  { size: 6, atoms: [5, 30], rays: [1, 3, 4] },
  { size: 6, atoms: [5, 21], rays: [8, 14] },
  { size: 6, atoms: [20, 24], shown: [0], rays: [3, 7, 21] },
  { size: 7, atoms: [21, 44], rays: [4, 11] },
  { size: 7, atoms: [25, 34, 40], rays: [5, 10, 18] },
  { size: 7, atoms: [30, 34, 36], shown: [44], rays: [0, 1, 3] },
  { size: 8, atoms: [1, 4, 29, 52], rays: [6, 9, 15, 16, 18] },
  // Entrance
  { size: 6, atoms: [24, 30, 33], rays: [1, 4, 23], guide: 'steps' },
  { size: 6, atoms: [18, 22, 33], rays: [2, 5, 7] },
  { size: 6, atoms: [2, 5, 21], rays: [7, 9, 10, 13] },
  { size: 7, atoms: [2, 25, 31], rays: [8, 12, 15] },
  { size: 6, atoms: [6, 7, 13, 17], rays: [2, 10, 14, 20] },
  { size: 7, atoms: [4, 25, 31, 42], shown: [37], rays: [8, 11, 12, 26, 27] },
  { size: 7, atoms: [7, 25, 37, 39], rays: [1, 3, 11, 15, 17, 23] },
  { size: 8, atoms: [10, 28, 41, 59, 62], rays: [0, 3, 5, 7, 12, 18] },
  // Trace
  { size: 6, atoms: [10, 20, 35], rays: [1, 5, 10, 16, 21], guide: 'steps' },
  { size: 6, atoms: [8, 26, 35], rays: [8, 10, 13, 14] },
  { size: 7, atoms: [2, 13, 32], rays: [10, 12, 15, 16] },
  { size: 7, atoms: [1, 8, 20, 30], rays: [2, 3, 4, 5, 8, 14] },
  { size: 6, atoms: [26, 32, 34], rays: [1, 13, 17, 22], guide: 'steps' },
  { size: 6, atoms: [15, 17, 24, 29], rays: [1, 5, 6, 9, 13] },
  { size: 7, atoms: [8, 14, 25, 27, 33], rays: [1, 2, 3, 11, 12, 22] },
  { size: 8, atoms: [4, 13, 15, 56, 60], rays: [1, 2, 5, 6, 8, 19, 24] },
  // What if
  { size: 6, atoms: [5, 7, 20], rays: [0, 2, 3], guide: 'steps' },
  { size: 6, atoms: [17, 26, 32], rays: [1, 3, 15] },
  { size: 6, atoms: [3, 9, 18, 23], rays: [1, 2, 10, 13, 19] },
  { size: 7, atoms: [17, 25, 27, 38], rays: [3, 4, 5, 11, 13, 24] },
  { size: 7, atoms: [6, 16, 30, 39], rays: [3, 5, 8, 13, 15, 16, 24] },
  { size: 8, atoms: [1, 6, 9, 51], rays: [0, 4, 5, 10, 15] },
  { size: 8, atoms: [21, 24, 28, 44, 51], rays: [2, 4, 14, 17, 18] },
  { size: 9, atoms: [0, 9, 15, 40, 50, 75], rays: [1, 2, 3, 7, 12, 16] },
  // Short chain
  { size: 6, atoms: [9, 23, 26, 30], rays: [0, 4, 8, 11, 16, 23], guide: 'steps' },
  { size: 6, atoms: [10, 15, 25, 29], rays: [2, 5, 8, 14] },
  { size: 6, atoms: [4, 12, 15, 19, 32], rays: [1, 5, 8, 12, 13] },
  { size: 7, atoms: [5, 12, 33, 39], rays: [3, 6, 12, 23] },
  { size: 7, atoms: [19, 22, 24, 28, 47], rays: [2, 4, 7, 11] },
  { size: 8, atoms: [15, 20, 22, 46, 61], rays: [0, 5, 6, 19, 20, 28] },
  { size: 8, atoms: [3, 8, 36, 41, 44, 53], rays: [4, 5, 6, 16, 18, 26, 28] },
  { size: 10, atoms: [17, 21, 29, 56, 63, 76, 80], rays: [0, 5, 8, 11, 18, 19, 28, 33, 37] },
];
