// Fingers and the mouse on the plan. One finger uses the tool; two, the wheel or another mouse button move the view.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { swallowGhostClick } from '../../../../input/browser-defaults.ts';
import { type FingerTracker, pointOf } from '../../../../input/fingers.ts';
import { withListeners } from '../../../../input/listen.ts';
import type { Point } from '../../../../lib/geometry.ts';
import { scaleOfWheel } from '../../../../ui/board/zoom.ts';
import { useFingers, useGestures } from '../../../../ui/hooks/input.ts';
import { blockAt } from '../../level/blocks.ts';
import type { Place } from '../../level/format.ts';
import { clampedInside } from '../edits/places.ts';
import type { EditorSession } from '../session.ts';
import type { Camera } from './camera.ts';

const TAP_SLOP_PX = 10;
/** The right and the middle one, as bits of `buttons`. */
const PANNING_BUTTONS = 6;

export interface PointingProps {
  session: EditorSession;
  camera: Camera;
  inspect(place: Place): void;
}

export function usePointing(surface: RefObject<HTMLElement | null>, { session, camera, inspect }: PointingProps): void {
  const fingersDown = useRef(0);
  const acting = useRef<FingerTracker | null>(null);

  function onSurface({ x, y }: Point): Point {
    const corner = surface.current?.getBoundingClientRect();
    return { x: x - (corner?.x ?? 0), y: y - (corner?.y ?? 0) };
  }

  function followLook(start: Point, place: Place | null): FingerTracker {
    let isTap = true;
    return {
      move(point, by): void {
        isTap &&= Math.hypot(point.x - start.x, point.y - start.y) < TAP_SLOP_PX;
        if (!isTap) camera.pan(by);
      },
      end: (_point, lifted) => lifted && isTap && place && inspect(place),
    };
  }

  /** A thumb rolls a little as it taps, which must not carry the stroke into the next block. */
  function followStroke(start: Point, place: Place): FingerTracker {
    const slop = Math.min(TAP_SLOP_PX, camera.grid.cell / 2);
    let isTap = true;
    session.strokeTo(place);
    return {
      move(point): void {
        isTap &&= Math.hypot(point.x - start.x, point.y - start.y) < slop;
        if (!isTap && session.preview.value) session.strokeTo(camera.placeAt(onSurface(point)));
      },
      end: (_point, lifted) => (lifted ? session.finishStroke() : session.dropStroke()),
    };
  }

  function follow(start: Point): FingerTracker {
    const place = camera.placeAt(onSurface(start));
    if (!blockAt(session.level, place.x, place.y)) return followLook(start, null);
    return session.toolState.value.tool === 'look' ? followLook(start, place) : followStroke(start, place);
  }

  useFingers(surface, (start) => {
    session.dropStroke();
    fingersDown.current++;
    const tracker = fingersDown.current === 1 ? follow(start) : null;
    acting.current = tracker;
    return {
      move: (point, by) => acting.current === tracker && tracker?.move?.(point, by),
      end(point, lifted): void {
        fingersDown.current--;
        swallowGhostClick();
        if (acting.current === tracker) tracker?.end?.(point, lifted);
      },
    };
  });
  useGestures(surface, { pinch: (step) => camera.pinch({ ...step, centre: onSurface(step.centre) }) });

  useLayoutEffect(() => {
    function moveMouse(event: PointerEvent): void {
      if (event.pointerType !== 'mouse' || session.preview.value) return;
      if (event.buttons & PANNING_BUTTONS) camera.pan({ x: event.movementX, y: event.movementY });
      else session.cursor.set(clampedInside(session.level, camera.placeAt(onSurface(pointOf(event)))));
    }

    function turnWheel(event: WheelEvent): void {
      event.preventDefault();
      camera.zoom(scaleOfWheel(event), onSurface(pointOf(event)));
    }

    return withListeners(({ signal }) => {
      surface.current?.addEventListener('pointermove', moveMouse, { signal });
      surface.current?.addEventListener('wheel', turnWheel, { signal, passive: false });
    });
  }, [surface, session, camera]);
}
