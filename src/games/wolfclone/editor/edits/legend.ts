// Gives each kind of block a symbol, so that the author never has to.
import { range } from '../../../../lib/numbers.ts';
import { isExit, isSecret, isSwitch } from '../../level/blocks.ts';
import type { Block, Level } from '../../level/format.ts';

/** Tried first, so that a file reads like a map. */
const FITTING_SYMBOLS: Record<Block['kind'], string> = { floor: ".,:;_-'`~", wall: '#%&=+*@$', door: 'DEFGHIJK' };
const LATIN_LETTERS = { first: 0xc0, count: 192 };
const SPARE_SYMBOLS = [
  ...'ABCLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwxyz',
  ...range(LATIN_LETTERS.count).map((index) => String.fromCharCode(LATIN_LETTERS.first + index)),
];

export function isSameBlock(one: Block, other: Block): boolean {
  return one.kind === other.kind && one.picture === other.picture && ceilingOf(one) === ceilingOf(other);
}

function ceilingOf(block: Block): string | undefined {
  return block.kind === 'floor' ? block.ceiling : undefined;
}

function fittingSymbols(block: Block): string {
  if (isSwitch(block)) return '!';
  if (isExit(block)) return 'X';
  return isSecret(block) ? '?' : FITTING_SYMBOLS[block.kind];
}

/** The block's symbol, and a level whose legend has it. */
export function withSymbol(level: Level, block: Block): [Level, string] {
  const [known] = Object.entries(level.legend).find(([, other]) => isSameBlock(block, other)) ?? [];
  if (known !== undefined) return [level, known];
  // There are more spare symbols than a legend may hold.
  const symbol = [...fittingSymbols(block), ...SPARE_SYMBOLS].find((free) => !level.legend[free]) as string;
  return [{ ...level, legend: { ...level.legend, [symbol]: block } }, symbol];
}

export function withoutUnusedSymbols(level: Level): Level {
  const swaps = level.switches.flatMap(({ targets }) => targets.map(({ becomes = '' }) => becomes));
  const used = [...level.rows, ...swaps].join('');
  const entries = Object.entries(level.legend).filter(([symbol]) => used.includes(symbol));
  return entries.length === Object.keys(level.legend).length
    ? level
    : { ...level, legend: Object.fromEntries(entries) };
}
