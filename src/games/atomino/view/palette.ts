import type { Valence } from '../rules/board.ts';

/** A glossy ball, from its highlight to its rim, and the ink of its digit. */
export interface Shades {
  light: string;
  body: string;
  shade: string;
  ink: string;
}

export type ColourSet = '1' | '2';

/** Within a set the bodies differ in lightness too, so they stay apart for colour-blind eyes. */
export const ATOM_SHADES: Record<ColourSet, Record<Valence, Shades>> = {
  1: {
    1: { light: '#fffbd0', body: '#ffdc3e', shade: '#b06f00', ink: '#402800' },
    2: { light: '#d2f8ff', body: '#45c4f5', shade: '#0b5c9c', ink: '#032544' },
    3: { light: '#ffb393', body: '#e8481f', shade: '#7a140c', ink: '#ffffff' },
    4: { light: '#c3a6ff', body: '#6a3be0', shade: '#2b127a', ink: '#ffffff' },
  },
  // As in a chemist's model kit: hydrogen, oxygen, nitrogen and carbon.
  2: {
    1: { light: '#ffffff', body: '#eef1f6', shade: '#7f8aa3', ink: '#1b2236' },
    2: { light: '#ffc4bd', body: '#f4503f', shade: '#8a1216', ink: '#ffffff' },
    3: { light: '#b2d0ff', body: '#2f6df0', shade: '#102a85', ink: '#ffffff' },
    4: { light: '#a9b0bd', body: '#3d424e', shade: '#111319', ink: '#ffffff' },
  },
};

export const JOKER_SHADES: Shades = { light: '#ffffff', body: '#a4e6a8', shade: '#1c8f74', ink: '#073d31' };

export const COLOURS = {
  skyTop: '#14173a',
  skyBottom: '#07202e',
  lattice: '#8fb4ff12',
  tray: '#090d22',
  rim: '#46568f',
  extraRim: '#ffd45e',
  wellTop: '#131a3a',
  wellBottom: '#1d2750',
  label: '#39467f',
  dimple: '#34427a',
  star: '#fff6c9',
  cursor: '#7dffc8',
  aimed: '#1e5560',
  mark: '#ffd45e',
  warning: '#ffb02e',
  danger: '#ff5a5f',
  white: '#ffffff',
};
