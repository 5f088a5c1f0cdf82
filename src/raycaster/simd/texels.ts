// What all kernels share: they read four texels into `colours`, and write them at `to`, until that reaches `end`.
import { at, range } from '../../lib/numbers.ts';
import { memory, WORD } from '../memory.ts';
import { ARGUMENT } from './arguments.ts';
import { type Code, type Instruction, i8x16, i32, i32x4, set, v128, vectorLocal, wholeLocal } from './wasm.ts';

export const VECTOR_BYTES = 16;

export const to = wholeLocal();
export const end = wholeLocal();
export const source = wholeLocal();

/** Each of these vectors has a word for each of four texels: its colour, its place in its picture, and the way on. */
export const colours = vectorLocal();
export const places = vectorLocal();
export const placeSteps = vectorLocal();
const offsets = vectorLocal();

export const argument = (index: number): Code => i32.load(memory.args.byteOffset + index * WORD);

/** local += by */
export const advance = (local: Code, by: Code | number): Code => set(local, i32.add(local, by));

/** Stores four colours at `to`, and moves that past them. */
export const write = (vector: Code): Code => [...v128.store(to, vector), ...advance(to, VECTOR_BYTES)];

export const readAddresses = [
  set(to, argument(ARGUMENT.to)),
  set(end, argument(ARGUMENT.end)),
  set(source, argument(ARGUMENT.source)),
].flat();

/** Picks four of the eight words in two vectors: 0 to 3 are the first's, and 4 to 7 the second's. */
export function pick(...words: number[]): Instruction {
  return i8x16.shuffle(range(16).map((lane) => at(words, lane >> 2) * WORD + (lane % WORD)));
}

/** colours[lane] = base[indexes[lane]] for each lane, and then places += placeSteps. */
export function gather(base: Code | number, indexes: Code): Code {
  const loads = range(4).map((lane) => {
    const address = i32.add(base, i32x4.extractLane(lane)(offsets));
    return set(colours, v128.load32Lane(lane)(address, colours));
  });
  return [
    set(offsets, i32x4.shl(indexes, Math.log2(WORD))),
    ...loads,
    set(places, i32x4.add(places, placeSteps)),
  ].flat();
}
