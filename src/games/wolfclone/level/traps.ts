// Where a switch can take something away, the order of keys and switches matters, so every order is tried.
import { at } from '../../../lib/numbers.ts';
import { isExit, isSwitch } from './blocks.ts';
import { isFree, type Plan, Walk } from './walk.ts';

/** What else takes time, counted in cells: a walk itself, each gate of the plan, and each move that is noted. */
const WALK_COST = 500;
const GATE_COST = 10;
const MOVE_COST = 60;

type Outlook =
  | { kind: 'too-tangled' }
  /** `traps` are the cells of switches that can put the exit out of reach for good. */
  | { kind: 'known'; winnable: boolean; traps: number[] };

/** What the player has done so far, and where they stand. */
interface Position {
  cell: number;
  keys: number;
  thrown: number[];
}

interface Stage {
  wins: boolean;
  /** Each stage that leads here, and the switch that does it unless it is a key. */
  waysIn: { from: Stage; lastSwitch: number | undefined }[];
}

export function orderMatters({ wires, blocks }: Plan): boolean {
  const targets = [...wires.values()].flat();
  const timesWired = new Map<number, number>();
  for (const { cell } of targets) timesWired.set(cell, (timesWired.get(cell) ?? 0) + 1);
  return targets.some(({ cell, block }) => {
    if (!block) return false;
    const before = at(blocks, cell);
    if (isExit(before) || isSwitch(before)) return true;
    return !isFree(block) && (before.kind !== 'wall' || timesWired.get(cell) !== 1);
  });
}

/** Gives up after about `effort` cells, as the orders grow exponentially in number. */
export function tryEveryOrder(plan: Plan, start: number, effort: number): Outlook {
  const stages = new Map<string, Stage>();
  const waiting: { position: Position; wayIn?: Stage['waysIn'][number] }[] = [
    { position: { cell: start, keys: 0, thrown: [] } },
  ];
  const costOfWires = [...plan.wires.values()].flat().length + plan.gates.length * GATE_COST;
  let spent = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const walk = walkFrom(plan, next.position);
    spent += walk.cellsReached + costOfWires + WALK_COST;
    if (spent > effort) return { kind: 'too-tangled' };
    const fingerprint = walk.fingerprint();
    const known = stages.get(fingerprint);
    const stage = known ?? { wins: walk.reachesExit(), waysIn: [] };
    if (next.wayIn) stage.waysIn.push(next.wayIn);
    if (known) continue;
    stages.set(fingerprint, stage);
    for (const position of movesFrom(walk)) {
      const lastSwitch = position.thrown[walk.thrown.length];
      waiting.push({ position, wayIn: { from: stage, lastSwitch } });
      spent += MOVE_COST;
    }
  }
  return outlookOf([...stages.values()]);
}

function walkFrom(plan: Plan, { cell, keys, thrown }: Position): Walk {
  const walk = new Walk(plan);
  walk.keys = keys;
  for (const switchCell of thrown) walk.throwSwitch(switchCell);
  walk.spreadFrom(cell);
  return walk;
}

function movesFrom(walk: Walk): Position[] {
  const { keys, thrown } = walk;
  const oneOfEachKey = new Map(walk.keysInReach().map(({ cell, bit }) => [bit, cell]));
  const takings = [...oneOfEachKey].map(([bit, cell]) => ({ cell, keys: keys | bit, thrown }));
  const throwings = walk
    .switchesInReach()
    .flatMap((switchCell) =>
      walk.standsBeside(switchCell).map((cell) => ({ cell, keys, thrown: [...thrown, switchCell] })),
    );
  return [...takings, ...throwings];
}

function outlookOf(stages: Stage[]): Outlook {
  const hopeful = new Set(stages.filter(({ wins }) => wins));
  // A set's loop also visits what is added on the way.
  for (const { waysIn } of hopeful) {
    for (const { from } of waysIn) hopeful.add(from);
  }
  const traps = stages
    .filter((stage) => !hopeful.has(stage))
    .flatMap(({ waysIn }) => waysIn.flatMap(({ from, lastSwitch }) => (hopeful.has(from) ? (lastSwitch ?? []) : [])));
  return { kind: 'known', winnable: hopeful.size > 0, traps: [...new Set(traps)] };
}
