import type { VNode } from 'preact';
import styles from './icon.module.css';

/** Draws a path of strokes on a grid of 24 by 24. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const LEFT = 'M15 5l-7 7 7 7';
export const RIGHT = 'M9 5l7 7-7 7';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const PLAY = 'M8 5l11 7-11 7z';
export const PAUSE = 'M8.5 5v14M15.5 5v14';
export const MENU = 'M5 7h14M5 12h14M5 17h14';
export const PLUS = 'M12 5v14M5 12h14';
export const MINUS = 'M5 12h14';
export const UNDO = 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3';
export const REDO = 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3';
export const AGAIN = 'M19 4v5h-5M18.5 9A7.5 7.5 0 1019 14.5';
export const BULB = 'M9.5 21h5M9 17v-2.5a6 6 0 116 0V17z';
export const HELP = 'M8.5 8.5a3.5 3.5 0 115.5 3c-1.5 1-2 1.5-2 3.5M12 19.5v.1';
export const INFO = 'M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.5v.1';
export const CUP = 'M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5.5M17 6h3q0 5-4 5.5M12 14v6M8 20h8';
export const SLIDERS = 'M4 7h16M4 17h16M9 4v6M15 14v6';
export const COG =
  'M12 5.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M12 10a2 2 0 100 4 2 2 0 000-4M12 3v2M12 19v2M3 12h2M19 12h2M5.5 5.5L7 7M17 17l1.5 1.5M5.5 18.5L7 17M17 7l1.5-1.5';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3';
export const CHAIN = 'M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 015 12.5L6.5 11';
export const SIGHTS = 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6';
export const MAGNIFIER = 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5M10.5 8v5';
export const CALENDAR = 'M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4';
export const FLAME = 'M12 3c.5 4 6 6.5 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.2-4.5.3 1.5 1 2.3 1.8 2.5C9.5 9 10 5.5 12 3z';
export const STACK = 'M4 9h16v11H4zM6.5 6h11M9 3h6M9 20v-5h6v5';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';
export const TRASH = 'M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5';
export const STAR = 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z';
export const MAP = 'M3.5 6.5L9 4l6 2.5L20.5 4v13.5L15 20l-6-2.5L3.5 20zM9 4v13.5M15 6.5V20';
export const BOOKMARK = 'M7 4h10v16l-5-4-5 4z';
export const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3';
