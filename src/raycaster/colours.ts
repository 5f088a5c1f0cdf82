// A colour is a signed whole number, 0xAABBGGRR.
import { GLOW_STEPS } from './scene.ts';

export const OPAQUE = 0xff << 24;

export function isHole(colour: number): boolean {
  return colour >>> 24 === 0;
}

/** From 0 to GLOW_STEPS. */
export function glowOf(colour: number): number {
  return Math.min(0xff - (colour >>> 24), GLOW_STEPS);
}

export function withAlpha(colour: number, alpha: number): number {
  return (colour & ~OPAQUE) | (alpha << 24);
}

export function opaque(red: number, green: number, blue: number): number {
  return OPAQUE | (blue << 16) | (green << 8) | red;
}
