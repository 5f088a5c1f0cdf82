import { afterEach, expect, test, vi } from 'vitest';
import { range } from '../../src/lib/numbers.ts';
import { memory } from '../../src/raycaster/memory.ts';
import { render } from '../../src/raycaster/render.ts';
import { kernels } from '../../src/raycaster/simd/kernels.ts';
import { checksumOfKernels, FRAMES_BETWEEN_TESTS, RIGHT_CHECKSUM } from '../../src/raycaster/simd/self-test.ts';
import { randomLitShot, SETTINGS } from './scenes.ts';

const { scene, camera } = randomLitShot('no WebAssembly');
// This look draws nothing in pairs, so it is the same to the pixel with kernels and without.
const AMIGA = { ...SETTINGS, look: 'amiga' };
const UNLIT = render({ ...scene, lighting: undefined }, camera, AMIGA).pixels.slice();

async function loadAfresh() {
  vi.resetModules();
  const { render } = await import('../../src/raycaster/render.ts');
  const { kernels } = await import('../../src/raycaster/simd/kernels.ts');
  return { kernels, draw: () => render(scene, camera, AMIGA).pixels.slice() };
}

function trap() {
  throw new WebAssembly.RuntimeError('out of bounds');
}

afterEach(() => vi.unstubAllGlobals());

test('the kernels pass their self-test, whatever was drawn before', () => {
  render(scene, camera, SETTINGS);
  expect(checksumOfKernels()).toBe(RIGHT_CHECKSUM);
});

test.each(Object.keys(kernels))('the self-test notices one wrong bit from %s', (name) => {
  const kernel = kernels[name];
  kernels[name] = () => {
    kernel();
    memory.pixels[9] ^= 1;
  };
  const checksum = checksumOfKernels();
  kernels[name] = kernel;
  expect(checksum).not.toBe(RIGHT_CHECKSUM);
});

test('the self-test leaves no trace in a frame', () => {
  const corner = { ...camera, x: 0.9, y: 0.9, angle: 4 };
  const first = render(scene, corner, SETTINGS).pixels.slice();
  checksumOfKernels();
  expect(render(scene, corner, SETTINGS).pixels).toEqual(first);
});

test('without WebAssembly a lit scene is drawn unlit', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  expect((await loadAfresh()).draw()).toEqual(UNLIT);
});

test('so it is without SIMD', async () => {
  vi.stubGlobal('WebAssembly', { Memory: WebAssembly.Memory, Module: trap });
  expect((await loadAfresh()).draw()).toEqual(UNLIT);
});

test('so it is if a kernel traps', async () => {
  const { kernels, draw } = await loadAfresh();
  kernels.drawBand = trap;
  expect(draw()).toEqual(UNLIT);
});

test('so it is soon after a kernel starts to go wrong', async () => {
  const { kernels, draw } = await loadAfresh();
  expect(draw()).not.toEqual(UNLIT);
  kernels.drawLitPairs = () => {};
  expect(range(FRAMES_BETWEEN_TESTS).map(draw).at(-1)).toEqual(UNLIT);
});
