// The reference renderer's light. Each sample is worked out alone, from every light, in floating point, and nothing is
// kept from one frame to the next.
import { clamp, mix } from '../../src/lib/numbers.ts';
import { SAMPLES_PER_BLOCK } from '../../src/raycaster/memory.ts';
import { DOOR_STAGES, EAST, SOUTH, WEST } from '../../src/raycaster/scene.ts';
import { BRIGHTEST_SUM, ONE_IN_MAP } from '../../src/raycaster/simd/arguments.ts';

const CHANNELS = [16, 8, 0];

function remembered(work) {
  const known = new Map();
  return (x, y) => {
    const key = y * 4096 + x;
    if (!known.has(key)) known.set(key, work(x, y));
    return known.get(key);
  };
}

/** Returns the factors for red, green and blue at a place, a share of the way from the ceiling down to the floor. */
export function referenceLight(scene, brightness) {
  const { ambient, lamps, sources, moving } = scene.lighting;
  const fixed = [...sources].flatMap((source, cell) => {
    const place = { x: (cell % scene.width) + 0.5, y: Math.floor(cell / scene.width) + 0.5 };
    return source === 0 ? [] : [{ ...lamps[source - 1], ...place, isFixed: true }];
  });
  const clearness = remembered((x, y) => clearnessOf(scene, x, y));
  const beams = [...fixed, ...moving].map((light) => beamOf(light, clearness));
  const isOnMap = (x, y) =>
    x >= 0 && y >= 0 && x < scene.width * SAMPLES_PER_BLOCK && y < scene.height * SAMPLES_PER_BLOCK;
  const sampleAt = remembered((x, y) => (isOnMap(x, y) ? beams.map((beam) => beam(x, y)) : []));

  const factor = ([blockX, blockY], plane, channel) => {
    const [x, y] = [blockX, blockY].map((value) => value * SAMPLES_PER_BLOCK - 0.5);
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const sum = (column, row) => sampleAt(column, row).reduce((all, light) => all + light[plane][channel], 0);
    const along = (row) => mix(sum(left, row), sum(left + 1, row), x - left);
    const everywhere = (((ambient >> CHANNELS[channel]) & 0xff) / 255) ** (1 / brightness);
    const light = Math.min(mix(along(top), along(top + 1), y - top) + everywhere, BRIGHTEST_SUM / ONE_IN_MAP);
    return light - light ** 2 / 8;
  };
  return (place, share) =>
    CHANNELS.map((_, channel) => mix(factor(place, 'ceiling', channel), factor(place, 'floor', channel), share));
}

/** The share of a sample that its block leaves open. */
function clearnessOf(scene, x, y) {
  const cell = Math.floor(y / SAMPLES_PER_BLOCK) * scene.width + Math.floor(x / SAMPLES_PER_BLOCK);
  const block = scene.blocks[scene.cells[cell] - 1];
  if (!block || block.frames[scene.beat % block.frames.length].some((texel) => texel >>> 24 === 0)) return 1;
  const way = scene.ways[cell];
  const [along, aside] = (way === EAST || way === WEST ? [x, y] : [y, x]).map((value) => value % SAMPLES_PER_BLOCK);
  if (block.shape === 'pane' && Math.abs(aside + 0.5 - SAMPLES_PER_BLOCK / 2) > 1) return 1;
  const fromGap = way === EAST || way === SOUTH ? along : SAMPLES_PER_BLOCK - 1 - along;
  return clamp((scene.stages[cell] / DOOR_STAGES) * SAMPLES_PER_BLOCK - fromGap, 0, 1);
}

/** Returns what one light adds to a sample. */
function beamOf(light, clearness) {
  const [fromX, fromY] = [light.x * SAMPLES_PER_BLOCK, light.y * SAMPLES_PER_BLOCK];
  const leaving = (x, y) => {
    const isInOwnBlock = Math.max(Math.abs(x + 0.5 - fromX), Math.abs(y + 0.5 - fromY)) < SAMPLES_PER_BLOCK / 2;
    return reaching(x, y) * (light.isFixed && isInOwnBlock ? 1 : clearness(x, y));
  };
  const reaching = remembered((x, y) => {
    const [east, south] = [x + 0.5 - fromX, y + 0.5 - fromY];
    const [across, down] = [Math.abs(east), Math.abs(south)];
    const backX = across > 1 ? x - Math.sign(east) : x;
    const backY = down > 1 ? y - Math.sign(south) : y;
    if (backX === x && backY === y) return 1;
    const straight = across > down ? leaving(backX, y) : leaving(x, backY);
    return mix(straight, leaving(backX, backY), Math.min(across, down) / Math.max(across, down));
  });
  return (x, y) => {
    const distance = Math.hypot(x + 0.5 - fromX, y + 0.5 - fromY) / SAMPLES_PER_BLOCK;
    const pool = (share) => {
      const near = Math.max(1 - (distance / light.reach) ** 2 / share, 0);
      const strength = near > 0 ? (reaching(x, y) * light.strength * share * (near ** 2 + near ** 12)) / 2 : 0;
      return CHANNELS.map((shift) => (strength * ((light.colour >> shift) & 0xff)) / 255);
    };
    return { floor: pool(1), ceiling: pool(light.upwards) };
  };
}
