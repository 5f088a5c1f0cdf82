import type { FingerTracker } from '../../input/fingers.ts';
import { type Grid, type Point, type Square, squareAt } from '../../lib/geometry.ts';
import { mix } from '../../lib/numbers.ts';

/** What touching a board means to a game. Only `nameOf` and `onChoose` are needed. */
interface BoardHandlers {
  /** The name of a square's button, or null where there is none. */
  nameOf(square: Square): string | null;
  /** A finger has lifted from the square that it aimed at, or its button was pressed. */
  onChoose(square: Square): void;
  /** The square under the finger, mouse or keyboard focus. */
  onAim?(square: Square | null, by: 'finger' | 'pointer'): void;
  /** Where a finger that touched down on `start` aims now that it is over `under`. By default, `under`. */
  aimAt?(under: Square | null, start: Square): Square | null;
  /** Also the right mouse button. Returns whether it did something, which then ends the aim. */
  onLongPress?(square: Square): boolean;
  /** Whether a drag that starts here paints rather than aims. */
  paints?(start: Square): boolean;
  /** The squares painted so far. They count once `lifted`; a stroke that is cancelled ends as an empty one. */
  onPaint?(squares: Square[], lifted: boolean): void;
  /** A tap anywhere while one finger aims. Without this a second finger cancels, as a pinch may be starting. */
  onSecondFinger?(): void;
}

export interface CurrentBoard extends BoardHandlers {
  grid: Grid;
}

export function sameSquare(a: Square | null, b: Square | null): boolean {
  return a?.column === b?.column && a?.row === b?.row;
}

export function buttonAt(board: CurrentBoard, point: Point): Square | null {
  const square = squareAt(board.grid, point);
  return square && board.nameOf(square) !== null ? square : null;
}

/** Aim, then lift: touching down and sliding only show, and lifting off the board cancels. */
export function followAim(board: () => CurrentBoard, start: Square): Required<FingerTracker> {
  let aim: Square | null = start;
  board().onAim?.(aim, 'finger');
  return {
    move(point): void {
      const now = board();
      const under = buttonAt(now, point);
      const next = now.aimAt ? now.aimAt(under, start) : under;
      if (!sameSquare(next, aim)) now.onAim?.(next, 'finger');
      aim = next;
    },
    end(_point, lifted): void {
      if (lifted && aim) board().onChoose(aim);
      board().onAim?.(null, 'finger');
    },
  };
}

export function followPaint(board: () => CurrentBoard, start: Square): Required<FingerTracker> {
  const stroke = [start];
  board().onPaint?.([...stroke], false);
  return {
    move(point, by): void {
      const now = board();
      const before = stroke.length;
      // A quick finger skips squares between two events.
      const steps = Math.ceil((2 * Math.hypot(by.x, by.y)) / now.grid.cell);
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        const square = buttonAt(now, {
          x: mix(point.x - by.x, point.x, share),
          y: mix(point.y - by.y, point.y, share),
        });
        if (square && !stroke.some((painted) => sameSquare(painted, square))) stroke.push(square);
      }
      if (stroke.length > before) now.onPaint?.([...stroke], false);
    },
    end(_point, lifted): void {
      board().onPaint?.(lifted ? stroke : [], lifted);
    },
  };
}
