import type { VNode } from 'preact';
import { panning, type Zoom } from '../../../ui/board/zoom.ts';
import { PressButton } from '../../../ui/buttons.tsx';
import { Icon, LEFT, RIGHT } from '../../../ui/icon.tsx';
import { useText } from '../../../ui/text.ts';
import { antimatterText } from '../text.ts';

const SQUARES_PER_PRESS = 4;

/** To show more of one side, the board moves the other way. */
const PANS = [
  { side: 'left', icon: LEFT, x: 1, y: 0 },
  { side: 'top', icon: 'M5 15l7-7 7 7', x: 0, y: 1 },
  { side: 'bottom', icon: 'M5 9l7 7 7-7', x: 0, y: -1 },
  { side: 'right', icon: RIGHT, x: -1, y: 0 },
] as const;

/** Moves a zoomed board without a second finger. */
export function PanKeys({ zoom: { grid, pinch } }: { zoom: Zoom }): VNode {
  const text = useText(antimatterText);
  const step = SQUARES_PER_PRESS * (grid?.cell ?? 0);
  return (
    <div class="antimatter-pan">
      {PANS.map(({ side, icon, x, y }) => (
        <PressButton key={side} label={text.pan[side]} onPress={() => pinch(panning({ x: x * step, y: y * step }))}>
          <Icon path={icon} />
        </PressButton>
      ))}
    </div>
  );
}
