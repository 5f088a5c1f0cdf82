// An edit makes a new level, which shares with the old one all that it leaves alone.
import { at } from '../../../../lib/numbers.ts';
import { TEXTURES } from '../../art/catalogue.ts';
import { blockAt, isAmong, isSwitch, STEPS } from '../../level/blocks.ts';
import type { Block, Level, Place, Target } from '../../level/format.ts';
import { withSymbol } from './legend.ts';

/** Neither a door, a switch nor the exit. */
export function isPlainWall(block: Block | undefined): boolean {
  return block?.kind === 'wall' && TEXTURES[block.picture].use === 'wall';
}

export function isFloor(block: Block | undefined): boolean {
  return block?.kind === 'floor';
}

/** A block beside this place that fits, or else any in the level. */
export function blockNear(
  level: Level,
  { x, y }: Place,
  fits: (block: Block | undefined) => boolean,
): Block | undefined {
  const beside = Object.values(STEPS).map((step) => blockAt(level, x + step.x, y + step.y));
  return [...beside, ...Object.values(level.legend)].find(fits);
}

/** What depended on a block goes with it: the things on a floor, the wires of a switch, the wire to a door. */
export function withBlocks(before: Level, places: readonly Place[], block: Block): Level {
  const [level, symbol] = withSymbol(before, block);
  const changed = new Map<number, string[]>();
  for (const { x, y } of places) {
    const row = level.rows[y];
    if (row?.[x] === undefined || row[x] === symbol) continue;
    const symbols = changed.get(y) ?? row.split('');
    symbols[x] = symbol;
    changed.set(y, symbols);
  }
  if (changed.size === 0) return before;

  const rows = level.rows.map((row, y) => changed.get(y)?.join('') ?? row);
  const isKept = ({ x, y }: Place): boolean => at(rows, y)[x] === at(level.rows, y)[x];
  const things = isFloor(block) ? level.things : level.things.filter(isKept);
  const holdsCalled = isAmong(things.filter(({ called }) => called));
  const isStillWired = (target: Target): boolean =>
    target.becomes !== undefined || block.kind === 'door' || isKept(target) || holdsCalled(target);
  const switches = level.switches
    .filter((wiring) => wiring.trigger || isSwitch(block) || isKept(wiring))
    .map((wiring) => ({ ...wiring, targets: wiring.targets.filter(isStillWired) }));
  return { ...level, rows, things, switches };
}
