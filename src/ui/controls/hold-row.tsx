import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { swallowGhostClick } from '../../input/browser-defaults.ts';
import type { Controls } from '../../input/controls.ts';
import { middleOf, type Point } from '../../lib/geometry.ts';
import { useFingers } from '../hooks/input.ts';
import styles from './buttons.module.css';
import { Icon } from './icon.tsx';

interface HoldRowProps<Action extends string> {
  controls: Controls<Action>;
  buttons: readonly { action: Action; label: string; icon: string }[];
  class?: string;
}

/** Held buttons side by side, such as two arrows. A finger holds the nearest, and may slide from one to the next. */
export function HoldRow<Action extends string>({ controls, buttons, class: place }: HoldRowProps<Action>): VNode {
  const row = useRef<HTMLDivElement>(null);
  const id = useId();
  /** The index of the button that each finger holds. */
  const held = useRef(new Map<number, number>()).current;

  function hold(finger: number, index: number | null): void {
    if (index === null) held.delete(finger);
    else held.set(finger, index);
    buttons.forEach(({ action }, each) => {
      const isHeld = [...held.values()].includes(each);
      controls.set(`${id}/fingers`, action, isHeld ? 1 : 0);
      row.current?.children[each]?.toggleAttribute('data-held', isHeld);
    });
  }

  useFingers(row, (start, { pointerId }) => {
    const middles = [...(row.current?.children ?? [])].map((button) => middleOf(button.getBoundingClientRect()));
    function move({ x, y }: Point): void {
      const distances = middles.map((middle) => Math.hypot(middle.x - x, middle.y - y));
      hold(pointerId, distances.indexOf(Math.min(...distances)));
    }
    move(start);
    return {
      move,
      end(): void {
        hold(pointerId, null);
        swallowGhostClick();
      },
    };
  });

  /** For a keyboard or a screen reader. */
  function pressOnce(action: Action): void {
    controls.set(id, action, 1);
    controls.set(id, action, 0);
  }

  return (
    <div ref={row} class={place}>
      {buttons.map(({ action, label, icon }) => (
        <button
          key={action}
          type="button"
          class={styles.hold}
          aria-label={label}
          onClick={() => pressOnce(action)}
          // With the focus it would take Space from the game.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon path={icon} />
        </button>
      ))}
    </div>
  );
}
