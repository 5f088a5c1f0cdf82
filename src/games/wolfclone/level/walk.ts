// Where a player can get to, block by block. A barrel is no obstacle, as it can be shot; a prop counts as a wall.
import { at } from '../../../lib/numbers.ts';
import { isExit, isProp, isSecret, isSwitch, lockOf } from './blocks.ts';
import { type Block, isOneOf, KEYS, type Level, type Place, type Thing, widthOf } from './format.ts';

/** What it takes to enter a cell: nothing, the bit of one key, or a bit that no key has. */
const FREE = 0;
const SHUT = 1 << KEYS.length;

/** A level with the things of one difficulty, as tables. A cell is `y * width + x`. */
export interface Plan {
  width: number;
  blocks: Block[];
  needs: Uint8Array;
  props: Set<number>;
  keys: { cell: number; bit: number }[];
  /** By the cell of their switch. A target without a block opens its door. */
  wires: Map<number, { cell: number; block: Block | undefined }[]>;
  /** The cells whose wires need no switch. */
  triggers: Set<number>;
  /** The cells that a key or a switch may open. */
  gates: number[];
  /** The cells that are an exit, or can become one. */
  exits: number[];
  secrets: number[];
}

function needOf(block: Block): number {
  const lock = lockOf(block);
  if (block.kind === 'wall' || lock === 'switch') return SHUT;
  return lock ? 1 << KEYS.indexOf(lock) : FREE;
}

export function isFree(block: Block): boolean {
  return needOf(block) === FREE;
}

/** All of a plan that is the same on every difficulty. */
export function barePlanOf(level: Level): Plan {
  const width = widthOf(level);
  const cellOf = ({ x, y }: Place): number => y * width + x;
  const kinds = new Map(
    Object.entries(level.legend).map(([symbol, block]) => [symbol, { block, need: needOf(block) }]),
  );
  const symbols = level.rows.join('');
  const blocks: Block[] = [];
  const needs = new Uint8Array(symbols.length);
  const gates = new Set<number>();
  const exits = new Set<number>();
  const secrets: number[] = [];
  for (let cell = 0; cell < symbols.length; cell++) {
    const { block, need } = kinds.get(symbols.charAt(cell)) as { block: Block; need: number };
    blocks.push(block);
    needs[cell] = need;
    if (lockOf(block)) gates.add(cell);
    if (isExit(block)) exits.add(cell);
    if (isSecret(block)) secrets.push(cell);
  }
  const wires: Plan['wires'] = new Map();
  for (const wiring of level.switches) {
    const targets = wires.get(cellOf(wiring)) ?? [];
    wires.set(cellOf(wiring), targets);
    for (const target of wiring.targets) {
      const block = target.becomes === undefined ? undefined : level.legend[target.becomes];
      targets.push({ cell: cellOf(target), block });
      gates.add(cellOf(target));
      if (block && isExit(block)) exits.add(cellOf(target));
    }
  }
  const triggers = new Set(level.switches.filter(({ trigger }) => trigger).map(cellOf));
  return {
    width,
    blocks,
    needs,
    props: new Set(),
    keys: [],
    wires,
    triggers,
    gates: [...gates],
    exits: [...exits],
    secrets,
  };
}

export function furnished(plan: Plan, things: readonly Thing[]): Plan {
  const cellOf = ({ x, y }: Place): number => y * plan.width + x;
  const props = new Set(things.filter(({ kind }) => isProp(kind)).map(cellOf));
  const needs = plan.needs.slice();
  for (const cell of props) needs[cell] = SHUT;
  const keys = things.flatMap((thing) =>
    isOneOf(KEYS, thing.kind) ? [{ cell: cellOf(thing), bit: 1 << KEYS.indexOf(thing.kind) }] : [],
  );
  return { ...plan, needs, props, keys };
}

