import type { VNode } from 'preact';
import { AGAIN, Icon } from '../../../ui/controls/icon.tsx';
import { classes } from '../../../ui/layout/classes.ts';
import type { AreaAction } from './selection.ts';
import type { Tool } from './tools.ts';

interface IconButtonProps {
  label: string;
  icon: string;
  disabled?: boolean;
  class?: string;
  onClick(): void;
}

export function IconButton({ label, icon, disabled, class: place, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={classes('round', place)}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon path={icon} />
    </button>
  );
}

export const TOOL_ICONS: Record<Tool, string> = {
  look: 'M9 13V5.5a1.5 1.5 0 013 0V11l5.5 1a2 2 0 011.5 2.3L18 20H9.5L5 14.5a1.4 1.4 0 012-2z',
  room: 'M4 9V4h16v16H4v-5M8 12h.1',
  brush: 'M20 4l-9.5 8.5 2 2zM10 13c-3 0-3 2-3.5 4S4 20 4 20c5 1 8-1 8-5',
  fill: 'M8 3l9 9-6.5 6.5a1.5 1.5 0 01-2 0l-5-5a1.5 1.5 0 010-2L10 5M3.5 12.5H16M20 16q-3 4.5 0 4.5t0-4.5',
  eraser: 'M20 20H8l-4-4L15 5l6 6-9 9M9.5 10.5l6 6',
  wire: 'M3 18a2 2 0 104 0 2 2 0 10-4 0M17 6a2 2 0 104 0 2 2 0 10-4 0M7 18c9 0 1-12 10-12',
  area: 'M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2',
};

export const DOWN = 'M7 10l5 5 5-5';
export const TICK = 'M5 12.5l4.5 4.5L19 7.5';
export const WARNING = 'M12 4l9 16H3zM12 10v4M12 17v.1';
export const CROSSED = 'M12 3a9 9 0 100 18 9 9 0 000-18M9 9l6 6M15 9l-6 6';
export const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const STAMP = 'M5 21h14M5 17v-4h5V9.5a3.5 3.5 0 114 0V13h5v4z';
export const SQUARES = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const FOLDER = 'M3 19V5h6l2 3h10v11z';
export const SAVE = 'M12 4v11M8 11l4 4 4-4M5 20h14';

export const AREA_ICONS: Record<AreaAction, string> = {
  copy: COPY,
  turn: AGAIN,
  mirror: 'M12 3v2M12 9v2M12 15v2M12 21v.1M8 7v11H2zM16 7v11h6z',
  remove: BIN,
  release: TICK,
};
