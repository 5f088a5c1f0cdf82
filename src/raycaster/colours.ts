// A colour is a signed whole number, 0xAABBGGRR.

const OPAQUE = 0xff << 24;

export function isHole(colour: number): boolean {
  return colour >>> 24 === 0;
}

export function opaque(red: number, green: number, blue: number): number {
  return OPAQUE | (blue << 16) | (green << 8) | red;
}
