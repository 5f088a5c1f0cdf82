// A plain, slow renderer that says what the tuned one must draw. It shares constants with it and no code:
// every ray is tested against every face of every block, and every pixel is worked out alone, in floating point.
import { COARSEST, FULL_LIGHT, NEAREST_WALL } from '../../src/raycaster/eye.ts';
import { BEFORE_PANE, SPRITE_SHARE } from '../../src/raycaster/light/surfaces.ts';
import { LEAST_COVER } from '../../src/raycaster/materials.ts';
import { SIDE_LIGHT, SLANT_CAUTION } from '../../src/raycaster/rays.ts';
import {
  DOOR_STAGES,
  EAST,
  GLOW_STEPS,
  NORTH,
  PICTURE_SIZE,
  SKY_HORIZON,
  SOUTH,
  WEST,
} from '../../src/raycaster/scene.ts';
import { LEAST_ON_OVERLAYS, NEAREST_SPRITE } from '../../src/raycaster/sprites.ts';
import { referenceLight } from './reference-light.ts';

const WAYS = { [EAST]: [1, 0], [SOUTH]: [0, 1], [WEST]: [-1, 0], [NORTH]: [0, -1] };

export function referenceRender(scene, camera, settings) {
  const { width, height } = settings;
  const focal = camera.focalLength * width;
  const forward = [Math.cos(camera.angle), Math.sin(camera.angle)];
  const lightAt = scene.lighting && referenceLight(scene, settings.brightness);
  const view = { scene, camera, settings, focal, forward, lightAt, from: [camera.x, camera.y] };
  const faces = facesOf(scene);
  const pixels = new Uint32Array(width * height);
  for (let column = 0; column < width; column++) {
    const right = (column + 0.5 - width / 2) / focal;
    const ray = [forward[0] - forward[1] * right, forward[1] + forward[0] * right];
    const slices = [
      ...faces.flatMap((face) => faceSlice(view, face, ray)),
      ...scene.sprites.toReversed().flatMap((sprite) => spriteSlice(view, sprite, right)),
      edgeSlice(view, ray),
    ].sort((a, b) => a.depth - b.depth);
    for (let row = 0; row < height; row++) {
      pixels[row * width + column] = overlayColour(view, column, row) ?? sceneColour(view, slices, ray, row);
    }
  }
  return pixels;
}

/** Each face is square to `axis`, stands at `at` on it, and is seen by rays that travel in direction `seenFrom`. */
function facesOf(scene) {
  return [...scene.cells].flatMap((kind, cell) => {
    if (kind === 0 || scene.stages[cell] >= DOOR_STAGES) return [];
    const block = scene.blocks[kind - 1];
    const picture = block.frames[scene.beat % block.frames.length];
    const isSolid = picture.every((texel) => texel >>> 24 !== 0);
    const corner = [cell % scene.width, Math.floor(cell / scene.width)];
    const way = WAYS[scene.ways[cell]];
    const moved = corner.map((value, axis) => value + (way[axis] * scene.stages[cell]) / DOOR_STAGES);
    const inset = way.map((part) => (block.shape === 'pane' && part === 0 ? 0.5 : 0));
    const low = corner.map((value, axis) => Math.max(value, moved[axis]) + inset[axis]);
    const high = corner.map((value, axis) => Math.min(value, moved[axis]) + 1 - inset[axis]);
    const takesJamb = isSolid && block.shape === 'cube' && scene.stages[cell] === 0;
    const axes = [0, 1].filter((axis) => high[1 - axis] > low[1 - axis]);
    return axes.flatMap((axis) =>
      [1, -1].map((seenFrom) => ({
        axis,
        seenFrom,
        at: seenFrom > 0 ? low[axis] : high[axis],
        span: [low[1 - axis], high[1 - axis]],
        origin: moved[1 - axis],
        picture: (takesJamb && jambAt(scene, corner.with(axis, corner[axis] - seenFrom))) || picture,
        isSolid,
        isPane: block.shape === 'pane',
      })),
    );
  });
}

function jambAt(scene, [x, y]) {
  const isOnGrid = x >= 0 && x < scene.width && y >= 0 && y < scene.height;
  return isOnGrid && scene.blocks[scene.cells[y * scene.width + x] - 1]?.jamb;
}

