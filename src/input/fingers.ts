import type { Point } from '../lib/geometry.ts';
import { cancelAtEdge } from './browser-defaults.ts';
import { combineStops, watchInterruptions, withListeners } from './listen.ts';

/** Follows one finger, pen or mouse button from touching down to lifting. Points are in the viewport. */
export interface FingerTracker {
  move?(point: Point, by: Point): void;
  /** `lifted` is false if the system took the touch away. Always called, and only once. */
  end?(point: Point, lifted: boolean): void;
}

/** Returns null to leave this finger alone. */
export type OnTouch = (point: Point, event: PointerEvent) => FingerTracker | null;

export function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** Follows each finger that lands on the element by its own id, wherever it then goes. */
export function watchFingers(element: HTMLElement, onTouch: OnTouch): () => void {
  const fingers = new Map<number, { tracker: FingerTracker; point: Point }>();

  function down(event: PointerEvent): void {
    if (event.button !== 0) return;
    end(event.pointerId, false);
    const point = pointOf(event);
    const tracker = onTouch(point, event);
    if (!tracker) return;
    fingers.set(event.pointerId, { tracker, point });
    try {
      element.setPointerCapture(event.pointerId);
    } catch {
      // A locked mouse cannot be captured, and has no need to be.
    }
  }

  function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const before = finger.point;
    finger.point = pointOf(event);
    finger.tracker.move?.(finger.point, { x: finger.point.x - before.x, y: finger.point.y - before.y });
  }

  function end(id: number, lifted: boolean): void {
    const finger = fingers.get(id);
    fingers.delete(id);
    finger?.tracker.end?.(finger.point, lifted);
  }

  function dropAll(): void {
    for (const id of fingers.keys()) end(id, false);
  }

  /** Chromium turns a flick into a fling even where nothing scrolls, and the next tap then only stops that fling. */
  function preventFling(event: TouchEvent): void {
    if (fingers.size > 0 && event.cancelable) event.preventDefault();
  }

  function keepEdgeDrag(event: TouchEvent): void {
    if (fingers.size > 0) cancelAtEdge(event);
  }

  const stopInterruptions = watchInterruptions(dropAll);
  const stopListening = withListeners((options) => {
    element.addEventListener('pointerdown', down, options);
    // `pointermove` is held back until the next frame. Where there is a raw update, that comes at once.
    const moved = 'onpointerrawupdate' in window ? 'pointerrawupdate' : 'pointermove';
    element.addEventListener(moved, (event) => move(event as PointerEvent), options);
    element.addEventListener('pointerup', (event) => end(event.pointerId, true), options);
    element.addEventListener('pointercancel', (event) => end(event.pointerId, false), options);
    // A touch starts out captured by the child that it hit, whose loss of it bubbles here and is no end.
    element.addEventListener(
      'lostpointercapture',
      (event) => event.target === element && end(event.pointerId, false),
      options,
    );
    element.addEventListener('touchstart', keepEdgeDrag, { ...options, passive: false });
    element.addEventListener('touchmove', preventFling, { ...options, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  });
  return combineStops(dropAll, stopInterruptions, stopListening);
}
