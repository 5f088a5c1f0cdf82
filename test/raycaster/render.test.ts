import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/lib/numbers.ts';
import { atlas } from '../../src/raycaster/atlas.ts';
import { hitDepth, hitLook } from '../../src/raycaster/hits.ts';
import { memory } from '../../src/raycaster/memory.ts';
import { render } from '../../src/raycaster/render.ts';
import { emptyScene, MAX_SIDE, SOUTH } from '../../src/raycaster/scene.ts';
import { cameraAt, noise, paint, plain, randomShot, rgb, SETTINGS, sceneOf, spriteAt } from './scenes.ts';

const [RED, GREEN, BLUE, WHITE] = [rgb(255, 0, 0), rgb(0, 255, 0), rgb(0, 0, 255), rgb(255, 255, 255)];
const UNLIT = { ...SETTINGS, depthCueing: false };
const ROOM = ['######', '#....#', '#....#', '#....#', '######'];

const draw = (scene, camera, settings = SETTINGS) => render(scene, camera, settings).pixels.slice();
const middle = (pixels, { width, height } = SETTINGS) => pixels[(height >> 1) * width + (width >> 1)];
const column = (pixels, x, { width, height } = SETTINGS) => range(height).map((y) => pixels[y * width + x]);

/** Walls, floor and ceiling in one colour each. */
function plainScene(rows, wall = plain(RED)) {
  const scene = sceneOf(rows);
  scene.blocks = [{ frames: [wall], shape: 'cube' }, ...scene.blocks.slice(1)];
  scene.tiles = [plain(GREEN), plain(WHITE), plain(BLUE)];
  return scene;
}

test('a wall faced squarely has straight edges, and floor and ceiling meet it exactly', () => {
  const pixels = draw(plainScene(range(9).map(() => '...#')), cameraAt(0.9, 4.5), UNLIT);
  // 0.7 x 96 pixels of focal length, over 2.1 blocks, is 32 rows.
  const expected = [...Array(11).fill(BLUE), ...Array(32).fill(RED), ...Array(11).fill(GREEN)];
  for (const x of range(SETTINGS.width)) expect(column(pixels, x)).toEqual(expected);
});

test('focal length magnifies, and the eye height moves near things', () => {
  const scene = plainScene(range(9).map(() => '...#'));
  const wallIn = (camera) => column(draw(scene, { ...cameraAt(0.9, 4.5), ...camera }, UNLIT), 0);
  expect(wallIn({ focalLength: 0.35 }).filter((colour) => colour === RED)).toHaveLength(16);
  expect(wallIn({ eyeHeight: 0.625 }).indexOf(RED)).toBe(15);
});

test('no ray slips between two blocks that touch at a corner', () => {
  const scene = plainScene(['.#...', '#....', '.....', '.....', '.....']);
  scene.haze = 0xffffff;
  const settings = { ...UNLIT, width: 95 };
  const colour = middle(draw(scene, cameraAt(0.5, 0.5, Math.PI / 4), settings), settings);
  expect(colour).not.toBe(WHITE);
  expect(colour & 0xff).toBe(255);
});

test('a picture reads from left to right on every side of a block', () => {
  const scene = plainScene(
    ['.....', '.....', '..#..', '.....', '.....'],
    paint((x) => (x < 32 ? RED : BLUE)),
  );
  for (const angle of range(4).map((turn) => (turn * Math.PI) / 2)) {
    const pixels = draw(scene, cameraAt(2.5 - 2 * Math.cos(angle), 2.5 - 2 * Math.sin(angle), angle), UNLIT);
    expect([column(pixels, 40)[27] & 0xff, column(pixels, 56)[27] & 0xff].map(Boolean)).toEqual([true, false]);
  }
});

test('things fade to the haze with distance, unless they glow or cueing is off', () => {
  const scene = plainScene(['..........']);
  const colourOf = (sprite, settings = SETTINGS) => {
    scene.sprites = [{ ...spriteAt(8.5, 0.5, plain(WHITE)), ...sprite }];
    return middle(draw(scene, cameraAt(0.5, 0.5), settings));
  };
  expect(colourOf({})).toBe(rgb(127, 127, 127));
  expect(colourOf({ glows: true })).toBe(WHITE);
  expect(colourOf({}, UNLIT)).toBe(WHITE);
  expect(colourOf({}, { ...SETTINGS, brightness: 2 })).toBe(rgb(180, 180, 180));
  scene.haze = 0xff0000;
  expect(colourOf({})).toBe(rgb(255, 127, 127));
});

test('of two sprites at one spot, the later is in front', () => {
  const scene = sceneOf(ROOM);
  for (const colours of [
    [RED, BLUE],
    [BLUE, RED],
  ]) {
    scene.sprites = colours.map((colour) => spriteAt(3.5, 2.5, plain(colour)));
    expect(middle(draw(scene, cameraAt(1.5, 2.5), UNLIT))).toBe(colours[1]);
  }
});

