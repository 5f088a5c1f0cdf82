// Just enough of WebAssembly's binary format to write a few functions as nested calls. Instructions have the names
// and numbers that the specification gives them. A call does no arithmetic: it returns the bytes that will.
//
//   set(to, i32.add(to, 16))           to = to + 16
//   doWhile([...], i32.ltU(to, end))   do { ... } while (to < end)
//   select(a, b, condition)            condition ? a : b
//
// i32x4, i16x8 and i8x16 see a vector as lanes of that width. A last U or S means unsigned or signed.

/** Instructions, as bytes. */
export type Code = readonly number[];
/** A plain number stands for a 32-bit constant. */
type Operand = Code | number;
export type Instruction = (...operands: Operand[]) => Code;

const I32 = 0x7f;
const V128 = 0x7b;
const SIMD = 0xfd;
const END = 0x0b;

/** Signed LEB128. A number that is not negative reads the same unsigned. */
function leb(value: number): Code {
  const low = value & 0x7f;
  return value >= -64 && value < 64 ? [low] : [low | 0x80, ...leb(value >> 7)];
}

function instruction(...opcode: number[]): Instruction {
  return (...operands) => [
    ...operands.flatMap((operand) => (typeof operand === 'number' ? [0x41, ...leb(operand)] : operand)),
    ...opcode,
  ];
}

const simd = (opcode: number, ...immediates: number[]): Instruction => instruction(SIMD, ...leb(opcode), ...immediates);

export const select = instruction(0x1b);

export const i32 = {
  load: instruction(0x28, 0, 0),
  ltU: instruction(0x49),
  add: instruction(0x6a),
  mul: instruction(0x6c),
  and: instruction(0x71),
  shl: instruction(0x74),
  shrS: instruction(0x75),
};

export const v128 = {
  load: (address: Operand, offset = 0): Code => simd(0x00, 0, ...leb(offset))(address),
  store: simd(0x0b, 0, 0),
  const: (bytes: Code): Code => simd(0x0c, ...bytes)(),
  and: simd(0x4e),
  load32Lane: (lane: number): Instruction => simd(0x56, 0, 0, lane),
};

export const i8x16 = {
  shuffle: (lanes: Code): Instruction => simd(0x0d, ...lanes),
  swizzle: simd(0x0e),
  narrowU: simd(0x66),
  addSatU: simd(0x70),
};

export const i16x8 = {
  splat: simd(0x10),
  /** The product of two numbers, of which one counts 32,768 as 1. */
  q15mulr: simd(0x82),
  extendLowU: simd(0x89),
  extendHighU: simd(0x8a),
  shl: simd(0x8b),
  shrS: simd(0x8c),
  shrU: simd(0x8d),
  mul: simd(0x95),
  add: simd(0x8e),
  sub: simd(0x91),
  minU: simd(0x97),
  maxS: simd(0x98),
};

export const i32x4 = {
  splat: simd(0x11),
  extractLane: (lane: number): Instruction => simd(0x1b, lane),
  shl: simd(0xab),
  shrS: simd(0xac),
  shrU: simd(0xad),
  add: simd(0xae),
  mul: simd(0xb5),
};

/** Every function has all the locals that have been asked for. These are their types. */
const localTypes: number[] = [];

export const wholeLocal = (): Code => [0x20, localTypes.push(I32) - 1];
export const vectorLocal = (): Code => [0x20, localTypes.push(V128) - 1];

export function set(local: Code, value: Code): Code {
  return [...value, 0x21, ...local.slice(1)];
}

export function doWhile(body: Code[], condition: Code): Code {
  return [0x03, 0x40, ...body.flat(), ...condition, 0x0d, 0, END];
}

const sized = (bytes: Code): Code => [...leb(bytes.length), ...bytes];
const list = (items: Code[]): Code => [...leb(items.length), ...items.flat()];
const section = (id: number, items: Code[]): Code => [id, ...sized(list(items))];
const name = (text: string): Code => sized([...new TextEncoder().encode(text)]);

/** Compiles functions that work on `memory`, and take and return nothing. */
export function assemble<Name extends string>(
  functions: Record<Name, Code[]>,
  memory: WebAssembly.Memory,
): Record<Name, () => void> {
  const entries = Object.entries<Code[]>(functions);
  const locals = list(localTypes.map((type) => [1, type]));
  const magicAndVersion = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [[0x60, 0, 0]];
  const imports = [[...name('js'), ...name('memory'), 2, 0, 0]];
  const signatures = entries.map(() => [0]);
  const exported = entries.map(([key], index) => [...name(key), 0, index]);
  const bodies = entries.map(([, body]) => sized([...locals, ...body.flat(), END]));
  const bytes = Uint8Array.of(
    ...magicAndVersion,
    ...section(1, types),
    ...section(2, imports),
    ...section(3, signatures),
    ...section(7, exported),
    ...section(10, bodies),
  );
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { js: { memory } });
  return exports as Record<Name, () => void>;
}
