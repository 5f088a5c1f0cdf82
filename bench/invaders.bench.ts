import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from '@playwright/test';
import { BASE, FIELD, TICKS_PER_SECOND } from '../src/games/invaders/rules/field.ts';
import { UPGRADES } from '../src/games/invaders/rules/names.ts';
import { BASE_SPRITE } from '../src/games/invaders/view/creatures.ts';
import { between, seededChance } from '../src/lib/chance.ts';
import { range } from '../src/lib/numbers.ts';
import type { App } from '../test/browser/support/app.ts';
import { Fingers } from '../test/browser/support/fingers.ts';
import { openQuietGame, openWeek, play } from '../test/browser/support/invaders.ts';
import { playAsBot } from '../test/games/invaders/bot.ts';
import { NEVER, quiet, weekAt } from '../test/games/invaders/stage.ts';
import { type Figure, median, percentile } from './support/figures.ts';
import { onPhone } from './support/on-phone.ts';

const BUSY_SECONDS = 6;
const DRAGS = 120;
const BOT_GAMES = 20;

export const method =
  'the built app in Chromium at 390x844 and pixel ratio 2, by touch. Tick plus draw is the time in the worker’s ' +
  `frame callback over ${BUSY_SECONDS} s of level 9, with an armoured rack, bunkers, a mothership, 8 bombs and fire ` +
  'held, and over as long of the Shredder’s last phase with every upgrade and rapid fire. ' +
  'The browser rasterises afterwards. Latency runs from a touch move’s own time stamp to the end of the ' +
  `first frame that draws the base elsewhere, over ${DRAGS} drags. The bot plays ${BOT_GAMES} seeds of Classic, with bunkers unless it says otherwise.`;

interface DrawnFrame {
  spent: number;
  end: number;
  baseX: number;
}

/** Wraps the shipped worker's frame callback from outside, and notes where each frame puts the base. */
async function recordFrames(worker: Worker): Promise<() => Promise<DrawnFrame[]>> {
  await worker.evaluate(`{
    const frames = (self.drawnFrames = []);
    const ask = requestAnimationFrame;
    const canvas = OffscreenCanvasRenderingContext2D.prototype;
    const { drawImage } = canvas;
    let baseX;
    canvas.drawImage = function (image, x, y, width, height) {
      if (Math.abs(width - ${BASE_SPRITE.width}) < 0.5 && Math.abs(y + height / 2 - ${BASE.y}) < 1) baseX = x;
      drawImage.call(this, image, x, y, width, height);
    };
    self.requestAnimationFrame = (callback) => ask((time) => {
      const start = performance.now();
      callback(time);
      const end = performance.now();
      frames.push({ spent: end - start, end: performance.timeOrigin + end, baseX });
    });
  }`);
  return () => worker.evaluate('drawnFrames');
}

async function startRecording(app: App): Promise<() => Promise<DrawnFrame[]>> {
  await play(app);
  return recordFrames(app.page.workers().at(-1) as Worker);
}

async function busiestScreen(app: App): Promise<number[]> {
  const { rack, bunkers } = quiet({ level: 9, withBunkers: true });
  // Slow bombs and a slow mothership, so that all stay on screen for the whole run.
  const bombs = range(8).map((index) => ({ kind: 'stray', x: 12 + index * 31, y: 150, speed: 0.12, heading: 0 }));
  const mothership = { x: 20, dx: 0.1, points: 50, releaseAt: null };
  await openQuietGame(app, { change: { level: 9, rack: { ...rack, stepIn: 1 }, bunkers, bombs, mothership } });
  return holdFire(app);
}

/** The Shredder's last phase has three parts, curtains of bombs and paper planes. It is given the health to last. */
async function busiestBoss(app: App): Promise<number[]> {
  const state = weekAt(16, { upgrades: UPGRADES, withBunkers: true });
  state.boss?.healths.fill(1000).fill(0, 0, 2);
  const bombs = range(14).map((index) => ({ kind: 'stray', x: 12 + index * 16, y: 190, speed: 0.12, heading: 0 }));
  await openWeek(app, { ...state, bombs, bombIn: 0, coffeeTicks: NEVER, safeTicks: NEVER });
  return holdFire(app);
}

async function holdFire(app: App): Promise<number[]> {
  const frames = await startRecording(app);
  const fingers = await Fingers.on(app.page);
  await fingers.down(1, { x: 195, y: 760 });
  await sleep(BUSY_SECONDS * 1000);
  await fingers.up(1);
  return (await frames()).map(({ spent }) => spent);
}

async function latencyInFrames(app: App): Promise<number[]> {
  // The base stays beside the rack, so that its shots never end the level.
  await openQuietGame(app, { change: { base: { x: FIELD.width - 20, dx: 0, reloadIn: 0 } } });
  const readFrames = await startRecording(app);
  await app.page.evaluate(`
    window.moves = [];
    addEventListener('pointermove', (event) => moves.push(performance.timeOrigin + event.timeStamp), true);`);
  const chance = seededChance('latency');
  const fingers = await Fingers.on(app.page);
  await fingers.down(1, { x: 200, y: 760 });
  for (const drag of range(DRAGS)) {
    await sleep(between(chance, 90, 130));
    await fingers.move({ 1: { x: drag % 2 === 0 ? 206 : 200, y: 760 } }, 1);
  }
  await sleep(200);

  const frames = await readFrames();
  const frameMs = median(frames.slice(1).map(({ end }, index) => end - frames[index].end));
  const moves: number[] = await app.page.evaluate('moves');
  return moves.map((time) => {
    const before = frames.findLast(({ end }) => end <= time);
    const shown = frames.find(({ end, baseX }) => end > time && baseX !== before?.baseX);
    return ((shown?.end ?? Infinity) - time) / frameMs;
  });
}

export async function measure(): Promise<Figure[]> {
  const { spent, onBoss, latency } = await onPhone(async (app) => ({
    spent: await busiestScreen(app),
    onBoss: await busiestBoss(app),
    latency: await latencyInFrames(app),
  }));
  const games = range(BOT_GAMES).map((seed) => playAsBot({ seed: `bench ${seed}`, withBunkers: true }));
  const exposed = range(BOT_GAMES).map((seed) => playAsBot({ seed: `bench ${seed}`, withBunkers: false }));
  const withBonus = games.filter(({ bonuses }) => bonuses[0] > 0);
  return [
    { name: 'tick plus draw, median', value: median(spent), unit: 'ms', atMost: 1 },
    { name: 'tick plus draw, 95th percentile', value: percentile(spent, 95), unit: 'ms' },
    { name: 'tick plus draw on the busiest boss, median', value: median(onBoss), unit: 'ms', atMost: 1 },
    { name: 'input to drawn frame, median', value: median(latency), unit: 'frames' },
    { name: 'input to drawn frame, 95th percentile', value: percentile(latency, 95), unit: 'frames', atMost: 2 },
    { name: 'bot earns the bonus on level 1', value: (100 * withBonus.length) / BOT_GAMES, unit: '% of games' },
    { name: 'bot loses on level, median', value: median(games.map(({ state }) => state.level)), unit: '' },
    { name: 'bot lasts, median', value: median(games.map(({ ticks }) => ticks / TICKS_PER_SECOND)), unit: 's' },
    { name: 'bot scores, median', value: median(games.map(({ state }) => state.score)), unit: 'points' },
    { name: 'the same without bunkers', value: median(exposed.map(({ state }) => state.score)), unit: 'points' },
  ];
}
