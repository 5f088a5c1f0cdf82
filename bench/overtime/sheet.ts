// A grid of pictures, saved as one PNG.
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const BLACK = 0xff000000;
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a channel, with alpha, and not interlaced. */
const RGBA = [8, 6, 0, 0, 0];
const NO_FILTER = Buffer.of(0);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), named, word(crc32(named))]);
}

export class Sheet {
  private readonly rows: Uint32Array[];

  constructor(width: number, height: number) {
    this.rows = Array.from({ length: height }, () => new Uint32Array(width).fill(BLACK));
  }

  /** Scales a picture into a box. Its holes let through what is there. */
  draw(pixels: Uint32Array, pixelsAcross: number, box: { x: number; y: number; width: number; height: number }): void {
    const step = pixelsAcross / box.width;
    for (let y = 0; y < box.height; y++) {
      for (let x = 0; x < box.width; x++) {
        const pixel = pixels[Math.floor(y * step) * pixelsAcross + Math.floor(x * step)];
        if (pixel >>> 24) this.rows[box.y + y][box.x + x] = pixel;
      }
    }
  }

  save(path: string): void {
    const { rows } = this;
    const header = Buffer.concat([word(rows[0].length), word(rows.length), Buffer.from(RGBA)]);
    const data = deflateSync(Buffer.concat(rows.flatMap((row) => [NO_FILTER, Buffer.from(row.buffer)])));
    writeFileSync(
      path,
      Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.of())]),
    );
  }
}
