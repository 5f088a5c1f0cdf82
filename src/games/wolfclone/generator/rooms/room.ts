// A room is drawn once, in symbols that say what a thing is for. furnishings.ts turns them into each style's pictures.
//
//   Walls    # plain   D a good place for a door   S storage   C bulk   U frontage   P pipes   M controls   T plant
//            N sign    X the lift's controls       W window    B grille   F fan   G a door within the room
//   Floors   . plain   , second floor   ~ harmful
//   Props    d desk    e bench   k goods   j trolley   r pump   m showpiece   n marker   y pot plant   i pillar   b barrel
//   Fittings l lamp    L coloured lamp     ! alarm lamp   f hanging   _ puddle   : scrap
//   Spots    t a post that commands the room   z a hiding place   a supplies   * what the room is visited for
import type { Style } from '../../art/catalogue.ts';

export interface Room {
  /** The styles in which the generator uses it. All if left out. */
  suits?: readonly Style[];
  drawing: string;
}

export const WALLS = '#DSCUPMTNX';
const PANES = 'WBF';
const OBSTACLES = 'dekjrmnyib~';
export const OUTSIDE = ' ';

export function isGround(symbol: string): boolean {
  return !`${WALLS}${PANES}${OUTSIDE}G`.includes(symbol);
}

/** It can be walked on without harm. */
export function isClearGround(symbol: string): boolean {
  return isGround(symbol) && !OBSTACLES.includes(symbol);
}
