import { setColours, sheetOf } from './atlas.ts';
import { eye, placeEye } from './eye.ts';
import { chooseFaces, EDGE, materialOfFace } from './faces.ts';
import { drawFloors } from './floors.ts';
import { findGaps } from './gaps.ts';
import { depthLimit, drawLayers } from './layers.ts';
import { updateMap } from './light/map.ts';
import { startLighting } from './light/surfaces.ts';
import { memory } from './memory.ts';
import { castRays } from './rays.ts';
import { type Camera, type Image, type ImageSettings, MAX_PIXELS, MAX_SIDE, type Scene } from './scene.ts';
import { simd } from './simd/kernels.ts';
import { testKernelsIfDue } from './simd/self-test.ts';
import { drawSkyWalls } from './sky.ts';
import { drawOverlays, drawSprites } from './sprites.ts';
import { drawWalls } from './walls.ts';

let image = imageOf(1, 1);

/** Draws one frame. All that it keeps for the next is buffers, shaded pictures and light, so any scene may follow any other. */
export function render(scene: Scene, camera: Camera, settings: ImageSettings): Image {
  if (settings.width !== image.width || settings.height !== image.height) {
    image = imageOf(settings.width, settings.height);
  }
  testKernelsIfDue();
  placeEye(scene, camera, settings);
  const isInScene = canSee(scene);
  eye.isLit = isInScene && simd.isUsable && scene.lighting !== undefined;
  image.isSettled = true;
  setColours(scene, settings);
  if (isInScene) drawScene(scene, settings);
  else fillWithHaze();
  drawOverlays(scene.overlays);
  return image;
}

function drawScene(scene: Scene, settings: ImageSettings): void {
  chooseFaces(scene);
  if (eye.isLit && scene.lighting) {
    image.isSettled = updateMap(scene, scene.lighting);
    startLighting(scene.lighting, settings);
  }
  const hasLayers = castRays(scene);
  findGaps(hasLayers);
  drawWalls();
  if (scene.sky.length > 0) drawSkyWalls(scene.sky);
  drawFloors(scene, settings.floor, hasLayers);
  drawSprites(scene.sprites);
  if (!hasLayers) return;
  depthLimit.depth = 0;
  drawLayers(0, eye.columns);
}

function canSee(scene: Scene): boolean {
  const isOnGrid = eye.x >= 0 && eye.x < scene.width && eye.y >= 0 && eye.y < scene.height;
  return isOnGrid && eye.focal > 0 && eye.focal + eye.forwardX + eye.aboveFloor < Infinity;
}

function fillWithHaze(): void {
  memory.pixels.fill(memory.texels[sheetOf(materialOfFace(EDGE), 0, 0)] ?? 0, 0, eye.columns * eye.rows);
}

function imageOf(width: number, height: number): Image {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!isSide(width) || !isSide(height) || width * height > MAX_PIXELS) {
    throw new RangeError(
      `Cannot draw ${width} x ${height}: sides are whole numbers from 1 to ${MAX_SIDE}, for ${MAX_PIXELS} pixels at most.`,
    );
  }
  return {
    width,
    height,
    pixels: new Uint32Array(memory.pixels.buffer, 0, width * height),
    bytes: new Uint8ClampedArray(memory.pixels.buffer, 0, width * height * Uint32Array.BYTES_PER_ELEMENT),
    isSettled: true,
  };
}
