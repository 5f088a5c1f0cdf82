// Runs in Chromium.

import type { View } from '../../src/contract/game.ts';
import { game } from '../../src/games/wolfclone/game.ts';
import { FORMAT, type Level, LIMITS, type ThingKind, VERSION } from '../../src/games/wolfclone/level/format.ts';
import { arenaOf } from '../../src/games/wolfclone/rules/arena.ts';
import { alert } from '../../src/games/wolfclone/rules/damage.ts';
import type { State } from '../../src/games/wolfclone/rules/state.ts';
import type { WolfClone } from '../../src/games/wolfclone/types.ts';
import { below, pick, seededChance } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import { wasmMemory } from '../../src/raycaster/memory.ts';
import { median, milliseconds, percentile } from '../support/figures.ts';
import { screenOf } from './screen.ts';

export interface Measured {
  mixedTick: number;
  mobTick: number;
  mobTickWorst: number;
  snapshot: number;
  tickBytes: number;
  drawBytes: number;
  bufferBytes: number;
}

const ROOM = 16;
const WARM_UP_FRAMES = 3000;
const MIXED: ThingKind[] = ['chaser', 'patroller', 'turret', 'barrel', 'ammo', 'crates', 'lamp'];
const MOB: ThingKind[] = ['chaser', 'patroller'];

const ignore = (): void => {};
const browser = globalThis as unknown as { gc(): void; performance: { memory: { usedJSHeapSize: number } } };
const heap = (): number => browser.performance.memory.usedJSHeapSize;

function symbolAt(x: number, y: number): string {
  if (x % ROOM !== 0 && y % ROOM !== 0) return '.';
  return x % ROOM === ROOM / 2 || y % ROOM === ROOM / 2 ? 'D' : '#';
}

/** Rooms joined by doors, with things strewn up to `spread` blocks from the player in the middle. */
function largestLevel(kinds: ThingKind[], spread: number): State {
  const chance = seededChance('bench');
  const middle = LIMITS.side / 2;
  const things: Level['things'] = [{ kind: 'start', x: middle + 4, y: middle + 4 }];
  while (things.length < LIMITS.things) {
    const x = middle - spread + below(chance, 2 * spread);
    const y = middle - spread + below(chance, 2 * spread);
    const isFree = symbolAt(x, y) === '.' && !things.some((thing) => thing.x === x && thing.y === y);
    if (isFree) things.push({ kind: pick(chance, kinds), x, y });
  }
  const sides = range(LIMITS.side);
  const level: Level = {
    format: FORMAT,
    version: VERSION,
    name: 'Largest',
    ceiling: 'store-ceiling',
    legend: {
      '.': { kind: 'floor', picture: 'store-floor' },
      '#': { kind: 'wall', picture: 'store-wall' },
      D: { kind: 'door', picture: 'door' },
    },
    rows: sides.map((y) => sides.map((x) => symbolAt(x, y)).join('')),
    things,
    switches: [],
    messages: [],
  };
  return game.start({ level, difficulty: 'normal' });
}

function tickTimes(state: State): number[] {
  const arena = arenaOf(state);
  game.apply(state, { kind: 'move', forward: 1, sideways: 0, turn: 0.3, run: true }, ignore);
  game.apply(state, { kind: 'fire', held: true }, ignore);
  return range(1200).map(() => {
    Object.assign(state.world.player, { grace: 2, ammo: 50 });
    for (const enemy of state.world.enemies) alert(arena, enemy, ignore);
    return milliseconds(() => game.clock?.tick(state, ignore));
  });
}

function bytesPerCall(work: () => void): number {
  const calls = 60;
  const rounds = range(6).map(() => {
    browser.gc();
    const before = heap();
    for (let call = 0; call < calls; call++) work();
    return (heap() - before) / calls;
  });
  return median(rounds.slice(1));
}

/** The first frames run unoptimised, and allocate what later ones do not. */
async function warmUp(state: State, view: View<WolfClone>): Promise<void> {
  const { look, frame } = screenOf(96, 54);
  game.apply(state, { kind: 'move', forward: 0.5, sideways: 0, turn: 1, run: false }, ignore);
  for (let count = 0; count < WARM_UP_FRAMES; count++) {
    state.world.player.grace = 2;
    game.clock?.tick(state, ignore);
    view.draw(state, look, frame);
    if (count % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

export async function probe(): Promise<Measured> {
  const { look, frame } = screenOf(844, 390);
  const state = game.start({ chapter: 1, difficulty: 'normal' });
  const view = game.createView();
  await warmUp(state, view);
  const tickBytes = bytesPerCall(() => game.clock?.tick(state, ignore));
  const drawBytes = bytesPerCall(() => view.draw(state, look, frame));

  const mob = largestLevel(MOB, 22);
  const mixedTick = median(tickTimes(largestLevel(MIXED, LIMITS.side / 2)));
  const mobTicks = tickTimes(mob);

  view.draw(mob, look, frame);
  browser.gc();
  return {
    mixedTick,
    mobTick: median(mobTicks),
    mobTickWorst: percentile(mobTicks, 95),
    snapshot: median(range(9).map(() => milliseconds(() => structuredClone(mob)))),
    tickBytes,
    drawBytes,
    bufferBytes: heap() + (wasmMemory?.buffer.byteLength ?? 0),
  };
}
