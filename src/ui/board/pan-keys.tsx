import type { VNode } from 'preact';
import type { Box, Point } from '../../lib/geometry.ts';
import { PressButton } from '../controls/buttons.tsx';
import { Icon, LEFT, RIGHT } from '../controls/icon.tsx';
import { useText } from '../hooks/text.ts';
import { uiText } from '../text/index.ts';
import styles from './board.module.css';

/** To show more of one side, the board moves the other way. */
const PANS = [
  { side: 'left', icon: LEFT, x: 1, y: 0 },
  { side: 'top', icon: 'M5 15l7-7 7 7', x: 0, y: 1 },
  { side: 'bottom', icon: 'M5 9l7 7 7-7', x: 0, y: -1 },
  { side: 'right', icon: RIGHT, x: -1, y: 0 },
] as const;

/** Moves a zoomed board without a second finger. */
export function PanKeys({ strip, onPan }: { strip: Box; onPan(way: Point): void }): VNode {
  const text = useText(uiText);
  const { x, y, width, height } = strip;
  return (
    <div
      class={styles.panKeys}
      data-standing={height > width}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      {PANS.map((pan) => (
        <PressButton key={pan.side} class={styles.panKey} label={text.pan[pan.side]} onPress={() => onPan(pan)}>
          <Icon path={pan.icon} />
        </PressButton>
      ))}
    </div>
  );
}
