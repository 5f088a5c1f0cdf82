// Keeps the light map in step with the scene. Only what has changed is redone: the moving lights, lamps that were
// switched, and of the lamps near a block that has moved, the quarters that face it.
import { clamp } from '../../lib/numbers.ts';
import { eye } from '../eye.ts';
import { HAS_HOLES, has, IS_PANE } from '../faces.ts';
import { MAP_SIDE, memory, SAMPLE_BYTES, SAMPLES_PER_BLOCK } from '../memory.ts';
import {
  DOOR_STAGES,
  EAST,
  EMPTY,
  type Lamp,
  type Lighting,
  MAX_LIT_SIDE,
  MAX_MOVING_LIGHTS,
  MAX_REACH,
  type MovingLight,
  type Scene,
  SOUTH,
  WEST,
} from '../scene.ts';
import { ALL_QUARTERS, beam, CLEAR, clearness, NORTHERN, shine, WESTERN } from './beams.ts';

/** A frame starts no more changes once it has swept this many samples. The rest wait, and the nearest rows go first. */
const SAMPLES_PER_FRAME = 60_000;
const MOST_CELLS = MAX_LIT_SIDE ** 2;

/** A shape tells how a cell stops light: not at all, or as a cube or a pane, with its way and stage above those bits. */
const OPEN = 0;
const CUBE = 1;
const PANE = 2;

/** What the map holds for each cell: its shape, its lamp, and the quarters of that lamp that are out for the moment. */
const shapes = new Uint16Array(MOST_CELLS);
const sources = new Uint8Array(MOST_CELLS);
const liftedQuarters = new Uint8Array(MOST_CELLS);
const liftedCells = new Uint16Array(MOST_CELLS);
const moving: MovingLight[] = Array.from({ length: MAX_MOVING_LIGHTS }, () => ({
  x: 0,
  y: 0,
  colour: 0,
  strength: 0,
  reach: 0,
  upwards: 0,
}));

const mapped = { lighting: undefined as Lighting | undefined, width: 0, height: 0, lifted: 0 };

/** Returns whether the map has caught up with the scene. */
export function updateMap(scene: Scene, lighting: Lighting): boolean {
  if (lighting !== mapped.lighting || scene.width !== mapped.width || scene.height !== mapped.height) {
    startMap(scene, lighting);
  }
  shineMoving(-1);
  beam.samplesDone = 0;
  const isSettled = followChanges(scene, lighting);
  for (; mapped.lifted > 0; mapped.lifted--) {
    const cell = liftedCells[mapped.lifted - 1] ?? 0;
    shineLamp(cell, liftedQuarters[cell] ?? 0, 1);
    liftedQuarters[cell] = 0;
  }
  noteMoving(lighting.moving);
  shineMoving(1);
  return isSettled;
}

function startMap(scene: Scene, lighting: Lighting): void {
  const { width, height } = scene;
  if (width > MAX_LIT_SIDE || height > MAX_LIT_SIDE) {
    throw new RangeError(`Cannot light ${width} x ${height} blocks: a side has ${MAX_LIT_SIDE} at most.`);
  }
  Object.assign(mapped, { lighting, width, height });
  beam.mapWidth = width * SAMPLES_PER_BLOCK;
  beam.mapHeight = height * SAMPLES_PER_BLOCK;
  memory.map.fill(0, 0, ((beam.mapHeight + 2) * MAP_SIDE * SAMPLE_BYTES) / Int32Array.BYTES_PER_ELEMENT);
  sources.fill(0);
  noteMoving([]);
  for (let cell = 0; cell < width * height; cell++) setShape(cell, shapeOf(scene, cell));
}

/** Takes the rows outwards from the eye, to the south and to the north by turns. */
function followChanges(scene: Scene, lighting: Lighting): boolean {
  for (let turn = 0; turn < 2 * scene.height; turn++) {
    const row = (eye.y | 0) + (turn & 1 ? ~(turn >> 1) : turn >> 1);
    if (row >= 0 && row < scene.height && !followRow(scene, lighting, row)) return false;
  }
  return true;
}

function followRow(scene: Scene, lighting: Lighting, row: number): boolean {
  const { width } = scene;
  for (let cell = row * width; cell < (row + 1) * width; cell++) {
    const shape = shapeOf(scene, cell);
    const source = lighting.sources[cell] ?? 0;
    if (shape === shapes[cell] && source === sources[cell]) continue;
    if (beam.samplesDone > SAMPLES_PER_FRAME) return false;
    if (shape !== shapes[cell]) {
      liftLampsNear(cell % width, row);
      setShape(cell, shape);
    }
    if (source !== sources[cell]) replaceLamp(cell, source);
  }
  return true;
}

function replaceLamp(cell: number, source: number): void {
  const quarters = ALL_QUARTERS & ~(liftedQuarters[cell] ?? 0);
  shineLamp(cell, quarters, -1);
  sources[cell] = source;
  shineLamp(cell, quarters, 1);
}

