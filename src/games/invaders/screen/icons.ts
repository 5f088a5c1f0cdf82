import type { Upgrade } from '../rules/names.ts';

export const UPGRADE_ICONS: Record<Upgrade, string> = {
  express: 'M8 21V10M5 13l3-3 3 3M16 15V3M13 6l3-3 3 3',
  punch: 'M12 21V3M9 6l3-3 3 3M8 10H3v6h5M16 10h5v6h-5',
  magnet: 'M5 4h4v8a3 3 0 006 0V4h4v8a7 7 0 01-14 0zM5 8h4M15 8h4',
  band: 'M4 7l8 13 8-13M4 7v.1M20 7v.1M12 14V3M9 6l3-3 3 3',
  rebound: 'M4 3h16M6 21l5-15 6 12M13 17l4 1 1.5-4',
  intern: 'M7 19v-3a5 5 0 0110 0v3zM12 11V4M2 12h4M18 12h4M4 12v4h3M20 12v4h-3',
  letterbox: 'M8 20H3v-7l3-3h2zM16 20h5v-7l-3-3h-2zM12 21V3M9 6l3-3 3 3',
  confetti: 'M12 3v4M12 17v4M3 12h4M17 12h4M6 6l2 2M16 16l2 2M6 18l2-2M16 8l2-2M12 12v.1',
  fluid: 'M10 3h4v7h-4zM10 10l-3 3v8h10v-8l-3-3M7 16h10',
  packing: 'M12 3a9 9 0 100 18 9 9 0 000-18M7 11a5 5 0 014-4',
};
