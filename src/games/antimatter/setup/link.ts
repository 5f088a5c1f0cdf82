import { type Link, type LinkParameters, queryOf, randomSeed, refusalsOf } from '../../../links/link.ts';
import { ATOM_COUNTS, inOrder, isInside, type Layout, SIZES, type Square, squareAt } from '../rules/chamber.ts';
import { GRADES } from '../rules/techniques.ts';
import type { DealRequest } from '../solver/deal.ts';
import type { DeduceRequest } from '../solver/deduce.ts';
import { antimatterText } from '../text/index.ts';
import { scramble, unscramble } from './scramble.ts';

const refusal = refusalsOf(antimatterText);

const LONGEST_LAYOUT = 200;
const MODES = ['free', 'deduce'] as const;

/** A link either carries a board, or orders one. Throws `BadLink`. */
export function readLink(link: Link): { layout: Layout } | { order: DealRequest } | { deduce: DeduceRequest } {
  const size = link.whole('size', SIZES.least, SIZES.most) ?? SIZES.usual;
  const atomCount = link.whole('atoms', ATOM_COUNTS.least, ATOM_COUNTS.most);
  const fair = link.onOff('fair') ?? true;
  const seed = link.seed() ?? randomSeed();
  const layout = carriedLayout(link, size);
  if (link.oneOf('mode', MODES) === 'deduce') {
    if (layout) throw refusal((text) => text.deduceWithBoard);
    const grade = link.oneOf('grade', GRADES) ?? 'medium';
    return { deduce: { size, atomCount: atomCount ?? ATOM_COUNTS.usual, seed, grade } };
  }
  if (!layout) return { order: { size, atomCount: atomCount ?? ATOM_COUNTS.usual, seed, fair } };

  const { length } = layout.atoms;
  if (atomCount !== undefined && atomCount !== length) throw refusal((text) => text.otherCount(atomCount, length));
  return { layout };
}

export function parametersOf(layout: Layout): LinkParameters {
  return { size: layout.size, puzzle: scramble(layout) };
}

export function routeOf(layout: Layout): string {
  return `#/antimatter?${queryOf(parametersOf(layout))}`;
}

export function isPlayableCount(atomCount: number): boolean {
  return atomCount >= ATOM_COUNTS.least && atomCount <= ATOM_COUNTS.most;
}

function carriedLayout(link: Link, size: number): Layout | undefined {
  const plain = link.text('layout', LONGEST_LAYOUT);
  const scrambled = link.text('puzzle', LONGEST_LAYOUT);
  if (plain !== undefined && scrambled !== undefined) throw refusal((text) => text.twoBoards);
  if (plain !== undefined) return { size, atoms: readAtoms(size, plain) };
  if (scrambled === undefined) return undefined;

  const layout = unscramble(size, scrambled);
  if (!layout || !isPlayableCount(layout.atoms.length)) throw refusal((text) => text.damaged);
  return layout;
}

function readAtoms(size: number, written: string): Square[] {
  const atoms: Square[] = [];
  for (const place of written.split('-')) {
    const [, x, y] = /^(\d+)\.(\d+)$/.exec(place) ?? [];
    if (x === undefined) throw refusal((text) => text.form);
    const point = { x: Number(x), y: Number(y) };
    if (!isInside(size, point)) throw refusal((text) => text.outside(place, size));
    if (atoms.includes(squareAt(size, point))) throw refusal((text) => text.repeated(place));
    atoms.push(squareAt(size, point));
  }
  if (!isPlayableCount(atoms.length)) throw refusal((text) => text.count(ATOM_COUNTS.least, ATOM_COUNTS.most));
  return inOrder(atoms);
}
