import { switchGames, watchLeaks } from '../test/browser/support/leaks.ts';
import type { Figure } from './support/figures.ts';
import { onPhone } from './support/on-phone.ts';

const WARM_UP_SWITCHES = 25;
const SWITCHES = 200;

export const method =
  'the built app in Chromium at 390x844, counted at home after a garbage collection, ' +
  `between ${WARM_UP_SWITCHES} switches of game and ${SWITCHES} more.`;

export function measure(): Promise<Figure[]> {
  return onPhone(
    async (app) => {
      const count = await watchLeaks(app);
      const countAfter = async (switches: number) => {
        await switchGames(app, switches);
        // A worker is given a moment to save before it is ended.
        await app.page.waitForTimeout(2000);
        return count();
      };
      await app.open();
      const before = await countAfter(WARM_UP_SWITCHES);
      const after = await countAfter(SWITCHES);
      return [
        { name: 'workers left', value: after.workers, unit: '', atMost: 0 },
        { name: 'audio nodes left', value: after.audioNodes, unit: '', atMost: 0 },
        { name: 'listeners gained', value: after.listeners - before.listeners, unit: '', atMost: 0 },
        { name: 'elements gained', value: after.nodes - before.nodes, unit: '', atMost: 0 },
        { name: 'heap before', value: before.heapBytes / 1000, unit: 'KB' },
        { name: 'heap gained', value: (after.heapBytes - before.heapBytes) / 1000, unit: 'KB', atMost: 1000 },
      ];
    },
    { deviceScaleFactor: 1 },
  );
}
