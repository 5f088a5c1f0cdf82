import { below, between, happens, pick, seededChance } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import {
  DOOR_STAGES,
  EAST,
  emptyScene,
  GLOW_STEPS,
  NORTH,
  PICTURE_SIZE,
  SOUTH,
  WEST,
} from '../../src/raycaster/scene.ts';

export function paint(colourAt) {
  return new Uint32Array(PICTURE_SIZE ** 2).map((_, index) =>
    colourAt(index % PICTURE_SIZE, Math.floor(index / PICTURE_SIZE)),
  );
}

export const rgb = (red, green, blue) => (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
export const plain = (colour) => paint(() => colour);

/** Every texel differs from its neighbours, so a renderer that reads the wrong one is found out. */
export function noise(seed, isHole = (_x, _y) => false) {
  const chance = seededChance(seed);
  return paint((x, y) => (isHole(x, y) ? 0 : 0xff000000 + below(chance, 2 ** 24)));
}

const lattice = (x, y) => x % 16 > 2 && y % 21 > 1;
const fan = range(8).map((frame) => noise(`fan ${frame}`, (x, y) => (x + y + 4 * frame) % 32 > 9));
const jamb = noise('jamb');

export const BALL = noise('ball', (x, y) => Math.hypot(x - 32, y - 32) > 30 || Math.hypot(x - 24, y - 24) < 8);

const KINDS = {
  '#': { frames: [noise('wall')], shape: 'cube' },
  A: { frames: range(8).map((frame) => noise(`screen ${frame}`)), shape: 'cube' },
  C: { frames: [noise('cage', lattice)], shape: 'cube' },
  F: { frames: fan, shape: 'cube' },
  D: { frames: [noise('door')], shape: 'pane', jamb },
  W: { frames: [noise('window', lattice)], shape: 'pane' },
  G: { frames: fan, shape: 'pane', jamb },
};

const TILES = ['floor', 'other floor', 'ceiling'].map((seed) => noise(seed));

/** A scene from rows of the letters in KINDS. Panes lie north to south, so a camera that looks east faces them. */
export function sceneOf(rows) {
  const scene = emptyScene(rows[0].length, rows.length, Object.values(KINDS), TILES);
  scene.cells.set([...rows.join('')].map((letter) => Object.keys(KINDS).indexOf(letter) + 1));
  scene.ways.fill(SOUTH);
  scene.ceilings.fill(2);
  return scene;
}

export const cameraAt = (x, y, angle = 0) => ({ x, y, angle, eyeHeight: 0.5, focalLength: 0.7 });
export const spriteAt = (x, y, picture = BALL) => ({ picture, x, y, size: 1, elevation: 0, glows: false });

export const SETTINGS = { width: 96, height: 54, look: 'sharp', floor: true, depthCueing: true, brightness: 1 };

/** Anything goes: no border, every kind of block at any stage, and a camera that may stand inside one. */
export function randomShot(seed) {
  const chance = seededChance(seed);
  const [width, height] = [3 + below(chance, 10), 3 + below(chance, 10)];
  const letter = () => (happens(chance, 0.3) ? pick(chance, Object.keys(KINDS)) : '.');
  const scene = sceneOf(range(height).map(() => range(width).map(letter).join('')));
  for (const cell of range(width * height)) {
    scene.ways[cell] = pick(chance, [EAST, SOUTH, WEST, NORTH]);
    scene.stages[cell] = happens(chance, 0.4) ? below(chance, DOOR_STAGES + 1) : 0;
    scene.floors[cell] = below(chance, TILES.length);
    scene.ceilings[cell] = below(chance, TILES.length);
  }
  scene.sprites = range(below(chance, 12)).map(() => ({
    ...spriteAt(between(chance, 0, width), between(chance, 0, height)),
    size: between(chance, 0.1, 1.4),
    elevation: between(chance, -0.2, 0.5),
    glows: happens(chance, 0.3),
  }));
  scene.overlays = range(below(chance, 3)).map(() => ({
    picture: BALL,
    right: between(chance, -1, 1),
    down: between(chance, -0.2, 0.3),
    size: between(chance, 0.1, 0.6),
  }));
  scene.beat = below(chance, 100);
  scene.haze = below(chance, 2 ** 24);
  scene.visibility = between(chance, 3, 15);
  const camera = {
    ...cameraAt(between(chance, 0, width), between(chance, 0, height), between(chance, -7, 7)),
    eyeHeight: between(chance, 0.1, 0.9),
    focalLength: between(chance, 0.4, 1.2),
  };
  const settings = {
    width: 30 + below(chance, 70),
    height: 30 + below(chance, 70),
    look: pick(chance, ['sharp', 'amiga']),
    floor: happens(chance, 0.85),
    depthCueing: happens(chance, 0.8),
    brightness: between(chance, 0.8, 2),
  };
  return { scene, camera, settings };
}

export const WHITE_LAMP = { colour: 0xffffff, strength: 1, reach: 6, upwards: 1 };

/** Lights a scene, with a lamp of the first kind at each of the places. */
export function lit(scene, places, more = {}) {
  const sources = new Uint8Array(scene.cells.length);
  for (const [x, y] of places) sources[y * scene.width + x] = 1;
  scene.lighting = { ambient: 0, lamps: [WHITE_LAMP], sources, moving: [], ...more };
  return scene;
}

export function randomLamp(chance) {
  const colour = below(chance, 2 ** 24);
  return { colour, strength: between(chance, 0, 2), reach: between(chance, 1, 6), upwards: between(chance, 0.1, 1) };
}

export function randomMovingLights(chance, { width, height }) {
  const light = () => ({ ...randomLamp(chance), x: between(chance, 0, width), y: between(chance, 0, height) });
  return range(below(chance, 5)).map(light);
}

/** Lamps anywhere, also inside blocks, and a sprite and a tile that glow in patches. */
export function randomLitShot(seed) {
  const shot = randomShot(seed);
  const { scene } = shot;
  const chance = seededChance(`light ${seed}`);
  const glowing = (picture) =>
    picture.map((texel, index) => (texel === 0 ? 0 : texel - ((index >> 8) % (GLOW_STEPS + 1)) * 2 ** 24));
  scene.tiles = scene.tiles.with(1, glowing(scene.tiles[1]));
  if (scene.sprites.length > 0) scene.sprites[0].picture = glowing(BALL);
  scene.haze &= 0x3f3f3f;
  scene.lighting = {
    ambient: below(chance, 2 ** 24) & 0x7f7f7f,
    lamps: range(4).map(() => randomLamp(chance)),
    sources: scene.cells.map(() => (happens(chance, 0.1) ? 1 + below(chance, 4) : 0)),
    moving: randomMovingLights(chance, scene),
  };
  return { ...shot, settings: { ...shot.settings, look: 'sharp' } };
}
