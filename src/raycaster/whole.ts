// Math.min and Math.max work in floating point unless the compiler can prove both sides whole, and it cannot for a
// function's arguments. In the loops over runs, that cost as much as the pixels did.

export function lesser(a: number, b: number): number {
  return Math.min(a | 0, b | 0);
}

export function greater(a: number, b: number): number {
  return Math.max(a | 0, b | 0);
}
