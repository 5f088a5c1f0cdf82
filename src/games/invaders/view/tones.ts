/** A material's lit side, its own colour, and its shadow. */
export type Tones = readonly [light: string, middle: string, dark: string];

export const PINK: Tones = ['#ffe0f4', '#f24fa8', '#93207c'];
export const BLUE: Tones = ['#dcfcff', '#4bc9ee', '#1559a8'];
export const GREEN: Tones = ['#f6ffc8', '#a5e03c', '#35791f'];
export const STEEL: Tones = ['#ffffff', '#b9c2d4', '#4d566f'];
export const ARMOUR: Tones = ['#ffffff', '#eef1f8', '#5b6480'];
export const GOLD: Tones = ['#fff6c4', '#ffc23c', '#a85a10'];
export const RED: Tones = ['#ffd2c0', '#ff5240', '#7d1030'];
export const PAPER: Tones = ['#ffffff', '#f4f0e6', '#a9a6bd'];
export const VIOLET: Tones = ['#eadcff', '#a274ff', '#4a25b0'];
export const ORANGE: Tones = ['#ffe6bd', '#ff9636', '#a83f12'];
export const TEAL: Tones = ['#d2fff0', '#35c4ac', '#0f5c66'];
export const BEIGE: Tones = ['#fffaea', '#e2d5b8', '#8f7f6c'];
export const SLATE: Tones = ['#aab4d0', '#5d6788', '#252a45'];
