export const COLOURS = {
  night: '#05070f',
  haze: '#16204a',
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
  spark: '#a8ffd2',
  ink: '#0a0e1c',
  white: '#ffffff',
};

/** For pairs of exit markers, in turn. All are light, to carry a dark number, and none is near white. */
export const PAIR_COLOURS = ['#ffb02e', '#4fc3ff', '#7be06a', '#ff8fc7', '#f4e542', '#b79bff', '#35dcc0', '#ff8a65'];

/** A six-digit colour made see-through. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}
