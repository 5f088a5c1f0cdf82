// Runs in Chromium.
import { below, pick, seededChance } from '../../src/engine/chance.ts';
import type { Frame } from '../../src/engine/game.ts';
import { range } from '../../src/engine/numbers.ts';
import { createBrush } from '../../src/engine/sprites.ts';
import { game } from '../../src/games/wolfclone/game.ts';
import { FORMAT, type Level, LIMITS, type ThingKind, VERSION } from '../../src/games/wolfclone/level/format.ts';
import { arenaOf } from '../../src/games/wolfclone/rules/arena.ts';
import { alert } from '../../src/games/wolfclone/rules/damage.ts';
import type { State } from '../../src/games/wolfclone/rules/state.ts';
import { type Look, MAP_ZOOM } from '../../src/games/wolfclone/view/look.ts';
import { median, milliseconds, percentile } from '../support/figures.ts';

export interface Measured {
  opening: number;
  mixedTick: number;
  mobTick: number;
  mobTickWorst: number;
  snapshot: number;
  tickBytes: number;
  drawBytes: number;
  bufferBytes: number;
}

const ROOM = 16;
const WIDTH = 844;
const HEIGHT = 390;
const MIXED: ThingKind[] = ['chaser', 'patroller', 'turret', 'barrel', 'ammo', 'crates', 'lamp'];
const MOB: ThingKind[] = ['chaser', 'patroller'];

const LOOK: Look = {
  room: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
  corner: { x: 740, y: 8, width: 96, height: 96 },
  map: 'small',
  mapZoom: MAP_ZOOM.usual,
  picture: 'sharp',
  viewWidth: 'large',
  focalLength: 'large',
  floor: true,
  depthCueing: true,
  brightness: 1,
  headBob: true,
  kids: false,
};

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
  game.apply(state, { type: 'move', forward: 1, sideways: 0, turn: 0.3, run: true }, ignore);
  game.apply(state, { type: 'fire', held: true }, ignore);
  return range(1200).map(() => {
    Object.assign(state.world.player, { grace: 2, ammo: 50 });
    for (const enemy of state.world.enemies) alert(arena, enemy, ignore);
    return milliseconds(() => game.clock?.tick(state, ignore));
  });
}

function bytesPerCall(work: () => void): number {
  const calls = 100;
  const rounds = range(12).map(() => {
    browser.gc();
    const before = heap();
    for (let call = 0; call < calls; call++) work();
    return (heap() - before) / calls;
  });
  return median(rounds.slice(6));
}

export function probe(): Measured {
  const context = createBrush(WIDTH, HEIGHT);
  const frame: Frame = {
    context,
    width: WIDTH,
    height: HEIGHT,
    pixelRatio: 1,
    dark: true,
    calm: false,
    elapsed: 1 / 60,
    blend: 0.5,
  };
  const started = performance.now();
  const state = game.start({ chapter: 1, difficulty: 'normal' });
  const view = game.createView();
  view.draw(state, LOOK, frame);
  const opening = performance.now() - started;

  const mob = largestLevel(MOB, 22);
  const mixedTick = median(tickTimes(largestLevel(MIXED, LIMITS.side / 2)));
  const mobTicks = tickTimes(mob);

  game.apply(state, { type: 'move', forward: 0.5, sideways: 0, turn: 1, run: false }, ignore);
  for (let tick = 0; tick < 20_000; tick++) game.clock?.tick(state, ignore);
  const tickBytes = bytesPerCall(() => game.clock?.tick(state, ignore));
  const drawBytes = bytesPerCall(() => view.draw(state, LOOK, frame));
  view.draw(mob, LOOK, frame);
  browser.gc();
  return {
    opening,
    mixedTick,
    mobTick: median(mobTicks),
    mobTickWorst: percentile(mobTicks, 95),
    snapshot: median(range(9).map(() => milliseconds(() => structuredClone(mob)))),
    tickBytes,
    drawBytes,
    bufferBytes: heap(),
  };
}
