import type { RefObject, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { HoldButton } from '../../../ui/controls/buttons.tsx';
import { Icon, SIGHTS } from '../../../ui/controls/icon.tsx';
import { Stick } from '../../../ui/controls/stick.tsx';
import { useFingers, useGestures } from '../../../ui/hooks/input.ts';
import { useLatest } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import { fightText, wolfcloneText } from '../text/index.ts';
import styles from './screen.module.css';
import { SLOP, type Steering, turningFinger } from './steering.ts';

const STICK = { up: 'forward', down: 'back', left: 'left', right: 'right', rim: 'run' } as const;

const BUBBLES = 'M9 9a6 6 0 100 12A6 6 0 009 9M17.5 3a3.5 3.5 0 100 7 3.5 3.5 0 000-7M6 14.5q.5-2 2.5-2.5';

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

interface ThumbsProps {
  steering: Steering;
  canUse: boolean;
  kids: boolean;
}

export function Thumbs({ steering, canUse, kids }: ThumbsProps): VNode {
  const { controls } = steering;
  const latest = useLatest(steering);
  const { use } = useText(wolfcloneText);
  const { fire } = useText(fightText(kids));
  return (
    <>
      <Stick class={styles.stick} controls={controls} actions={STICK} />
      <HoldButton class={classes(styles.use, canUse && styles.lit)} controls={controls} action="use">
        {use}
      </HoldButton>
      <HoldButton
        class={styles.fire}
        label={fire}
        controls={controls}
        action="fire"
        follow={(start) => turningFinger(start, SLOP.button, (angle) => latest.current.turn(angle))}
      >
        <Icon path={kids ? BUBBLES : SIGHTS} />
      </HoldButton>
    </>
  );
}
