import { describe, expect, it } from 'vitest';
import { light } from '../../../../src/games/wolfclone/art/paint/light.ts';
import { mount } from '../../../../src/games/wolfclone/art/paint/rig.ts';
import { box } from '../../../../src/games/wolfclone/art/paint/shapes.ts';
import { Sheet } from '../../../../src/games/wolfclone/art/paint/sheet.ts';
import { GLOW_STEPS } from '../../../../src/raycaster/scene.ts';

const GREY = { colour: 0x808080, mottle: 0, level: 0 };

function painted(tiles, paint) {
  const sheet = new Sheet(64, tiles);
  paint(sheet);
  return light(sheet);
}

const covered = (picture) => picture.filter((pixel) => pixel !== 0).length;
const greenAt = (picture, x, y) => (picture[y * 64 + x] >> 8) & 255;

describe('a sheet', () => {
  it.each([10, 63, 64])('brings a shape %i wide round from one edge of a texture to the other', (width) => {
    expect(covered(painted(true, (sheet) => sheet.paint(box(60, 0, width, 2), GREY)))).toBe(width * 2);
  });

  it("cuts a shape off at a sprite's edge", () => {
    expect(covered(painted(false, (sheet) => sheet.paint(box(60, 0, 10, 2), GREY)))).toBe(8);
  });

  it('leaves a hole open under a coat with no level', () => {
    expect(covered(painted(true, (sheet) => sheet.paint(box(0, 0, 9, 9), { colour: 0xffffff })))).toBe(0);
  });
});

describe('the light', () => {
  it('catches the top of a block and casts a shadow below it', () => {
    const picture = painted(true, (sheet) => {
      sheet.paint(box(0, 0, 64, 64), GREY);
      sheet.paint(box(20, 20, 20, 20), { ...GREY, level: 4 });
    });
    expect(greenAt(picture, 30, 20)).toBeGreaterThan(greenAt(picture, 30, 30));
    expect(greenAt(picture, 30, 41)).toBeLessThan(greenAt(picture, 30, 50) * 0.7);
  });

  it('gives what glows its own colour, in the order of ImageData', () => {
    const picture = painted(false, (sheet) => sheet.paint(box(0, 0, 4, 4), { ...GREY, colour: 0x102030, glow: 1 }));
    expect([...new Uint8Array(picture.buffer, 0, 4)]).toEqual([0x10, 0x20, 0x30, 0xff - GLOW_STEPS]);
  });
});

describe('a solid', () => {
  it.each([
    ['box', 200, (rig) => rig.box([0, 0, 0], [20, 10, 6], GREY)],
    ['turned box', 60, (rig) => rig.turn(Math.PI / 2).box([0, 0, 0], [20, 10, 6], GREY)],
    ['ball', Math.PI * 100, (rig) => rig.ball([0, 0, 0], 10, GREY)],
    ['cone from the side', 300, (rig) => rig.drum(-15, 15, 10, GREY, 0)],
    ['cone from its point', Math.PI * 100, (rig) => rig.barrel(-15, 15, 10, GREY, 0)],
    ['cone from its base', Math.PI * 100, (rig) => rig.barrel(-15, 15, 0, GREY, 10)],
  ])('covers its area: %s', (_, area, build) => {
    const pixels = covered(painted(false, (sheet) => build(mount(sheet, 32, 32))));
    expect(Math.abs(pixels / area - 1)).toBeLessThan(0.05);
  });

  it('is hidden by a nearer one that was built first', () => {
    const picture = painted(false, (sheet) => {
      mount(sheet, 32, 32).ball([0, 0, 20], 5, { colour: 0x00ff00, glow: 1, wear: 0 });
      mount(sheet, 32, 32).ball([0, 0, 0], 10, GREY);
    });
    expect(picture[32 * 64 + 32]).toBe(0xf000ff00);
  });
});