/** One player's way through a plan. What has been reached stays reached. */
export class Walk {
  readonly plan: Plan;
  readonly reached: Uint8Array;
  readonly thrown: number[] = [];
  keys = 0;
  cellsReached = 0;
  private readonly needs: Uint8Array;
  private readonly swaps = new Map<number, Block>();

  constructor(plan: Plan) {
    this.plan = plan;
    this.reached = new Uint8Array(plan.blocks.length);
    this.needs = plan.needs.slice();
  }

  /** Starts even from a cell that is shut, since no wall rises while the player stands in its place. */
  spreadFrom(start: number): void {
    const { reached } = this;
    const { width } = this.plan;
    const steps = [-1, 1, -width, width];
    const waiting = [start];
    reached[start] = 1;
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      const column = cell % width;
      this.cellsReached++;
      for (let way = 0; way < steps.length; way++) {
        const next = cell + (steps[way] as number);
        const wrapsRound = (way === 0 && column === 0) || (way === 1 && column === width - 1);
        if (wrapsRound || next < 0 || next >= reached.length || !this.canEnter(next)) continue;
        reached[next] = 1;
        waiting.push(next);
      }
    }
  }

  /** Takes every key and throws every switch that comes within reach, until there are no more. */
  doEverything(): void {
    for (;;) {
      const keys = this.keysInReach();
      const switches = this.switchesInReach();
      if (keys.length === 0 && switches.length === 0) return;
      for (const { bit } of keys) this.keys |= bit;
      for (const cell of switches) this.throwSwitch(cell);
      for (const gate of this.plan.gates) {
        if (this.canEnter(gate) && this.isBeside(gate)) this.spreadFrom(gate);
      }
    }
  }

  throwSwitch(switchCell: number): void {
    this.thrown.push(switchCell);
    const targets = this.plan.wires.get(switchCell) ?? [];
    for (const { cell, block } of targets) {
      if (!block && this.blockIn(cell).kind === 'door') this.needs[cell] = FREE;
    }
    for (const { cell, block } of targets) {
      if (!block) continue;
      this.swaps.set(cell, block);
      this.needs[cell] = block.kind === 'floor' && this.plan.props.has(cell) ? SHUT : needOf(block);
    }
  }

  keysInReach(): Plan['keys'] {
    return this.plan.keys.filter(({ cell, bit }) => this.reached[cell] && !(this.keys & bit));
  }

  switchesInReach(): number[] {
    return [...this.plan.wires.keys()].filter(
      (cell) =>
        this.isBeside(cell) &&
        (this.plan.triggers.has(cell) || isSwitch(this.blockIn(cell))) &&
        !this.thrown.includes(cell),
    );
  }

  reachesExit(): boolean {
    return this.plan.exits.some((cell) => this.isBeside(cell) && isExit(this.blockIn(cell)));
  }

  /** The reached cells that share a side with this one. */
  standsBeside(cell: number): number[] {
    const { width } = this.plan;
    const around = [cell - width, cell + width];
    if (cell % width > 0) around.push(cell - 1);
    if (cell % width < width - 1) around.push(cell + 1);
    return around.filter((other) => this.reached[other]);
  }

  isBeside(cell: number): boolean {
    const { reached } = this;
    const { width } = this.plan;
    const column = cell % width;
    const isLevel = (column > 0 && reached[cell - 1]) || (column < width - 1 && reached[cell + 1]);
    return Boolean(isLevel || reached[cell - width] || reached[cell + width]);
  }

  /** The same for any two walks that have the same choices ahead of them. */
  fingerprint(): string {
    const changes = this.plan.gates.map((cell) => `${this.needs[cell]}${this.swaps.get(cell)?.picture ?? ''}`);
    return `${this.reached.indexOf(1)}/${this.keys}/${[...this.thrown].sort()}/${changes}`;
  }

  private canEnter(cell: number): boolean {
    return this.reached[cell] === 0 && ((this.needs[cell] as number) & ~this.keys) === FREE;
  }

  private blockIn(cell: number): Block {
    return this.swaps.get(cell) ?? at(this.plan.blocks, cell);
  }
}