/** A slice is what one thing shows in one column: its depth, and its colour at a height above the floor. */
function faceSlice(view, { axis, seenFrom, at, span, origin, picture, isSolid, isPane }, ray) {
  const trueDepth = (at - view.from[axis]) / ray[axis];
  const along = view.from[1 - axis] + trueDepth * ray[1 - axis];
  if (ray[axis] * seenFrom <= 0 || trueDepth < 0 || along < span[0] || along > span[1]) return [];
  const depth = Math.max(trueDepth, NEAREST_WALL);
  const readsForwards = axis === 0 ? seenFrom > 0 : seenFrom < 0;
  const across = readsForwards ? along - origin : 1 - (along - origin);
  const texelsPerPixel = (PICTURE_SIZE * depth) / view.focal;
  const levels = [level(view, (texelsPerPixel * SLANT_CAUTION) / Math.abs(ray[axis])), level(view, texelsPerPixel)];
  const light = clearness(view, depth) * (axis === 0 ? 1 : SIDE_LIGHT);
  const place = [along, along].with(axis, at - (isPane ? seenFrom * BEFORE_PANE : 0));
  const texels = PICTURE_SIZE >> levels[1];
  const colourAt = (height) => {
    if (height <= 0 || height > 1) return undefined;
    if (picture === view.scene.sky[0]) return skyColour(view, ray, (view.camera.eyeHeight - height) / depth);
    const share = (Math.floor((1 - height) * texels) + 0.5) / texels;
    return shaded(view, sample(picture, across, 1 - height, levels), light, { place, share });
  };
  return [{ depth, isSolid, colourAt }];
}

function spriteSlice(view, sprite, right) {
  const [east, south] = [sprite.x - view.from[0], sprite.y - view.from[1]];
  const depth = east * view.forward[0] + south * view.forward[1];
  const across = 0.5 + (right * depth - (south * view.forward[0] - east * view.forward[1])) / sprite.size;
  if (depth < NEAREST_SPRITE || across < 0 || across >= 1) return [];
  const detail = level(view, (PICTURE_SIZE * depth) / view.focal / sprite.size);
  const light = sprite.glows ? 1 : clearness(view, depth);
  const spot = sprite.glows ? {} : { place: [sprite.x, sprite.y], share: SPRITE_SHARE };
  const colourAt = (height) => {
    const down = 1 - (height - sprite.elevation) / sprite.size;
    if (down < 0 || down >= 1 || height <= 0 || height > 1) return undefined;
    return shaded(view, sample(sprite.picture, across, down, [detail, detail]), light, spot);
  };
  return [{ depth, isSolid: false, colourAt }];
}

function edgeSlice(view, ray) {
  const sides = [view.scene.width, view.scene.height];
  const depths = ray.map((part, axis) => Math.abs(((part > 0 ? sides[axis] : 0) - view.from[axis]) / part));
  const colourAt = (height) => (height > 0 && height <= 1 ? shaded(view, [0, 0, 0, 0], 0, {}) : undefined);
  return { depth: Math.max(Math.min(...depths), NEAREST_WALL), isSolid: true, colourAt };
}

function sceneColour(view, slices, ray, row) {
  const drop = (row + 0.5 - view.settings.height / 2) / view.focal;
  for (const slice of slices) {
    const colour = slice.colourAt(view.camera.eyeHeight - drop * slice.depth);
    if (colour !== undefined) return colour;
    if (slice.isSolid) break;
  }
  return tileColour(view, ray, drop);
}

function tileColour(view, ray, drop) {
  const { scene, camera, focal } = view;
  const depth = (drop > 0 ? camera.eyeHeight : camera.eyeHeight - 1) / drop;
  const [x, y] = ray.map((part, axis) => view.from[axis] + part * depth);
  const grid = drop > 0 ? scene.floors : scene.ceilings;
  const picture = scene.tiles[grid[Math.floor(y) * scene.width + Math.floor(x)] ?? 0];
  if (picture === scene.sky[0]) return skyColour(view, ray, drop);
  const texelsPerPixel = ((PICTURE_SIZE * depth) / focal) * Math.max(1, 1 / Math.abs(drop));
  const detail = view.settings.floor ? level(view, texelsPerPixel) : COARSEST;
  const spot = { place: [x, y], share: drop > 0 ? 1 : 0 };
  return shaded(view, sample(picture, x % 1, y % 1, [detail, detail]), clearness(view, depth), spot);
}

