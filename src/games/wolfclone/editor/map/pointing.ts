// Fingers and the mouse on the plan. One finger uses the tool; two, the wheel or another mouse button move the view.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Follower, pointOf } from '../../../../input/fingers.ts';
import { swallowGhostClick } from '../../../../input/ghost-click.ts';
import { listening } from '../../../../input/listen.ts';
import type { Point } from '../../../../lib/geometry.ts';
import { scaleOfWheel } from '../../../../ui/board/zoom.ts';
import { useFingers, useGestures } from '../../../../ui/hooks/input.ts';
import { blockAt } from '../../level/blocks.ts';
import type { Place } from '../../level/format.ts';
import type { Desk } from '../desk.ts';
import { keptInside } from '../edits/places.ts';
import type { Camera } from './camera.ts';

const TAP_SLOP_PX = 10;
/** The right and the middle one, as bits of `buttons`. */
const PANNING_BUTTONS = 6;

export interface Handles {
  desk: Desk;
  camera: Camera;
  inspect(place: Place): void;
}

export function usePointing(surface: RefObject<HTMLElement | null>, { desk, camera, inspect }: Handles): void {
  const fingersDown = useRef(0);
  const acting = useRef<Follower | null>(null);

  function onSurface({ x, y }: Point): Point {
    const corner = surface.current?.getBoundingClientRect();
    return { x: x - (corner?.x ?? 0), y: y - (corner?.y ?? 0) };
  }

  function followLook(start: Point, place: Place | null): Follower {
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
  function followStroke(start: Point, place: Place): Follower {
    const slop = Math.min(TAP_SLOP_PX, camera.grid.cell / 2);
    let isTap = true;
    desk.strokeTo(place);
    return {
      move(point): void {
        isTap &&= Math.hypot(point.x - start.x, point.y - start.y) < slop;
        if (!isTap && desk.preview.value) desk.strokeTo(camera.placeAt(onSurface(point)));
      },
      end: (_point, lifted) => (lifted ? desk.finishStroke() : desk.dropStroke()),
    };
  }

  function follow(start: Point): Follower {
    const place = camera.placeAt(onSurface(start));
    if (!blockAt(desk.level, place.x, place.y)) return followLook(start, null);
    return desk.kit.value.tool === 'look' ? followLook(start, place) : followStroke(start, place);
  }

  useFingers(surface, (start) => {
    desk.dropStroke();
    fingersDown.current++;
    const follower = fingersDown.current === 1 ? follow(start) : null;
    acting.current = follower;
    return {
      move: (point, by) => acting.current === follower && follower?.move?.(point, by),
      end(point, lifted): void {
        fingersDown.current--;
        swallowGhostClick();
        if (acting.current === follower) follower?.end?.(point, lifted);
      },
    };
  });
  useGestures(surface, { pinch: (step) => camera.pinch({ ...step, centre: onSurface(step.centre) }) });

  useLayoutEffect(() => {
    function moveMouse(event: PointerEvent): void {
      if (event.pointerType !== 'mouse' || desk.preview.value) return;
      if (event.buttons & PANNING_BUTTONS) camera.pan({ x: event.movementX, y: event.movementY });
      else desk.cursor.set(keptInside(desk.level, camera.placeAt(onSurface(pointOf(event)))));
    }

    function turnWheel(event: WheelEvent): void {
      event.preventDefault();
      camera.zoom(scaleOfWheel(event), onSurface(pointOf(event)));
    }

    return listening(({ signal }) => {
      surface.current?.addEventListener('pointermove', moveMouse, { signal });
      surface.current?.addEventListener('wheel', turnWheel, { signal, passive: false });
    });
  }, [surface, desk, camera]);
}
