import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { useFingers, useGestures } from '../../../ui/hooks/input.ts';
import { useLatest } from '../../../ui/hooks/observe.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import { SLOP, type Steering, turningFinger } from './steering.ts';

/** Whatever no control covers: a drag turns and a tap uses. On the open map, a pinch zooms and a tap closes. */
export function useTouchArea(touchArea: RefObject<HTMLElement | null>, steering: Steering): void {
  const latest = useLatest(steering);
  const fingers = useRef({ down: 0, pinching: false }).current;

  function turn(angle: number): void {
    if (!fingers.pinching) latest.current.turn(angle);
  }

  function tap(): void {
    const { map, use } = latest.current;
    if (fingers.pinching) return;
    if (map.isOpen) map.toggle();
    else use();
  }

  useFingers(touchArea, (start, { pointerType }) => {
    if (pointerType === 'mouse') return null;
    const finger = turningFinger(start, SLOP.view, turn, tap);
    fingers.down++;
    fingers.pinching = fingers.down > 1 && steering.map.isOpen;
    return {
      move: finger.move,
      end(point, lifted): void {
        fingers.down--;
        finger.end?.(point, lifted);
      },
    };
  });
  useGestures(touchArea, {
    pinch({ scale }): void {
      if (!steering.map.isOpen) return;
      learn('wolfclone/pinch');
      steering.map.zoomBy(scale);
    },
  });
}
