import { describe, expect, test } from 'vitest';
import { range } from '../../src/lib/numbers.ts';
import { render } from '../../src/raycaster/render.ts';
import { DOOR_STAGES, EAST, NORTH, SOUTH, WEST } from '../../src/raycaster/scene.ts';
import { referenceRender } from './reference.ts';
import { cameraAt, noise, randomShot, SETTINGS, sceneOf, spriteAt } from './scenes.ts';

/**
 * The tolerance. Every texel of these scenes has a colour of its own, and colours must be equal to the bit.
 * Fixed point, twins and paired floor pixels may move a texel's edge, but by less than a pixel.
 */
const MOST_UNMATCHED_NEARBY = 0.015;
const MOST_UNMATCHED_IN_PLACE = { amiga: 0.03, sharp: 0.15 };

const SMALL = { ...SETTINGS, width: 48, height: 32 };
const QUARTER = Math.PI / 2;

function expectMatch({ scene, camera, settings = SETTINGS }) {
  const expected = referenceRender(scene, camera, settings);
  // Whatever the renderer fails to draw keeps this colour, which no picture has.
  render(scene, camera, settings).pixels.fill(0);
  const { pixels, width } = render(scene, camera, settings);
  const offsets = [-width, 0, width].flatMap((down) => [down - 1, down, down + 1]);
  const unmatched = range(pixels.length).filter((index) => pixels[index] !== expected[index]);
  const lost = unmatched.filter((index) => offsets.every((offset) => pixels[index] !== expected[index + offset]));
  expect(pixels.includes(0)).toBe(false);
  expect(lost.length / pixels.length).toBeLessThanOrEqual(MOST_UNMATCHED_NEARBY);
  expect(unmatched.length / pixels.length).toBeLessThanOrEqual(MOST_UNMATCHED_IN_PLACE[settings.look]);
}

test.each(range(30))('random scene %i', (seed) => expectMatch(randomShot(`scene ${seed}`)));

describe.each([
  ['a door', 'D'],
  ['a secret door', '#'],
  ['an animated door with holes', 'G'],
  ['a sliding, animated cube with holes', 'F'],
])('%s', (_, letter) => {
  test('at each stage, sliding each way', () => {
    const scene = sceneOf(['..#..', '..#.A', `..${letter}..`, '..#..', '..#..']);
    for (const stage of range(DOOR_STAGES + 1)) {
      scene.stages[12] = stage;
      scene.ways[12] = [SOUTH, NORTH, SOUTH, EAST, NORTH, WEST][stage % 6];
      scene.beat = stage;
      const camera = stage % 4 < 2 ? cameraAt(0.9, 2.21, 0.2) : cameraAt(4.1, 2.83, 3.4);
      expectMatch({ scene, camera, settings: SMALL });
    }
  });
});

describe.each(['sharp', 'amiga'])('in the %s look', (look) => {
  const settings = { ...SETTINGS, look };
  const gallery = () => sceneOf(range(5).map(() => '..WWCWWGWWFW.#'));

  test('ten stacked windows', () => {
    expectMatch({ scene: gallery(), camera: cameraAt(1.3, 2.43, 0.07), settings });
  });

  test('sprites between windows', () => {
    const scene = gallery();
    scene.sprites = [7, 2, 9, 3, 5, 2.4].map((x, index) => spriteAt(x + 0.21, 1.5 + 0.37 * index));
    for (const angle of [0.03, 0.6]) expectMatch({ scene, camera: cameraAt(1.1, 2.13, angle), settings });
  });

  test('a near window with a sill, at a size where columns are twins', () => {
    const scene = sceneOf(range(5).map(() => '.W.G.#'));
    const window = noise('sill', (x, y) => x > 7 && x < 56 && y > 9 && y < 40);
    scene.blocks = scene.blocks.with(scene.cells[1] - 1, { frames: [window], shape: 'pane' });
    scene.sprites = [spriteAt(2.3, 2.2), spriteAt(4.1, 3.3), { ...spriteAt(1.1, 2.9), size: 0.3, elevation: 0.2 }];
    expectMatch({ scene, camera: cameraAt(0.4, 2.61, 0.11), settings: { ...settings, width: 300, height: 200 } });
  });

  test('rays along an axis', () => {
    const scene = sceneOf(['###A###', '#.....#', '#..C..#', '#W...D#', '#.....#', '#######']);
    // An odd width has a middle column, whose ray is the line of sight.
    for (const turn of range(4)) {
      expectMatch({ scene, camera: cameraAt(3.51, 3.49, turn * QUARTER), settings: { ...settings, width: 95 } });
    }
  });

  test('rays through exact corners', () => {
    const scene = sceneOf(['#######', '#.#.#.#', '##...##', '#.....#', '##...##', '#.#.#.#', '#######']);
    for (const turn of range(4)) {
      expectMatch({ scene, camera: cameraAt(3.5, 3.5, (turn + 0.5) * QUARTER), settings: { ...settings, width: 95 } });
    }
  });

  test('the eye against a wall', () => {
    const scene = sceneOf(['####', '#..#', '#.W#', '####']);
    for (const distance of [0.05, 0.001, 1e-9]) {
      for (const angle of [0.01, 0.9, 1.5]) {
        expectMatch({ scene, camera: { ...cameraAt(3 - distance, 1.41, angle), eyeHeight: 0.51 }, settings });
      }
    }
  });
});

test('the sky, in place of a ceiling and of walls', () => {
  const scene = sceneOf(['#######', '#.....#', '#.W.A.#', '#.....#', '#######']);
  scene.sky = [scene.blocks[0].frames[0], ...range(3).map((part) => noise(`sky ${part}`))];
  scene.tiles = scene.tiles.with(1, scene.sky[0]);
  scene.ceilings.fill(1, 0, 18);
  scene.sprites = [spriteAt(3.2, 1.7)];
  for (const angle of [0.1, -2, 9]) expectMatch({ scene, camera: cameraAt(3.4, 3.3, angle) });
});
