import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { swallowGhostClick } from '../../input/browser-defaults.ts';
import { type FingerTracker, pointOf } from '../../input/fingers.ts';
import { withListeners } from '../../input/listen.ts';
import type { Point } from '../../lib/geometry.ts';
import { useFingers, useGestures } from '../hooks/input.ts';
import { buttonAt, type CurrentBoard, followAim, followPaint } from './aiming.ts';
import { scaleOfWheel, type Zoom, zooming } from './zoom.ts';

export interface InteractiveBoard extends CurrentBoard {
  zoom?: Zoom;
  disabled?: boolean;
}

/** Fingers and the mouse on a board. */
export function useBoardTouch(
  element: RefObject<HTMLElement | null>,
  latest: Readonly<RefObject<InteractiveBoard>>,
): void {
  const acting = useRef<Required<FingerTracker> | null>(null);
  const fingersDown = useRef(0);

  function finish(point: Point, lifted: boolean): void {
    const tracker = acting.current;
    acting.current = null;
    tracker?.end(point, lifted && !latest.current.disabled);
  }

  function begin(point: Point): Required<FingerTracker> | null {
    const board = latest.current;
    const start = board.disabled ? null : buttonAt(board, point);
    if (!start) return null;
    return (board.paints?.(start) ? followPaint : followAim)(() => latest.current, start);
  }

  useFingers(element, (point) => {
    const isFirst = fingersDown.current === 0 || (!acting.current && !latest.current.zoom);
    const tracker = isFirst ? begin(point) : null;
    if (isFirst) acting.current = tracker;
    else if (!latest.current.onSecondFinger) finish(point, false);
    fingersDown.current++;
    const isActing = (): boolean => tracker !== null && acting.current === tracker;
    return {
      move: (to, by) => isActing() && tracker?.move(to, by),
      end(at, lifted): void {
        fingersDown.current--;
        swallowGhostClick();
        if (isActing()) finish(at, lifted);
      },
    };
  });

  function pressLong(point: Point): void {
    const square = buttonAt(latest.current, point);
    if (square && !latest.current.disabled && latest.current.onLongPress?.(square)) finish(point, false);
  }

  useGestures(element, {
    longPress: latest.current.onLongPress && ((point) => acting.current && pressLong(point)),
    pinch: latest.current.zoom?.pinch,
  });

  useLayoutEffect(() => {
    function tapWhileAiming({ target }: PointerEvent): void {
      const onOtherButton = target instanceof Element && target.closest('button') && !element.current?.contains(target);
      if (acting.current && !onOtherButton) latest.current.onSecondFinger?.();
    }

    function hover(event: PointerEvent): void {
      if (event.pointerType !== 'mouse' || acting.current || latest.current.disabled) return;
      const square = event.type === 'pointerleave' ? null : buttonAt(latest.current, pointOf(event));
      latest.current.onAim?.(square, 'pointer');
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      latest.current.zoom?.pinch(zooming(pointOf(event), scaleOfWheel(event)));
    }

    return withListeners(({ signal }) => {
      const board = element.current;
      addEventListener('pointerdown', tapWhileAiming, { signal, capture: true });
      board?.addEventListener('pointerdown', (event) => event.button === 2 && pressLong(pointOf(event)), { signal });
      board?.addEventListener('pointermove', hover, { signal });
      board?.addEventListener('pointerleave', hover, { signal });
      // The move has been made. This spares the browser searching the squares again, for mouse events that nothing wants.
      board?.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
      board?.addEventListener('wheel', wheel, { signal, passive: false });
    });
  }, [element, latest]);
}
