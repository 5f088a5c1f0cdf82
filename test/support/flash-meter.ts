// WCAG 2.3.1's general flash and red flash thresholds, applied to frames in simulated time.
import { range } from '../../src/lib/numbers.ts';
import { linear } from './colour-vision.ts';

export const FRAMES_PER_SECOND = 60;
/** Ten degrees of the visual field, in CSS pixels. Flashing may cover a quarter of it. */
const FIELD = { width: 341, height: 256 };
export const SAFE_SHARE = 0.25;
/** A flash is two opposing changes, so a seventh in one second is more than three flashes. */
const MOST_CHANGES = 6;
export const LUMINANCE_STEP = 0.1;
/** WCAG 2.0's red flash: a change of 20 in (R - G - B) x 320, where red is at least 0.8 of all three. */
export const RED = { step: 20 / 320, saturated: 0.8 };

const LINEAR = Float32Array.from(range(256), linear);

/** These two take linear light. */
export const luminanceOf = (red: number, green: number, blue: number) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
export const rednessOf = (red: number, green: number, blue: number) =>
  red >= RED.saturated * (red + green + blue) ? red - green - blue : 0;

/** Follows one level for each pixel, and notes the frames in which it turned round and moved by a whole step. */
class Swings {
  private readonly step: number;
  private readonly highest: Float32Array;
  private readonly lowest: Float32Array;
  private readonly heading: Int8Array;
  private readonly counts: Uint16Array;
  private readonly frames: Float32Array;

  constructor(pixels: number, step: number) {
    this.step = step;
    this.highest = new Float32Array(pixels).fill(-Infinity);
    this.lowest = new Float32Array(pixels).fill(Infinity);
    this.heading = new Int8Array(pixels);
    this.counts = new Uint16Array(pixels);
    this.frames = new Float32Array(pixels * MOST_CHANGES).fill(-Infinity);
  }

  /** Returns whether this is a change, and one too many for its second. */
  isTooMany(pixel: number, level: number, frame: number): boolean {
    const { highest, lowest, heading, step } = this;
    if (level > highest[pixel]) highest[pixel] = level;
    if (level < lowest[pixel]) lowest[pixel] = level;
    const rises = heading[pixel] <= 0 && level - lowest[pixel] >= step;
    const falls = heading[pixel] >= 0 && highest[pixel] - level >= step;
    if (!rises && !falls) return false;
    heading[pixel] = rises ? 1 : -1;
    highest[pixel] = level;
    lowest[pixel] = level;
    const oldest = pixel * MOST_CHANGES + (this.counts[pixel]++ % MOST_CHANGES);
    const since = frame - this.frames[oldest];
    this.frames[oldest] = frame;
    return since < FRAMES_PER_SECOND;
  }
}

/** Stricter than WCAG in that it excuses neither changes among bright tones nor fine patterns. */
export class FlashMeter {
  /** The largest share of a ten-degree field that has flashed too often at one time. */
  worstShare = 0;
  private readonly width: number;
  private readonly height: number;
  private readonly scale: number;
  private readonly patch: number;
  private readonly stride: number;
  private readonly luminance: Swings;
  private readonly red: Swings;
  /** Pixels count as flashing together if their changes fall within a third of a second, the time of one flash. */
  private readonly flashingUntil: Uint32Array;
  private frame = 0;

  /** `scale` is the frames' pixels to a CSS pixel. The light of `patch` by `patch` pixels is averaged, and taken as one. */
  constructor(width: number, height: number, scale: number, patch = 1) {
    this.width = Math.floor(width / patch);
    this.height = Math.floor(height / patch);
    this.scale = scale / patch;
    this.patch = patch;
    this.stride = width;
    const pixels = this.width * this.height;
    this.luminance = new Swings(pixels, LUMINANCE_STEP);
    this.red = new Swings(pixels, RED.step);
    this.flashingUntil = new Uint32Array(pixels);
  }

  /** Takes the next frame, laid out as `ImageData` is. */
  watch(bytes: ArrayLike<number>): void {
    const frame = ++this.frame;
    let hasGrown = false;
    for (let pixel = 0; pixel < this.flashingUntil.length; pixel++) {
      const red = this.lightOf(bytes, pixel, 0);
      const green = this.lightOf(bytes, pixel, 1);
      const blue = this.lightOf(bytes, pixel, 2);
      const inLuminance = this.luminance.isTooMany(pixel, luminanceOf(red, green, blue), frame);
      if (!this.red.isTooMany(pixel, rednessOf(red, green, blue), frame) && !inLuminance) continue;
      this.flashingUntil[pixel] = frame + FRAMES_PER_SECOND / 3;
      hasGrown = true;
    }
    if (hasGrown) this.worstShare = Math.max(this.worstShare, this.fullestField());
  }

  private lightOf(bytes: ArrayLike<number>, pixel: number, channel: number): number {
    const { width, patch, stride } = this;
    if (patch === 1) return LINEAR[bytes[4 * pixel + channel]];
    const corner = patch * (Math.floor(pixel / width) * stride + (pixel % width));
    let sum = 0;
    for (let y = 0; y < patch; y++) {
      for (let x = 0; x < patch; x++) sum += LINEAR[bytes[4 * (corner + y * stride + x) + channel]];
    }
    return sum / patch ** 2;
  }

  /** Tries the field in every place, by a table of sums. */
  private fullestField(): number {
    const { width, height, scale, flashingUntil, frame } = this;
    const across = Math.min(width, Math.round(FIELD.width * scale));
    const down = Math.min(height, Math.round(FIELD.height * scale));
    const row = width + 1;
    const sums = new Uint32Array(row * (height + 1));
    let most = 0;
    for (let y = 1; y <= height; y++) {
      for (let x = 1; x <= width; x++) {
        const here = y * row + x;
        const flashing = flashingUntil[(y - 1) * width + x - 1] > frame ? 1 : 0;
        sums[here] = flashing + sums[here - 1] + sums[here - row] - sums[here - row - 1];
        if (x < across || y < down) continue;
        const above = here - down * row;
        most = Math.max(most, sums[here] - sums[here - across] - sums[above] + sums[above - across]);
      }
    }
    return most / (FIELD.width * FIELD.height * scale ** 2);
  }
}
