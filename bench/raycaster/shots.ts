// The scenes and poses that are timed, furnished with the game's own pictures.

import type { SpriteName, TextureName } from '../../src/games/wolfclone/art/catalogue.ts';
import { sprite, texture } from '../../src/games/wolfclone/art/pictures.ts';
import { between, seededChance } from '../../src/lib/chance.ts';
import { at, range } from '../../src/lib/numbers.ts';
import { type Billboard, type Block, type Camera, emptyScene, type Scene, SOUTH } from '../../src/raycaster/scene.ts';

export interface Shots {
  scene: Scene;
  cameras: Camera[];
}

const POSES = 16;
/** About 67 degrees from side to side. */
const FOCAL_LENGTH = 0.75;

const still = (name: TextureName) => at(texture(name), 0);
const cube = (name: TextureName): Block => ({ frames: texture(name), shape: 'cube' });
const pane = (name: TextureName): Block => ({ frames: texture(name), shape: 'pane' });

const BLOCKS: Record<string, Block> = {
  '#': cube('store-wall'),
  w: cube('store-worn'),
  s: cube('store-shelves'),
  c: cube('store-crates'),
  v: cube('vent-wall'),
  d: cube('vent-ducts'),
  D: { ...pane('door'), jamb: still('jamb') },
  W: pane('window'),
  B: pane('bars'),
  M: pane('mesh'),
};
const TILES = (['store-floor', 'store-floor-2', 'store-ceiling', 'vent-ceiling'] as const).map(still);

const ROOMS = [
  '####w#####s#s####vvvvvvv',
  '#......#........#v.....v',
  'w......#..c..c...d.....d',
  '#...............#v..v..v',
  '#......s..c..c.........v',
  '###.####........#v.....d',
  '#.....#w###..#w##vvv.vvv',
  's.....#.........#v.....v',
  's...............#d..d..v',
  '#.....#...cc...........v',
  'w.....#.........#v.....d',
  '###s#####w###s###vvdvvvv',
];

/** Three see-through walls reach right across the hall, and the door is at its far end. */
const HALL = [
  '##w###s####vvv',
  '#..W.B.M..#v.v',
  '#..W.B.M..wv.v',
  's..W.B.M..sv.v',
  '#..W.B.M..#v.v',
  '#..W.B.M..D..d',
  'w..W.B.M..#v.v',
  '#..W.B.M..cv.v',
  '#..W.B.M..#v.v',
  '#..W.B.M..#v.v',
  '###s###w###vvv',
];

const LAMPS = [0xffd9a0, 0xff70e0].map((colour) => ({ colour, strength: 1, reach: 4.5, upwards: 0.5 }));

const CROWD: SpriteName[] = ['chaser-walk', 'patroller-walk', 'barrel', 'crates', 'turret-walk', 'lamp', 'ammo'];

/** The floor's and the ceiling's picture change every few cells, as that costs time. */
function sceneOf(rows: string[]): Scene {
  const width = at(rows, 0).length;
  const scene = emptyScene(width, rows.length, Object.values(BLOCKS), TILES);
  for (const [cell, letter] of [...rows.join('')].entries()) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    scene.cells[cell] = Object.keys(BLOCKS).indexOf(letter) + 1;
    scene.floors[cell] = ((x >> 2) + (y >> 2)) % 2;
    scene.ceilings[cell] = x > width * 0.7 ? 3 : 2;
  }
  scene.ways.fill(SOUTH);
  return scene;
}

function cameraAt(x: number, y: number, angle: number, pose: number): Camera {
  return { x, y, angle, eyeHeight: 0.5 + 0.02 * Math.sin(pose), focalLength: FOCAL_LENGTH };
}

function spriteAt(x: number, y: number, index: number): Billboard {
  const frames = sprite(at(CROWD, index % CROWD.length), false);
  return { picture: at(frames, index % frames.length), x, y, size: 1, elevation: 0, glows: false };
}

/** Anywhere in six rooms, looking every way, but never with the nose to a wall: that would leave no floor to draw. */
export function plainShots(): Shots {
  const scene = sceneOf(ROOMS);
  const chance = seededChance('plain');
  const cameras: Camera[] = [];
  while (cameras.length < POSES) {
    const [x, y] = [between(chance, 0, scene.width), between(chance, 0, scene.height)];
    const angle = (cameras.length / POSES) * 2 * Math.PI + 0.1;
    const isFree = (ahead: number) =>
      scene.cells[Math.floor(y + ahead * Math.sin(angle)) * scene.width + Math.floor(x + ahead * Math.cos(angle))] ===
      0;
    if ([0, 0.5, 1, 1.5, 2].every(isFree)) cameras.push(cameraAt(x, y, angle, cameras.length));
  }
  return { scene, cameras };
}

/** Every pose looks through the three layers at 20 sprites and the door, and the first layer all but fills the view. */
export function busyShots(): Shots {
  const scene = sceneOf(HALL);
  const chance = seededChance('busy');
  scene.sprites = range(20).map((index) => {
    const x = 4 + index * 0.28;
    const aside = (x - 2.4) * between(chance, 0.2, 0.55);
    return spriteAt(x, 5.5 + (index % 2 === 0 ? aside : -aside), index);
  });
  const cameras = range(POSES).map((pose) =>
    cameraAt(between(chance, 1.9, 2.4), between(chance, 5.35, 5.65), between(chance, -0.08, 0.08), pose),
  );
  return { scene, cameras };
}

/**
 * The busy scene in light: a lamp in every third cell each way, so that every surface is in some pool and nine
 * reach the moving door, and four lights that move about in view.
 */
export function litShots(): Shots {
  const { scene, cameras } = busyShots();
  const sources = scene.cells.map((_, cell) => {
    const [x, y] = [cell % scene.width, Math.floor(cell / scene.width)];
    return x % 3 === 0 && x > 0 && y % 3 === 2 ? 1 + ((x + y) % LAMPS.length) : 0;
  });
  const moving = range(4).map(() => ({ x: 0, y: 0, colour: 0x60c0ff, strength: 1, reach: 3, upwards: 1 }));
  scene.lighting = { ambient: 0x404858, lamps: LAMPS, sources, moving };
  return { scene, cameras };
}

/** Each moving light goes round a circle of its own. */
export function moveLights({ lighting, beat }: Scene): void {
  for (let index = 0; lighting && index < lighting.moving.length; index++) {
    lighting.moving[index].x = 3.5 + 1.6 * index + Math.cos(beat / 9 + index);
    lighting.moving[index].y = 5.5 + 2 * Math.sin(beat / 9 + index);
  }
}

/** The largest level that the editor allows, as one open hall with pillars and windows, and 1,000 things. */
export function hugeShots(): Shots {
  const side = 128;
  const chance = seededChance('huge');
  const letterAt = (x: number, y: number): string => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 16 === 0 && y % 16 === 0)) return '#';
    return x % 16 === 8 ? 'W' : '.';
  };
  const rowAt = (y: number) => range(side).reduce((row, x) => row + letterAt(x, y), '');
  const scene = sceneOf(range(side).map(rowAt));
  const anywhere = () => between(chance, 1, side - 1);
  scene.sprites = range(1000).map((index) => spriteAt(anywhere(), anywhere(), index));
  const cameras = range(POSES).map((pose) => cameraAt(2.5 + pose * 4, 2.5 + pose * 4, 0.4 + pose * 0.05, pose));
  return { scene, cameras };
}
