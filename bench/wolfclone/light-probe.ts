// Runs in Chromium.
import { game } from '../../src/games/wolfclone/game.ts';
import { FORMAT, type Level, LIMITS, VERSION } from '../../src/games/wolfclone/level/format.ts';
import { type Arena, arenaOf } from '../../src/games/wolfclone/rules/arena.ts';
import { renderSettingsOf } from '../../src/games/wolfclone/view/render-settings.ts';
import { WorldRenderer } from '../../src/games/wolfclone/view/world-renderer.ts';
import { range } from '../../src/lib/numbers.ts';
import { DOOR_STAGES } from '../../src/raycaster/scene.ts';
import { milliseconds } from '../support/figures.ts';
import { screenOf } from './screen.ts';

const FRAMES = 300;
const RUNS = 3;
const MIDDLE = LIMITS.side / 2;
const TIMING = { elapsed: 1 / 60, blend: 1, calm: false };

interface Plan {
  name: string;
  floor: 'store-floor' | 'slag';
  ceiling: Level['ceiling'];
  /** Blocks from one door to the next, and from one lamp to the next. */
  doorsApart: number;
  lampsApart: number;
}

const PLANS: Plan[] = [
  { name: 'lamps all over', floor: 'store-floor', ceiling: 'store-ceiling', doorsApart: 8, lampsApart: 4 },
  { name: 'lamps packed, all else slag', floor: 'slag', ceiling: 'store-ceiling', doorsApart: 4, lampsApart: 1 },
  { name: 'lamps packed, all else sky', floor: 'store-floor', ceiling: 'dawn-sky', doorsApart: 4, lampsApart: 1 },
];

function arenaFor({ floor, ceiling, doorsApart, lampsApart }: Plan): Arena {
  const sides = range(LIMITS.side);
  const isDoor = (x: number, y: number) => x % doorsApart === 1 && y % doorsApart === 1;
  const corner = MIDDLE - 16 * lampsApart;
  const lamps = range(LIMITS.things - 1).map((index) => ({
    kind: 'strip-lamp' as const,
    x: corner + (index % 32) * lampsApart,
    y: corner + (index >> 5) * lampsApart,
  }));
  const level: Level = {
    format: FORMAT,
    version: VERSION,
    name: 'Worst',
    ambient: '#404040',
    ceiling,
    legend: {
      '.': { kind: 'floor', picture: floor },
      '#': { kind: 'wall', picture: 'store-wall' },
      D: { kind: 'door', picture: 'door' },
    },
    rows: sides.map((y) => sides.map((x) => (isDoor(x, y) ? 'D' : '.')).join('')),
    things: [{ kind: 'start', x: MIDDLE, y: MIDDLE }, ...lamps],
    switches: [],
    messages: [],
  };
  const arena = arenaOf(game.start({ level, difficulty: 'normal' }));
  arena.world.doors = sides.flatMap((y) =>
    sides.filter((x) => isDoor(x, y)).map((x) => ({ x, y, stage: 0, hold: 1, latched: false })),
  );
  return arena;
}

/** Changes the world as the rules might, without their time. */
function change(arena: Arena, frame: number): void {
  const { world, blocks, width, state } = arena;
  world.ticks = frame;
  world.lightsOn = frame % 40 < 20;
  for (const door of world.doors) door.stage = (frame + door.x) % DOOR_STAGES;
  if (frame % 30 !== 29) return;
  const block = state.level.legend[frame % 60 < 30 ? '#' : '.'];
  for (const swap of range(LIMITS.targets))
    blocks[(MIDDLE - 18 + 4 * (swap % 10)) * width + 2 + 6 * Math.floor(swap / 10)] = block;
  arena.revision++;
}

const settingsFor = (lighting: boolean) => renderSettingsOf({ ...screenOf(844, 390).look, lighting }, 1, 1);

function timesOf(plan: Plan, lighting: boolean) {
  const settings = settingsFor(lighting);
  const runs = range(RUNS).map(() => {
    const renderer = new WorldRenderer(arenaFor(plan), false);
    return range(FRAMES).map((frame) => {
      change(renderer.arena, frame);
      return milliseconds(() => renderer.render(settings, TIMING));
    });
  });
  const times = range(FRAMES).map((frame) => Math.min(...runs.map((run) => run[frame])));
  return { slowest: Math.max(...times), mean: times.reduce((sum, time) => sum + time) / FRAMES };
}

function framesToSettle(plan: Plan): number {
  const renderer = new WorldRenderer(arenaFor(plan), false);
  const settings = settingsFor(true);
  let frames = 1;
  while (!renderer.render(settings, TIMING).isSettled) frames++;
  return frames;
}

export function probe() {
  return PLANS.map((plan) => ({
    name: plan.name,
    unlit: timesOf(plan, false),
    lit: timesOf(plan, true),
    framesToSettle: framesToSettle(plan),
  }));
}
