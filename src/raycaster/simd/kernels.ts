// The inner loops that work on four colours at a time, in WebAssembly SIMD. They are assembled as this module loads.
import { wasmMemory } from '../memory.ts';
import { bandKernel } from './band-kernel.ts';
import { copyKernel } from './copy-kernel.ts';
import { litRowKernel, rowKernel } from './row-kernel.ts';
import { assemble } from './wasm.ts';

const FUNCTIONS = {
  lightTexels: copyKernel,
  drawBand: bandKernel(1),
  drawPairedBand: bandKernel(2),
  drawPairs: rowKernel(2),
  drawLitPairs: litRowKernel(2),
  drawLitSingles: litRowKernel(1),
};

/** Gives nothing where WebAssembly or its SIMD is switched off, as in Lockdown Mode. */
function compile(): Record<keyof typeof FUNCTIONS, () => void> | undefined {
  try {
    return wasmMemory && assemble(FUNCTIONS, wasmMemory);
  } catch {
    return undefined;
  }
}

const compiled = compile();

/** No kernel may be called unless this holds. It changes only between frames, by self-test.ts. */
export const simd = { isUsable: compiled !== undefined };
export const kernels = { ...compiled } as NonNullable<typeof compiled>;
