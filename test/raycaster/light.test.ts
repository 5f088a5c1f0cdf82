import { describe, expect, test } from 'vitest';
import { below, seededChance } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import { render } from '../../src/raycaster/render.ts';
import { DOOR_STAGES, GLOW_STEPS } from '../../src/raycaster/scene.ts';
import { referenceRender } from './reference.ts';
import {
  cameraAt,
  lit,
  plain,
  randomLitShot,
  randomMovingLights,
  rgb,
  SETTINGS,
  sceneOf,
  spriteAt,
  WHITE_LAMP,
} from './scenes.ts';

const channelsOf = (colour) => [0, 8, 16, 24].map((shift) => (colour >>> shift) & 0xff);
const distance = (one, other) =>
  Math.max(...[0, 8, 16, 24].map((shift) => Math.abs(((one >>> shift) & 0xff) - ((other >>> shift) & 0xff))));
const pixelsOf = (scene, camera, settings = SETTINGS) => render(scene, camera, settings).pixels.slice();

describe('against the reference', () => {
  /** Light is summed in whole numbers, and along a row of floor it is read only every few pixels. */
  const MOST_DISTANCE = 8;
  const MOST_UNMATCHED_NEARBY = 0.01;

  test.each(range(12))('random lit scene %i', (seed) => {
    const { scene, camera, settings: small } = randomLitShot(`lit ${seed}`);
    // Every other one is wide enough for the floor to be drawn in pairs.
    const settings = { ...small, ...(seed % 2 === 0 ? { width: 161, height: 48 } : { width: 240, height: 130 }) };
    const expected = referenceRender(scene, camera, settings);
    const pixels = pixelsOf(scene, camera, settings);
    const offsets = [0, -settings.width, settings.width].flatMap((down) => [down, down - 1, down + 1]);
    const lost = pixels.filter((colour, index) =>
      offsets.every((offset) => distance(colour, expected[index + offset]) > MOST_DISTANCE),
    );
    expect(pixels.every((colour) => colour >>> 24 === 0xff)).toBe(true);
    expect(lost.length / pixels.length).toBeLessThanOrEqual(MOST_UNMATCHED_NEARBY);
  });
});

/** Everything is the one grey, so a pixel shows only its light. */
function greyScene(rows) {
  const scene = sceneOf(rows);
  const grey = plain(rgb(200, 200, 200));
  scene.tiles = scene.tiles.map(() => grey);
  scene.blocks = scene.blocks.map((block, kind) =>
    kind === 0 || kind === 4 ? { shape: block.shape, frames: [grey] } : block,
  );
  return scene;
}

const CLEAR = { ...SETTINGS, depthCueing: false };
const brightest = (pixels) => pixels.reduce((most, colour) => Math.max(most, colour & 0xff), 0);
const total = (pixels) => pixels.reduce((sum, colour) => sum + (colour & 0xff), 0);

describe('shadows', () => {
  const rooms = (between) => lit(greyScene(['#######', '#..#..#', `#..${between}..#`, '#..#..#', '#######']), [[4, 2]]);
  const beside = cameraAt(1.2, 2.5, 0);

  test('a wall lets no light through, and a window does', () => {
    expect(brightest(pixelsOf(rooms('#'), beside, CLEAR))).toBe(0);
    expect(brightest(pixelsOf(rooms('W'), cameraAt(2.9, 2.5, Math.PI), CLEAR))).toBeGreaterThan(30);
  });

  test.each(['D', '#'])('the further %s slides open, the more light falls through', (door) => {
    const scene = rooms(door);
    const totals = [0, 12, 16, 24, DOOR_STAGES].map((stage) => {
      scene.stages[2 * scene.width + 3] = stage;
      return total(pixelsOf(scene, cameraAt(2.9, 2.5, Math.PI), CLEAR));
    });
    expect(totals[0]).toBe(0);
    for (const step of range(4)) expect(totals[step + 1]).toBeGreaterThan(totals[step]);
  });

  test('a moving light is stopped by a wall too', () => {
    const scene = lit(rooms('#'), [], { moving: [{ ...WHITE_LAMP, x: 4.05, y: 2.4 }] });
    expect(brightest(pixelsOf(scene, beside, CLEAR))).toBe(0);
    scene.lighting.moving[0].x = 2.95;
    expect(brightest(pixelsOf(scene, beside, CLEAR))).toBeGreaterThan(100);
  });
});

