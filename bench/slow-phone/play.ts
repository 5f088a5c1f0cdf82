import { setTimeout as pause } from 'node:timers/promises';
import { between, type Chance, seededChance } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import type { App } from '../../test/browser/support/app.ts';
import { Fingers, middleOf } from '../../test/browser/support/fingers.ts';
import { longUseRecords } from '../../test/support/long-use.ts';
import { median } from '../support/figures.ts';
import { onPhone } from '../support/on-phone.ts';
import { slowDown } from './throttle.ts';

export const PLAY_SECONDS = 15;
export const ROUNDS = 3;
const BETWEEN_TAPS_MS = 250;
const FRAME_MS = 16;
/** Starting a trace keeps both cores busy for a moment. */
const TRACE_STARTS_MS = 1000;

/** Finds its places before the trace begins, since looking into the page would itself be a task. */
type Player = (app: App, fingers: Fingers, chance: Chance) => Promise<() => Promise<void>>;

const tapsTheBoard: Player = async (app, fingers, chance) => {
  const { x, y, width, height } = await app.page.locator('.board_board > div').boundingBox();
  return async () => {
    await fingers.tap({ x: between(chance, x, x + width), y: between(chance, y, y + height) });
    await pause(BETWEEN_TAPS_MS);
  };
};

const sway = (reach: number, periodMs: number): number => reach * Math.sin((2 * Math.PI * Date.now()) / periodMs);

const dragsTheBase: Player = async (_app, fingers) => {
  await fingers.down(1, { x: 195, y: 720 });
  return async () => {
    await fingers.move({ 1: { x: 195 + sway(150, 4000), y: 720 } });
    await pause(FRAME_MS);
  };
};

const walksAndFires: Player = async (app, fingers) => {
  const [stick, fire] = [await middleOf(app.page.locator('.stick_stick')), await middleOf(app.button('Fire'))];
  await fingers.down(1, stick);
  await fingers.down(2, fire);
  return async () => {
    await fingers.move({
      1: { x: stick.x + sway(30, 3000), y: stick.y - 50 },
      2: { x: fire.x - 60 + sway(60, 5000), y: fire.y },
    });
    await pause(FRAME_MS);
  };
};

const GAMES: [name: string, link: string, waitsForPlay: boolean, player: Player][] = [
  ['Desk Invaders', '#/invaders?seed=abc', true, dragsTheBase],
  ['Desk Invaders, a boss', '#/invaders?mode=week&seed=abc&wave=8', true, dragsTheBase],
  ['AntiMatter 14 x 14', '#/antimatter?size=14&atoms=8&seed=abc', false, tapsTheBoard],
  ['WBrain 10 x 10', '#/wbrain?rows=10&cols=10&level=3&seed=abc&clues=on', false, tapsTheBoard],
  ['Atomino', '#/atomino?mode=b&seed=abc', true, tapsTheBoard],
  ['WolfClone', '#/wolfclone?level=2', true, walksAndFires],
  ['Overtime', '#/wolfclone?mode=overtime&seed=abc', true, walksAndFires],
];

/** In milliseconds. By the clock a task also waits while the worker, or drawing in software, has its core. */
interface Longest {
  working: number;
  byClock: number;
}

function longestTaskIn(trace: Buffer): Longest {
  const { traceEvents } = JSON.parse(trace.toString());
  const threads = traceEvents.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid, dur }) =>
      name === 'RunTask' && dur && threads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread.');
  const longest = (field: string): number => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { working: longest('tdur'), byClock: longest('dur') };
}

function traceOnePlay([name, link, waitsForPlay, player]: (typeof GAMES)[number]): Promise<Longest> {
  return onPhone(async (app, context) => {
    await app.store(longUseRecords());
    await app.open(link);
    await app.expectDrawn();
    if (waitsForPlay) await app.button('Play').tap();
    const move = await player(app, await Fingers.on(app.page), seededChance(name));
    await slowDown(app.page);
    await context.browser().startTracing(app.page, { categories: ['disabled-by-default-devtools.timeline'] });
    await pause(TRACE_STARTS_MS);
    for (const end = Date.now() + 1000 * PLAY_SECONDS; Date.now() < end; ) await move();
    return longestTaskIn(await context.browser().stopTracing());
  });
}

export async function longestTasks(): Promise<(Longest & { game: string })[]> {
  const longest = [];
  for (const game of GAMES) {
    const rounds: Longest[] = [];
    for (const _ of range(ROUNDS)) rounds.push(await traceOnePlay(game));
    longest.push({
      game: game[0],
      working: median(rounds.map(({ working }) => working)),
      byClock: median(rounds.map(({ byClock }) => byClock)),
    });
  }
  return longest;
}
