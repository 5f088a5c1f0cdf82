// What lies still on the table: the tray for the tiles, the card with the goal, a cup of tea and a pencil.

import { about, fillPath, strokePath } from '../../../engine/painting.ts';
import type { Brush } from '../../../engine/sprites.ts';
import { type Box, grown } from '../../../lib/geometry.ts';
import { fillDisc, fillRounded, lit, squareBox, withShadow } from './paint.ts';
import type { Palette } from './palette.ts';

/** How far the tray and the card reach beyond their squares. */
export const RIM = 6;
const TRAY_DEPTH = 3;
const SAUCER = 52;
/** The free width beside the card that the cup and pencil need. */
const ROOM_FOR_TEA = 64;

export function paintTray(brush: Brush, squares: Box, cell: number, palette: Palette): void {
  const tray = grown(squares, RIM);
  const radius = RIM + Math.min(cell * 0.2, 12);
  withShadow(brush, palette.shadow, 7, () => {
    fillRounded(brush, { ...tray, y: tray.y + TRAY_DEPTH }, radius, palette.trayEdge);
  });
  fillRounded(brush, tray, radius, lit(brush, tray, palette.trayLight, palette.tray));
}

export function paintCard(brush: Brush, squares: Box, palette: Palette): void {
  const card = grown(squares, RIM);
  withShadow(brush, palette.shadow, 2.5, () => fillRounded(brush, card, 2, palette.paper));
  for (const corner of [0, 1]) {
    about(brush, { x: card.x + corner * card.width, y: card.y + corner * card.height }, () => {
      brush.rotate(-0.75);
      fillPath(brush, 'M-17 -5 H17 l-2 2.5 2 2.5 -2 2.5 2 2.5 H-17 l2 -2.5 -2 -2.5 2 -2.5 Z', palette.tape);
    });
  }
}

/** They are left out unless the table is free from the card to both its edges. */
export function paintTea(brush: Brush, card: Box, tray: Box, tableWidth: number, palette: Palette): void {
  const free = Math.min(card.x, tableWidth - card.x - card.width) - RIM;
  const isAboveTray = card.y + card.height < tray.y;
  if (!isAboveTray || free < ROOM_FOR_TEA || card.height < 2 * SAUCER) return;
  const middle = card.y + card.height / 2;
  about(brush, { x: card.x + card.width + RIM + SAUCER + 22, y: middle }, () => paintCup(brush, palette));
  about(brush, { x: card.x - RIM - 34, y: middle }, () => {
    brush.rotate(0.16);
    paintPencil(brush, palette);
  });
}

function paintCup(brush: Brush, { china, chinaShade, shadow }: Palette): void {
  const whole = squareBox(2 * SAUCER);
  withShadow(brush, shadow, 4, () => fillDisc(brush, 0, 0, SAUCER, china));
  fillDisc(brush, 0, 0, SAUCER - 3, '#5a73ad');
  fillDisc(brush, 0, 0, SAUCER - 4.5, lit(brush, whole, chinaShade, china));
  withShadow(brush, shadow, 7, () => {
    strokePath(brush, 'M-22 20 L-35 32', china, 10);
    fillDisc(brush, 0, 0, 34, china);
  });
  fillDisc(brush, 0, 0, 31, lit(brush, squareBox(62), chinaShade, china));
  fillDisc(brush, 0, 0, 26, lit(brush, squareBox(52), '#6d2f0d', '#c9792c'));
  strokePath(brush, 'M-19 -7 A20 20 0 0 1 -6 -19', '#ffffff70', 2.5);
}

function paintPencil(brush: Brush, { shadow }: Palette): void {
  withShadow(brush, shadow, 3, () => fillPath(brush, 'M-4.5 -52 h9 V36 L0 54 -4.5 36 Z', '#efd3a4'));
  fillPath(brush, 'M-4.5 -52 h9 V37 h-9 Z', '#4f9484');
  fillPath(brush, 'M-4.5 -52 h3 V37 h-3 Z', '#7dbfae');
  fillPath(brush, 'M1.5 -52 h3 V37 h-3 Z', '#376f62');
  fillPath(brush, 'M-4.5 -46 h9 v2 h-9 Z', '#f6d06f');
  fillPath(brush, 'M-1.6 47.5 h3.2 L0 54 Z', '#33302e');
}