test('a pool is smooth: on the floor no pixel differs much from its neighbour', () => {
  const scene = lit(greyScene(range(9).map(() => '.'.repeat(9))), [[3, 4]]);
  const [width, height] = [640, 360];
  const pixels = pixelsOf(scene, cameraAt(1.2, 4.1, 0.3), { ...CLEAR, width, height });
  const floor = range(width * 100)
    .map((index) => (height - 101) * width + index)
    .filter((index) => index % width > 0);
  const steps = floor.map((index) =>
    Math.max(distance(pixels[index], pixels[index - 1]), distance(pixels[index], pixels[index + width])),
  );
  expect(new Set(floor.map((index) => pixels[index])).size).toBeGreaterThan(30);
  expect(steps.reduce((most, step) => Math.max(most, step))).toBeLessThanOrEqual(4);
});

test('in the dark a glowing texel keeps its colour, however far away', () => {
  const scene = lit(greyScene(['.'.repeat(30)]), []);
  scene.sprites = [spriteAt(20, 0.5, plain(rgb(250, 40, 0) - GLOW_STEPS * 2 ** 24))];
  const pixels = pixelsOf(scene, cameraAt(0.5, 0.5));
  const middle = pixels[(SETTINGS.height / 2) * SETTINGS.width + SETTINGS.width / 2];
  expect(channelsOf(middle)).toEqual([246, 39, 0, 255]);
});

describe('the light that is kept from frame to frame', () => {
  const afresh = (scene, camera, settings) => settle({ ...scene, lighting: { ...scene.lighting } }, camera, settings);

  function settle(scene, camera, settings) {
    while (!render(scene, camera, settings).isSettled);
    return pixelsOf(scene, camera, settings);
  }

  test.each(range(10))('is just what a fresh start gives, after random changes %i', (seed) => {
    const { scene, camera, settings } = randomLitShot(`changes ${seed}`);
    const chance = seededChance(`changes ${seed}`);
    const anyCell = () => below(chance, scene.cells.length);
    for (const _ of range(40)) {
      render(scene, camera, settings);
      scene.stages[anyCell()] = below(chance, DOOR_STAGES + 1);
      scene.cells[anyCell()] = below(chance, scene.blocks.length + 1);
      scene.lighting.sources[anyCell()] = below(chance, 3);
      scene.lighting.moving = randomMovingLights(chance, scene);
    }
    expect(pixelsOf(scene, camera, settings)).toEqual(afresh(scene, camera, settings));
  });

  test('catches up over several frames when too much changes, with what is near first', () => {
    const scene = lit(greyScene(range(48).map(() => '.'.repeat(24))), [], {
      lamps: [{ ...WHITE_LAMP, strength: 0.1, reach: 4 }],
    });
    const camera = cameraAt(3.5, 40.5);
    render(scene, camera, SETTINGS);
    scene.lighting.sources.fill(1);
    const first = render(scene, camera, SETTINGS);
    expect(first.isSettled).toBe(false);
    expect(brightest(first.pixels)).toBeGreaterThan(100);
    for (const row of range(48)) scene.cells[row * 24 + 6 + (row % 3)] = 1;
    expect(settle(scene, camera, SETTINGS)).toEqual(afresh(scene, camera, SETTINGS));
  });
});

test('a scene that is too large to light is refused', () => {
  const scene = lit(sceneOf(['.'.repeat(129)]), []);
  expect(() => render(scene, cameraAt(0.5, 0.5), SETTINGS)).toThrow('Cannot light 129 x 1 blocks');
});