/** Light must be taken out past the same blocks as it went in. It goes back once all of the frame's have moved. */
function liftLampsNear(x: number, y: number): void {
  const { width, height } = mapped;
  for (let row = Math.max(y - MAX_REACH, 0); row <= Math.min(y + MAX_REACH, height - 1); row++) {
    for (let column = Math.max(x - MAX_REACH, 0); column <= Math.min(x + MAX_REACH, width - 1); column++) {
      const cell = row * width + column;
      const lamp = lampAt(cell);
      if (!lamp) continue;
      const gapX = Math.max(Math.abs(x - column) - 0.5, 0);
      const gapY = Math.max(Math.abs(y - row) - 0.5, 0);
      if (gapX * gapX + gapY * gapY >= lamp.reach * lamp.reach) continue;
      const lifted = liftedQuarters[cell] ?? 0;
      const quarters = quartersTowards(x - column, WESTERN) & quartersTowards(y - row, NORTHERN) & ~lifted;
      shineLamp(cell, quarters, -1);
      if (lifted === 0) liftedCells[mapped.lifted++] = cell;
      liftedQuarters[cell] = lifted | quarters;
    }
  }
  beam.samplesDone += (2 * MAX_REACH) ** 2;
}

function quartersTowards(offset: number, lowerQuarters: number): number {
  if (offset === 0) return ALL_QUARTERS;
  return offset < 0 ? lowerQuarters : ALL_QUARTERS - lowerQuarters;
}

function lampAt(cell: number): Lamp | undefined {
  const source = sources[cell] ?? 0;
  return source > 0 ? mapped.lighting?.lamps[source - 1] : undefined;
}

function shineLamp(cell: number, quarters: number, sign: number): void {
  const lamp = lampAt(cell);
  if (!lamp) return;
  beam.x = ((cell % mapped.width) + 0.5) * SAMPLES_PER_BLOCK;
  beam.y = (Math.floor(cell / mapped.width) + 0.5) * SAMPLES_PER_BLOCK;
  beam.inside = SAMPLES_PER_BLOCK / 2;
  shine(lamp, quarters, sign);
}

/** Copies them, since they must be taken out as they were. */
function noteMoving(lights: readonly MovingLight[]): void {
  for (let index = 0; index < moving.length; index++) {
    const copy = moving[index] as MovingLight;
    const light = index < lights.length ? lights[index] : undefined;
    copy.strength = 0;
    if (!light || !(light.x >= 0 && light.x < mapped.width && light.y >= 0 && light.y < mapped.height)) continue;
    copy.x = light.x;
    copy.y = light.y;
    copy.colour = light.colour;
    copy.strength = light.strength;
    copy.reach = light.reach;
    copy.upwards = light.upwards;
  }
}

function shineMoving(sign: number): void {
  for (let index = 0; index < moving.length; index++) {
    const light = moving[index] as MovingLight;
    if (!(light.strength > 0)) continue;
    beam.x = light.x * SAMPLES_PER_BLOCK;
    beam.y = light.y * SAMPLES_PER_BLOCK;
    beam.inside = 0;
    shine(light, ALL_QUARTERS, sign);
  }
}

function shapeOf(scene: Scene, cell: number): number {
  const kind = scene.cells[cell] ?? EMPTY;
  if (kind === EMPTY || has(kind, HAS_HOLES)) return OPEN;
  return (has(kind, IS_PANE) ? PANE : CUBE) | ((scene.ways[cell] ?? 0) << 2) | ((scene.stages[cell] ?? 0) << 4);
}

/** A pane takes up the two middle rows of samples, so that each of its sides has a light of its own. */
function setShape(cell: number, shape: number): void {
  shapes[cell] = shape;
  const way = (shape >> 2) & 3;
  const gap = shape === OPEN ? SAMPLES_PER_BLOCK : ((shape >> 4) * SAMPLES_PER_BLOCK) / DOOR_STAGES;
  const last = SAMPLES_PER_BLOCK - 1;
  const slidesInX = way === EAST || way === WEST;
  const row = Math.floor(cell / mapped.width);
  const corner = (row * MAP_SIDE + (cell % mapped.width)) * SAMPLES_PER_BLOCK + MAP_SIDE + 1;
  for (let along = 0; along <= last; along++) {
    const clear = CLEAR * clamp(gap - (way === EAST || way === SOUTH ? along : last - along), 0, 1);
    for (let aside = 0; aside <= last; aside++) {
      const isBesidePane = shape & PANE && (aside === 0 || aside === last);
      clearness[corner + (slidesInX ? aside * MAP_SIDE + along : along * MAP_SIDE + aside)] = isBesidePane
        ? CLEAR
        : clear;
    }
  }
}
