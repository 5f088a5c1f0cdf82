import { timesToHome } from './slow-phone/home.ts';
import { longestTasks, PLAY_SECONDS, ROUNDS } from './slow-phone/play.ts';
import { SLOW_DOWN } from './slow-phone/throttle.ts';
import type { Figure } from './support/figures.ts';

export const method =
  `the built app in Chromium at 390x844, with the main thread slowed ${SLOW_DOWN} times. Home is usable once every disk ` +
  'shows its picture and answers a tap: the median of the loads. A first visit has an empty cache, 1.6 Mbit/s and 150 ms ' +
  `of latency. The longest task is from a trace of ${PLAY_SECONDS} s of play by touch, first move included: the median of ${ROUNDS} plays.`;

export async function measure(): Promise<Figure[]> {
  const { firstVisit, cached } = await timesToHome();
  const tasks = await longestTasks();
  return [
    { name: 'home on a first visit', value: firstVisit, unit: 'ms', atMost: 1000 },
    { name: 'home from the cache', value: cached, unit: 'ms', atMost: 1000 },
    ...tasks.flatMap(({ game, working, byClock }) => [
      { name: `${game}: longest task, time at work`, value: working, unit: 'ms', atMost: 50 },
      { name: `${game}: longest task, by the clock`, value: byClock, unit: 'ms', atMost: 50 },
    ]),
  ];
}
