/** The colours of one value. The four also step from light to dark, so that they differ to every eye. */
export interface Shades {
  light: string;
  body: string;
  edge: string;
  digit: string;
}

/** Honey, sea glass, terracotta and indigo, for 1 to 4. */
export const TILE_SHADES: Shades[] = [
  { light: '#ffdf8e', body: '#f8bd44', edge: '#c28a24', digit: '#54390b' },
  { light: '#a9dfd0', body: '#74bfae', edge: '#468878', digit: '#0d3831' },
  { light: '#d9714b', body: '#b94c2b', edge: '#82301a', digit: '#fff6ea' },
  { light: '#566fae', body: '#364a86', edge: '#202d58', digit: '#f4f6ff' },
];

/** The cloth under the tray, for each chapter of the journey. */
export const CLOTHS = ['#8fb59a', '#dfa15f', '#7f9cc4', '#cf8578', '#a48cbd', '#4f8f94'];

export interface Palette {
  planks: string[];
  grain: string;
  seam: string;
  /** What falls through the window: sunlight, or the last of it. */
  light: string;
  /** Gathers towards the far corner of the table. */
  shade: string;
  shadow: string;
  trayLight: string;
  tray: string;
  trayEdge: string;
  well: string;
  wellShadow: string;
  paper: string;
  tape: string;
  china: string;
  chinaShade: string;
  /** Rings round squares, and the rim that sets them off from any tile. */
  ink: string;
  rim: string;
  glow: string;
  alarm: string;
  /** Marks and needs. */
  pencil: string;
  /** Lies over the squares that a hint does not speak of. */
  veil: string;
}

export const DAYLIGHT: Palette = {
  planks: ['#e9d7b8', '#e5d0ae', '#ecdcc0', '#e3ceac'],
  grain: '#a5793f',
  seam: '#8a623055',
  light: '#fffbe866',
  shade: '#a8763a2e',
  shadow: '#5a3a1459',
  trayLight: '#fffdf7',
  tray: '#f5eedf',
  trayEdge: '#cdbd9f',
  well: '#e4dac5',
  wellShadow: '#6b52295c',
  paper: '#fffdf6',
  tape: '#8fb9a6b8',
  china: '#fffefa',
  chinaShade: '#d9d3c4',
  ink: '#23314f',
  rim: '#fffdf7',
  glow: '#fff0b899',
  alarm: '#b3122e',
  pencil: '#57503f',
  veil: '#f5eedfb3',
};

export const DUSK: Palette = {
  planks: ['#372a29', '#322627', '#3b2d2a', '#302426'],
  grain: '#080406',
  seam: '#00000080',
  light: '#ff9d5224',
  shade: '#100e2e80',
  shadow: '#000000a6',
  trayLight: '#56505f',
  tray: '#443f4e',
  trayEdge: '#26222e',
  well: '#2f2b39',
  wellShadow: '#000000a6',
  paper: '#d3c2ab',
  tape: '#c98f62a6',
  china: '#b9aca6',
  chinaShade: '#7b7077',
  ink: '#fff0cf',
  rim: '#1d1923',
  glow: '#ffd9a340',
  alarm: '#ff8d92',
  pencil: '#d6cce0',
  veil: '#443f4eb8',
};
