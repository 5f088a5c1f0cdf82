import Hammer from 'hammerjs';
import type { Point } from '../lib/geometry.ts';

const LONG_PRESS = { time: 350, threshold: 8 };
/** Hammer's own limits drop a slow or slightly smudged tap. */
const TAP_SLOP_PX = 14;
const SWIPE = { threshold: 30, velocity: 0.25 };

export type Direction = 'left' | 'right' | 'up' | 'down';

/** One step of a two-finger gesture, measured from the step before. */
export interface Pinch {
  centre: Point;
  scale: number;
  moved: Point;
}

export interface Gestures {
  tap?(point: Point): void;
  longPress?(point: Point): void;
  swipe?(direction: Direction, from: Point): void;
  pinch?(step: Pinch): void;
}

const DIRECTIONS: Record<number, Direction> = {
  [Hammer.DIRECTION_LEFT]: 'left',
  [Hammer.DIRECTION_RIGHT]: 'right',
  [Hammer.DIRECTION_UP]: 'up',
  [Hammer.DIRECTION_DOWN]: 'down',
};

function recognisePinch(manager: HammerManager, onPinch: (step: Pinch) => void): void {
  let last = { centre: { x: 0, y: 0 }, scale: 1 };
  manager.add(new Hammer.Pinch());
  manager.on('pinchstart pinchmove', ({ type, center: centre, scale }) => {
    if (type === 'pinchmove' && last.scale > 0) {
      const moved = { x: centre.x - last.centre.x, y: centre.y - last.centre.y };
      onPinch({ centre, scale: scale / last.scale, moved });
    }
    last = { centre, scale };
  });
}

/** Recognises only the gestures that have a handler. Points are in the viewport. */
export function watchGestures(element: HTMLElement, { tap, longPress, swipe, pinch }: Gestures): () => void {
  const manager = new Hammer.Manager(element, { touchAction: 'none', inputClass: Hammer.PointerEventInput });
  if (pinch) recognisePinch(manager, pinch);
  if (swipe) {
    manager.add(new Hammer.Swipe({ ...SWIPE, direction: Hammer.DIRECTION_ALL }));
    manager.on('swipe', ({ offsetDirection, center, deltaX, deltaY }) => {
      const direction = DIRECTIONS[offsetDirection];
      if (direction) swipe(direction, { x: center.x - deltaX, y: center.y - deltaY });
    });
  }
  if (longPress) {
    manager.add(new Hammer.Press(LONG_PRESS));
    manager.on('press', ({ center }) => longPress(center));
  }
  if (tap) {
    manager.add(new Hammer.Tap({ time: longPress ? LONG_PRESS.time : Infinity, threshold: TAP_SLOP_PX }));
    manager.on('tap', ({ center }) => tap(center));
  }
  return () => manager.destroy();
}
