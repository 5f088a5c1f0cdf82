// What lies still on the table: the tray for the tiles, the card with the goal, a cup of tea and a pencil.

import type { Display } from '../../../contract/game.ts';
import { fillPath, stroke, strokePath, translated } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import { type Box, grown } from '../../../lib/geometry.ts';
import { fillDisc, fillRounded, lit, squareBox, traceRounded, withShadow } from './paint.ts';
import type { Palette } from './palette.ts';

/** How far the tray and the card reach beyond their squares. */
export const RIM = 6;
const TRAY_DEPTH = 3;
/** The tray reaches beyond its cloth by this share of its height, above and below. */
const CLOTH_INSET = 0.14;
const WEAVE = 4;
const HEM = 7;
const SAUCER = 52;
/** The free width beside the card that the cup and pencil need. */
const ROOM_FOR_TEA = 64;

export function paintTray(context: Context2D, squares: Box, cell: number, palette: Palette): void {
  const tray = grown(squares, RIM);
  const radius = RIM + Math.min(cell * 0.2, 12);
  withShadow(context, palette.shadow, 7, () => {
    fillRounded(context, { ...tray, y: tray.y + TRAY_DEPTH }, radius, palette.trayEdge);
  });
  fillRounded(context, tray, radius, lit(context, tray, palette.trayLight, palette.tray));
}

/** A runner with a stitched hem. It reaches as far to either side of the tray, which keeps it clear of any buttons. */
export function paintCloth(context: Context2D, tray: Box, colour: string, table: Display, palette: Palette): void {
  const overhang = Math.min(tray.x, table.width - tray.x - tray.width);
  const inset = tray.height * CLOTH_INSET;
  const band = {
    x: tray.x - overhang,
    y: tray.y + inset,
    width: tray.width + 2 * overhang,
    height: tray.height - 2 * inset,
  };
  withShadow(context, palette.shadow, 1.5, () => fillRounded(context, band, 0, colour));
  context.fillStyle = '#ffffff1c';
  for (let x = 0; x < band.width; x += WEAVE) context.fillRect(band.x + x, band.y, 1, band.height);
  for (let y = 0; y < band.height; y += WEAVE) context.fillRect(band.x, band.y + y, band.width, 1);
  context.setLineDash([5, 5]);
  for (const y of [band.y + HEM, band.y + band.height - HEM]) {
    strokePath(context, `M${band.x} ${y} h${band.width}`, '#ffffffb0', 1.4);
  }
  context.setLineDash([]);
  if (table.dark) fillRounded(context, band, 0, '#17101f99');
}

/** While taps set squares aside, a pencil line runs round the tray. */
export function paintPencilLine(context: Context2D, squares: Box, cell: number, palette: Palette): void {
  traceRounded(context, grown(squares, RIM / 2), RIM / 2 + Math.min(cell * 0.2, 12));
  context.setLineDash([7, 7]);
  stroke(context, palette.pencil, 2.5);
  context.setLineDash([]);
}

export function paintCard(context: Context2D, squares: Box, palette: Palette): void {
  const card = grown(squares, RIM);
  withShadow(context, palette.shadow, 2.5, () => fillRounded(context, card, 2, palette.paper));
  for (const corner of [0, 1]) {
    translated(context, { x: card.x + corner * card.width, y: card.y + corner * card.height }, () => {
      context.rotate(-0.75);
      fillPath(context, 'M-17 -5 H17 l-2 2.5 2 2.5 -2 2.5 2 2.5 H-17 l2 -2.5 -2 -2.5 2 -2.5 Z', palette.tape);
    });
  }
}

/** They are left out unless the table is free from the card to both its edges. */
export function paintTea(context: Context2D, card: Box, tray: Box, tableWidth: number, palette: Palette): void {
  const free = Math.min(card.x, tableWidth - card.x - card.width) - RIM;
  const isAboveTray = card.y + card.height < tray.y;
  if (!isAboveTray || free < ROOM_FOR_TEA || card.height < 2 * SAUCER) return;
  const middle = card.y + card.height / 2;
  translated(context, { x: card.x + card.width + RIM + SAUCER + 22, y: middle }, () => paintCup(context, palette));
  translated(context, { x: card.x - RIM - 34, y: middle }, () => {
    context.rotate(0.16);
    paintPencil(context, palette);
  });
}

function paintCup(context: Context2D, { china, chinaShade, shadow }: Palette): void {
  const whole = squareBox(2 * SAUCER);
  withShadow(context, shadow, 4, () => fillDisc(context, 0, 0, SAUCER, china));
  fillDisc(context, 0, 0, SAUCER - 3, '#5a73ad');
  fillDisc(context, 0, 0, SAUCER - 4.5, lit(context, whole, chinaShade, china));
  withShadow(context, shadow, 7, () => {
    strokePath(context, 'M-22 20 L-35 32', china, 10);
    fillDisc(context, 0, 0, 34, china);
  });
  fillDisc(context, 0, 0, 31, lit(context, squareBox(62), chinaShade, china));
  fillDisc(context, 0, 0, 26, lit(context, squareBox(52), '#6d2f0d', '#c9792c'));
  strokePath(context, 'M-19 -7 A20 20 0 0 1 -6 -19', '#ffffff70', 2.5);
}

function paintPencil(context: Context2D, { shadow }: Palette): void {
  withShadow(context, shadow, 3, () => fillPath(context, 'M-4.5 -52 h9 V36 L0 54 -4.5 36 Z', '#efd3a4'));
  fillPath(context, 'M-4.5 -52 h9 V37 h-9 Z', '#4f9484');
  fillPath(context, 'M-4.5 -52 h3 V37 h-3 Z', '#7dbfae');
  fillPath(context, 'M1.5 -52 h3 V37 h-3 Z', '#376f62');
  fillPath(context, 'M-4.5 -46 h9 v2 h-9 Z', '#f6d06f');
  fillPath(context, 'M-1.6 47.5 h3.2 L0 54 Z', '#33302e');
}