function skyColour({ scene }, ray, drop) {
  const texelsPerRadian = (scene.sky.length * PICTURE_SIZE) / (2 * Math.PI);
  const across = Math.floor(((Math.atan2(ray[1], ray[0]) + 2 * Math.PI) % (2 * Math.PI)) * texelsPerRadian);
  const down = Math.min(Math.max(Math.floor(SKY_HORIZON + drop * texelsPerRadian), 0), PICTURE_SIZE - 1);
  return scene.sky[Math.floor(across / PICTURE_SIZE)][down * PICTURE_SIZE + (across % PICTURE_SIZE)];
}

function overlayColour(view, column, row) {
  const { width, height } = view.settings;
  for (const overlay of view.scene.overlays.toReversed()) {
    const across = 0.5 + ((column + 0.5 - width / 2) / height - overlay.right) / overlay.size;
    const down = 1 + ((row + 0.5) / height - 1 - overlay.down) / overlay.size;
    if (across < 0 || across >= 1 || down < 0 || down >= 1) continue;
    const detail = level(view, PICTURE_SIZE / (overlay.size * height));
    const spot = { place: view.from, share: SPRITE_SHARE, least: LEAST_ON_OVERLAYS };
    const colour = shaded(view, sample(overlay.picture, across, down, [detail, detail]), 1, spot);
    if (colour !== undefined) return colour;
  }
  return undefined;
}

function level(view, texelsPerPixel) {
  if (view.settings.look === 'amiga') return 0;
  return Math.min(Math.max(Math.floor(Math.log2(texelsPerPixel)), 0), COARSEST);
}

function clearness(view, depth) {
  return view.settings.depthCueing ? 1 / (1 + (depth / view.scene.visibility) ** 2) : 1;
}

/** The mean red, green, blue and glow of the patch that holds a point, or nothing if the patch is mostly hole. */
function sample(picture, across, down, levels) {
  const [width, height] = levels.map((halvings) => 2 ** halvings);
  const patchStart = (share, size) =>
    Math.floor(Math.min(Math.max(share * PICTURE_SIZE, 0), PICTURE_SIZE - 1) / size) * size;
  const corner = patchStart(down, height) * PICTURE_SIZE + patchStart(across, width);
  const solid = [];
  for (let index = 0; index < width * height; index++) {
    const texel = picture[corner + Math.floor(index / width) * PICTURE_SIZE + (index % width)];
    if (texel >>> 24 !== 0) solid.push(texel);
  }
  if (solid.length < width * height * LEAST_COVER) return undefined;
  const mean = (shift) => solid.reduce((sum, texel) => sum + ((texel >> shift) & 0xff), 0) / solid.length;
  return [...[0, 8, 16].map((shift) => Math.round(mean(shift))), Math.ceil(255 - mean(24)) / GLOW_STEPS];
}

/** The `spot` says where the texel is, for a lit scene. With no place it gives its own light. */
function shaded({ scene, settings, lightAt }, texel, light, spot) {
  if (!texel) return undefined;
  const steps = Math.round(light * FULL_LIGHT);
  const share = (steps > FULL_LIGHT / 2 ? 2 * Math.ceil(steps / 2) : steps) / FULL_LIGHT;
  const step = settings.look === 'amiga' ? 17 : 1;
  const lifted = (value) => (Math.floor(value) / 255) ** (1 / settings.brightness);
  const tone = (value) => Math.round((255 * lifted(value)) / step) * step;
  const factors = lightAt && (spot.place ? lightAt(spot.place, spot.share) : [1, 1, 1]);
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const haze = ((scene.haze >> (16 - 8 * channel)) & 0xff) * (1 - share);
    if (!factors) return tone(texel[channel] * share + haze);
    const factor = Math.max(factors[channel] * share ** (1 / settings.brightness), spot.least ?? 0, texel[3]);
    return Math.min(Math.floor(tone(texel[channel]) * factor) + tone(haze), 255);
  });
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}
