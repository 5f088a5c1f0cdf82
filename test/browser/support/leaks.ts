import type { App } from './app.ts';
import { GAMES } from './games.ts';

/** Call before opening the app. Returns how to count what the page holds on to, once it is back at home. */
export async function watchLeaks(app: App) {
  const { page } = app;
  const devtools = await page.context().newCDPSession(page);
  const audioNodes = new Map<string, string>();
  devtools.on('WebAudio.audioNodeCreated', ({ node }) => audioNodes.set(node.nodeId, node.contextId));
  devtools.on('WebAudio.contextWillBeDestroyed', ({ contextId }) => {
    for (const [node, context] of audioNodes) {
      if (context === contextId) audioNodes.delete(node);
    }
  });
  devtools.on('WebAudio.audioNodeWillBeDestroyed', ({ nodeId }) => audioNodes.delete(nodeId));
  await devtools.send('WebAudio.enable');
  return async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      workers: page.workers().length,
      listeners: jsEventListeners,
      nodes,
      audioNodes: audioNodes.size,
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
    await page.waitForFunction((game) => document.querySelector(`[data-game="${game}"] .screen`) !== null, id);
    await page.keyboard.press('Shift');
    await page.keyboard.press('x');
  }
  await page.evaluate(() => location.replace('#/'));
  await page.waitForFunction(() => document.querySelector('.home') !== null);
}