test('without the floor, floor and ceiling are plain', () => {
  const pixels = draw(sceneOf(ROOM), cameraAt(1.5, 2.5), { ...UNLIT, floor: false });
  expect(new Set(pixels.subarray(0, 4 * SETTINGS.width)).size).toBe(1);
  expect(new Set(pixels.subarray(-4 * SETTINGS.width)).size).toBe(1);
});

test('the Amiga look has four bits a channel', () => {
  const { scene, camera, settings } = randomShot('twelve bits');
  const { bytes } = render(scene, camera, { ...settings, look: 'amiga' });
  expect(bytes.every((value) => value % 17 === 0)).toBe(true);
});

test('distant textures do not shimmer in the Sharp look', () => {
  const fine = paint((x, y) => ((x + y) % 2 === 0 ? WHITE : rgb(0, 0, 0)));
  const scene = plainScene(['############', ...range(5).map(() => '...........#'), '############'], fine);
  scene.tiles = [fine, fine, fine];
  const flicker = (look) => {
    const [before, after] = [0, 0.003].map((step) =>
      draw(scene, cameraAt(0.5 + step, 3.4 + step), { ...SETTINGS, look }),
    );
    return before.filter((colour, index) => Math.abs((colour & 0xff) - (after[index] & 0xff)) > 40).length;
  };
  expect(flicker('amiga')).toBeGreaterThan(500);
  expect(flicker('sharp')).toBe(0);
});

test('a block changed in place shows in the next frame', () => {
  const scene = sceneOf(ROOM);
  draw(scene, cameraAt(1.5, 2.5));
  scene.cells[2 * 6 + 3] = 2;
  expect(draw(scene, cameraAt(1.5, 2.5))).toEqual(draw(sceneOf(ROOM.with(2, '#..A.#')), cameraAt(1.5, 2.5)));
});

test('a frame does not depend on the frames before it, even as the atlas fills and empties', () => {
  const { scene, camera, settings } = randomShot('history');
  const first = draw(scene, camera, settings);
  const { generation } = atlas;
  const filler = noise('filler');
  const other = { ...sceneOf(ROOM), haze: scene.haze };
  while (atlas.generation < generation + 2) {
    other.blocks = [{ frames: [filler.slice()], shape: 'cube' }];
    const wide = { ...settings, width: 400, height: 2 };
    for (other.visibility = 0.5; other.visibility < 8; other.visibility *= 1.2) {
      const once = draw(other, cameraAt(3.2, 2.2, 0.6), wide);
      expect(draw(other, cameraAt(3.2, 2.2, 0.6), wide).every((colour, index) => colour === once[index])).toBe(true);
    }
  }
  expect(draw(scene, camera, settings)).toEqual(first);
});

test('the image is the same object until its size changes, and a size past the limits is refused', () => {
  const show = (size) => render(sceneOf(ROOM), cameraAt(1.5, 2.5), { ...SETTINGS, ...size });
  expect(show({})).toBe(show({}));
  expect(show({ width: 3, height: MAX_SIDE }).bytes).toHaveLength(3 * MAX_SIDE * 4);
  for (const size of [{ width: 0 }, { height: 1.5 }, { width: MAX_SIDE + 1 }, { width: 2000, height: 2000 }]) {
    expect(() => show(size)).toThrow(/Cannot draw/);
  }
});

test('every pixel is drawn, wherever the camera is and whatever the size', () => {
  const place = fc.oneof(fc.integer({ min: -1, max: 13 }), fc.double({ min: -1, max: 13 }), fc.double());
  const angle = fc.oneof(
    fc.integer({ min: 0, max: 8 }).map((eighths) => (eighths * Math.PI) / 4),
    fc.double(),
  );
  const side = fc.integer({ min: 1, max: 70 });
  const camera = fc.record({ x: place, y: place, angle, eyeHeight: fc.double({ min: -1, max: 2 }) });
  fc.assert(
    fc.property(fc.nat(), camera, side, side, (seed, pose, width, height) => {
      const shot = randomShot(`anything ${seed}`);
      const frame = () => render(shot.scene, { ...shot.camera, ...pose }, { ...shot.settings, width, height }).pixels;
      frame().fill(0);
      return !frame().includes(0);
    }),
    { numRuns: 400 },
  );
});

test('sees through the largest level, with a window in every cell and 1,000 sprites', () => {
  const frame = paint((_, y) => (y === 0 ? RED : 0));
  const scene = emptyScene(128, 128, [{ frames: [frame], shape: 'cube' }], [plain(GREEN)]);
  scene.cells.fill(1);
  scene.ways.fill(SOUTH);
  scene.sprites = range(1000).map((index) => spriteAt(127.5, 127.5, plain(index === 999 ? WHITE : BLUE)));
  const camera = { ...cameraAt(0.4, 0.4, Math.PI / 4), focalLength: 20 };
  expect(middle(draw(scene, camera, UNLIT))).toBe(WHITE);
});

test('the large buffers leave room for pictures within 64 MB', () => {
  const bytes = [memory.pixels, memory.texels, hitDepth, hitLook].reduce((sum, buffer) => sum + buffer.byteLength, 0);
  expect(bytes).toBeLessThan(44e6);
});
