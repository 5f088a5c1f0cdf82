type Triple = number[];

/**
 * For linear RGB, at full severity. From Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation
 * of Color Vision Deficiency", 2009.
 */
export const VISIONS = {
  normal: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
export type Vision = keyof typeof VISIONS;

// Björn Ottosson's Oklab.
const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

/** As the games write them: `#rrggbb`, `255 128 0` or 0xrrggbb. */
export type Colour = string | number;

/** The light that one channel of sRGB gives, from 0 to 1. */
export function linear(byte: number): number {
  const share = byte / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

function bytesOf(colour: Colour): Triple {
  if (typeof colour === 'number') return [colour >> 16, (colour >> 8) & 255, colour & 255];
  if (/^#[0-9a-f]{6}$/.test(colour)) return bytesOf(Number.parseInt(colour.slice(1), 16));
  if (/^\d+ \d+ \d+$/.test(colour)) return colour.split(' ').map(Number);
  throw new Error(`${colour} is not an opaque colour.`);
}

function times(matrix: Triple[], [x, y, z]: Triple): Triple {
  return matrix.map(([a, b, c]) => a * x + b * y + c * z);
}

function seenAs(colour: Colour, vision: Vision): Triple {
  const light = times(VISIONS[vision], bytesOf(colour).map(linear)).map((share) => Math.min(1, Math.max(0, share)));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

/** The distance in Oklab, where black to white is 1. */
export function difference(one: Colour, other: Colour, vision: Vision): number {
  const [from, to] = [seenAs(one, vision), seenAs(other, vision)];
  return Math.hypot(...from.map((value, axis) => value - to[axis]));
}
