import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Controls } from '../../input/controls.ts';
import { poseStick, type StickPose } from '../../input/stick.ts';
import { middleOf, type Point } from '../../lib/geometry.ts';
import { useFingers } from '../hooks/input.ts';
import { classes } from '../layout/classes.ts';
import styles from './stick.module.css';

interface StickProps<Action extends string> {
  controls: Controls<Action>;
  actions: Partial<Record<'left' | 'right' | 'up' | 'down' | 'rim', Action>>;
  /** Gives the zone its place and size. The stick rests in its middle, and floats to wherever a thumb lands in it. */
  class?: string;
  /** Lets the ring shrink to the height of a low zone. */
  shrinks?: boolean;
}

export function Stick<Action extends string>({ controls, actions, class: place, shrinks }: StickProps<Action>): VNode {
  const zone = useRef<HTMLDivElement>(null);
  const ring = useRef<HTMLDivElement>(null);
  const knob = useRef<HTMLDivElement>(null);
  const source = useId();

  function push(pose: StickPose | null): void {
    const { x, y } = pose?.push ?? { x: 0, y: 0 };
    const strengths = { left: -x, right: x, up: -y, down: y, rim: pose?.atRim ? 1 : 0 };
    for (const [way, action] of Object.entries(actions)) {
      controls.set(source, action, Math.max(0, strengths[way as keyof typeof strengths]));
    }
  }

  // Moved by hand rather than by rendering, since it changes with every movement of the thumb.
  function show(pose: StickPose | null, home: Point): void {
    if (!ring.current || !knob.current) return;
    ring.current.toggleAttribute('data-held', pose !== null);
    ring.current.style.translate = pose ? `${pose.centre.x - home.x}px ${pose.centre.y - home.y}px` : '';
    knob.current.style.translate = pose ? `${pose.knob.x}px ${pose.knob.y}px` : '';
  }

  useFingers(zone, (start) => {
    if (!ring.current || ring.current.hasAttribute('data-held')) return null;
    const home = middleOf(ring.current.getBoundingClientRect());
    let pose = poseStick(start, start);
    show(pose, home);
    return {
      move(point): void {
        pose = poseStick(pose.centre, point);
        push(pose);
        show(pose, home);
      },
      end(): void {
        push(null);
        show(null, home);
      },
    };
  });

  return (
    <div ref={zone} class={classes(styles.stick, place)} aria-hidden="true">
      <div ref={ring} class={styles.ring} data-shrinks={shrinks}>
        <div ref={knob} class={styles.knob} />
      </div>
    </div>
  );
}
