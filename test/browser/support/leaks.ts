import type { App } from './app.ts';
import { GAMES } from './games.ts';

/** Call before opening the app. Returns how to count what the page holds on to, once it is back at home. */
export async function watchLeaks(app: App) {
  const { page } = app;
  const devtools = await page.context().newCDPSession(page);
  // The DevTools protocol never reports the end of a closed context's nodes, so each is followed by a weak reference.
  await page.addInitScript(`{
    const { connect } = AudioNode.prototype;
    window.audioNodes = [];
    AudioNode.prototype.connect = function (...to) {
      audioNodes.push(new WeakRef(this));
      return connect.apply(this, to);
    };
  }`);
  return async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      workers: page.workers().length,
      listeners: jsEventListeners,
      nodes,
      audioNodes: await page.evaluate<number>('audioNodes.filter((node) => node.deref()).length'),
      heapBytes: usedSize,
    };
  };
}

/** Opens each game in turn with no reload, starts its sound, and ends at home. */
export async function switchGames(app: App, times: number) {
  const { page } = app;
  const games = Object.entries(GAMES);
  for (let turn = 0; turn < times; turn++) {
    const [id, { link }] = games[turn % games.length];
    await page.evaluate((route) => location.replace(route), link);
    await page.waitForFunction((game) => document.querySelector(`[data-game="${game}"] .frame_screen`) !== null, id);
    await page.keyboard.press('Shift');
    await page.keyboard.press('x');
  }
  await page.evaluate(() => location.replace('#/'));
  await page.waitForFunction(() => document.querySelector('.home_home') !== null);
}
