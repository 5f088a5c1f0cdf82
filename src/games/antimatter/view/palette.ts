export const COLOURS = {
  night: '#05070f',
  steelLight: '#46537a',
  steel: '#252e4b',
  steelDark: '#141a30',
  floor: '#060914',
  tileLight: '#16213f',
  tileDark: '#0e162e',
  laser: '#ff3d71',
  glow: '#4de1ff',
  note: '#7686b5',
  hint: '#ffd54a',
  astray: '#ff8fa8',
  spark: '#a8ffd2',
  atom: '#ffab2e',
  found: '#009773',
  missed: '#ee2233',
  wrong: '#f1f3fa',
  absorbed: '#050508',
  ink: '#0a0e1c',
  white: '#ffffff',
};

/** The light in the hall, for each chapter of the journey. Any other game has the first. */
export const HAZES = ['#16204a', '#0c3a44', '#33205c', '#173d22', '#4a2a12', '#4c132e'];

/** For pairs of exit markers, in turn. All are light enough for a dark number, and stay apart for colour-blind eyes. */
export const PAIR_COLOURS = ['#f5a800', '#5fb5e8', '#7ae699', '#f0609e', '#ccef30', '#9b7bfe'];

/** A six-digit colour made see-through. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}
