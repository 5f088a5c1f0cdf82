import { at, TURN } from '../../../../lib/numbers.ts';
import { STYLES, type Style } from '../catalogue.ts';
import type { Coat } from '../paint/coat.ts';
import type { Colour } from '../paint/colours.ts';
import { box, path, polygon, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { metal, type TexturePainter } from './parts.ts';

/** The strokes of 1 to 6, ten pixels wide and sixteen high. */
const DIGITS = [
  [2, 3, 6, 0, 6, 16],
  [0, 2, 2, 0, 8, 0, 10, 2, 10, 6, 0, 13, 0, 16, 10, 16],
  [0, 0, 10, 0, 4, 7, 8, 7, 10, 9, 10, 14, 8, 16, 2, 16, 0, 14],
  [8, 16, 8, 0, 0, 11, 11, 11],
  [10, 0, 0, 0, 0, 7, 8, 7, 10, 9, 10, 14, 8, 16, 0, 16],
  [9, 0, 3, 0, 0, 3, 0, 14, 2, 16, 8, 16, 10, 14, 10, 9, 8, 7, 0, 7],
];

interface Markings {
  wall: (sheet: Sheet) => void;
  /** Adds the damage to the plain wall. */
  wear: (sheet: Sheet) => void;
  board: Colour;
  lettering: Coat;
}

type Marked<Name extends Style> = `${Name}-${'wall' | 'worn' | 'sign' | 'left' | 'right'}`;

/** A style's plain wall, and the four that are made from it. */
export function markedWalls<Name extends Style>(style: Name, markings: Markings): Record<Marked<Name>, TexturePainter> {
  const { wall, wear, board, lettering } = markings;

  function signboard(sheet: Sheet, width: number, height: number): void {
    const left = 32 - width / 2;
    const top = 28 - height / 2;
    wall(sheet);
    metal(sheet, box(left, top, width, height, 3), board, 5);
    sheet.paint(rim(box(left + 2, top + 2, width - 4, height - 4, 2), 1), lettering);
    sheet.paint(box(left, top, width, height, 3), { colour: 0x3a2e24, cover: 0.25, opacity: 0.35 });
  }

  function arrow(sheet: Sheet, heading: number): void {
    signboard(sheet, 40, 26);
    sheet.paint(box(24 - heading * 4, 25, 16, 6), lettering);
    sheet.paint(polygon(32 + heading * 5, 28, 4.5, 3, heading > 0 ? TURN / 2 : 0), lettering);
  }

  const painters: Record<string, TexturePainter> = {
    [`${style}-wall`]: wall,
    [`${style}-worn`]: (sheet) => {
      wall(sheet);
      wear(sheet);
    },
    [`${style}-sign`]: (sheet) => {
      signboard(sheet, 28, 32);
      sheet.paint(path(27, 20, at(DIGITS, STYLES.indexOf(style)), 4), lettering);
    },
    [`${style}-left`]: (sheet) => arrow(sheet, -1),
    [`${style}-right`]: (sheet) => arrow(sheet, 1),
  };
  return painters as Record<Marked<Name>, TexturePainter>;
}
