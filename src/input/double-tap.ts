import type { Point } from '../lib/geometry.ts';
import { distance, type Hit, hitAt, hitsAround, isControl, wasThere } from './hit-test.ts';
import { withListeners } from './listen.ts';

/** A touch this soon after a finger has lifted, and this near to where it landed, may be half of a double tap. */
export const DOUBLE_TAP = { ms: 500, px: 48 };
/** A touch that lasts longer or travels further is no tap, and is meant. */
const TAP = { ms: 500, px: 24 };
/** A touch that lasts or travels this much may be steering, which cannot wait to be sure. */
const STEERING = { ms: 150, px: 8 };

interface Touch {
  point: Point;
  downAt: number;
  /** What was there to be touched. For a refused touch, that is before the tap that it followed. */
  hits: readonly Hit[];
  refused: boolean;
  /** Ends the wait of a `pointerdown` that has been withheld. */
  discard?(): void;
}

interface LiftedTouch extends Touch {
  upAt: number;
}

function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** A slider jumps to a finger as it lands, and no event can prevent that. */
function holdStill(slider: HTMLInputElement, signal: AbortSignal): void {
  const { value } = slider;
  function undo(event: Event): void {
    event.stopImmediatePropagation();
    slider.value = value;
  }

  slider.addEventListener('input', undo, { signal, capture: true });
}

/** Keeps a `pointerdown` from the page until the finger holds or drags, so that a mere tap fires no shot. */
function withhold(down: PointerEvent): () => void {
  const { target } = down;

  function deliver(): void {
    discard();
    target?.dispatchEvent(new PointerEvent('pointerdown', down));
  }

  function move(event: Event): void {
    if (!(event instanceof PointerEvent) || event.pointerId !== down.pointerId) return;
    if (distance(pointOf(event), pointOf(down)) > STEERING.px) deliver();
  }

  function discard(): void {
    clearTimeout(timer);
    stopListening();
  }

  const timer = setTimeout(deliver, STEERING.ms);
  const stopListening = withListeners(({ signal }) => {
    for (const type of ['pointerrawupdate', 'pointermove']) addEventListener(type, move, { signal, capture: true });
    if (target instanceof HTMLInputElement && target.type === 'range') holdStill(target, signal);
  });
  down.stopImmediatePropagation();
  return discard;
}

function hasNewControl({ point, hits }: Touch): boolean {
  const hit = hitAt(point);
  return hit !== null && isControl(hit) && !wasThere(hit, point, hits);
}

/**
 * What appears under a finger does not take that finger's tap, nor its next one at once. Taps on what was already there,
 * taps elsewhere, drags, holds, and clicks from a keyboard or screen reader all pass.
 * Call before anything else listens on the window: no control has to ask for this.
 */
export function guardAgainstDoubleTaps(): void {
  const touches = new Map<number, Touch>();
  /** A refused tap does not count here, so that someone who keeps tapping gets through. */
  let lastAccepted: LiftedTouch | undefined;
  let awaitingClick: LiftedTouch | undefined;

  function tapJustBefore(point: Point, time: number): Touch | undefined {
    if (!lastAccepted || time - lastAccepted.upAt > DOUBLE_TAP.ms) return undefined;
    return distance(point, lastAccepted.point) <= DOUBLE_TAP.px ? lastAccepted : undefined;
  }

  function down(event: PointerEvent): void {
    if (!event.isTrusted || event.button !== 0) return;
    const point = pointOf(event);
    const downAt = event.timeStamp;
    const first = tapJustBefore(point, downAt);
    const hit = first && hitAt(point);
    const touch: Touch =
      hit && !wasThere(hit, point, first.hits)
        ? { point, downAt, hits: first.hits, refused: true, discard: withhold(event) }
        : { point, downAt, hits: hitsAround(point, DOUBLE_TAP.px), refused: false };
    touches.set(event.pointerId, touch);
    awaitingClick = undefined;
  }

  function end({ pointerId }: PointerEvent): Touch | undefined {
    const touch = touches.get(pointerId);
    touches.delete(pointerId);
    touch?.discard?.();
    return touch;
  }

  function up(event: PointerEvent): void {
    const touch = end(event);
    if (!touch) return;
    const isStill = distance(pointOf(event), touch.point) < TAP.px;
    const isTap = isStill && event.timeStamp - touch.downAt < TAP.ms;
    const lifted = { ...touch, upAt: event.timeStamp, refused: isTap && (touch.refused || hasNewControl(touch)) };
    awaitingClick = isTap ? lifted : undefined;
    // A thumb that has rested on the game may click as it lifts, on a card that has come up beneath it.
    if (isStill && !isTap && !touch.refused) awaitingClick = { ...lifted, refused: hasNewControl(touch) };
    if (lifted.refused) {
      event.stopImmediatePropagation();
      event.target?.dispatchEvent(new PointerEvent('pointercancel', event));
    } else {
      lastAccepted = lifted;
    }
  }

  /** It would move the focus or a slider, or open a list. After a touch it comes with the click, a moment after the lift. */
  function mouseDown(event: MouseEvent): void {
    if (awaitingClick) awaitingClick.refused ||= hasNewControl(awaitingClick);
    if ([awaitingClick, ...touches.values()].some((touch) => touch?.refused)) event.preventDefault();
  }

  function click(event: MouseEvent): void {
    const tap = awaitingClick;
    if (!tap || event.detail === 0) return;
    awaitingClick = undefined;
    if (!tap.refused || event.timeStamp - tap.upAt > DOUBLE_TAP.ms) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', down, true);
  addEventListener('pointerup', up, true);
  addEventListener('pointercancel', end, true);
  addEventListener('mousedown', mouseDown, true);
  addEventListener('click', click, true);
}
