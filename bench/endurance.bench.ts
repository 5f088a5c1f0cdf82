import { GAMES } from '../test/browser/support/games.ts';
import { switchGames, watchLeaks } from '../test/browser/support/leaks.ts';
import { monkey } from '../test/browser/support/monkey.ts';
import { measureKills } from './endurance/kills.ts';
import { measureStartUp } from './endurance/start-up.ts';
import type { Figure } from './support/figures.ts';
import { onPhone } from './support/on-phone.ts';

const MONKEY_STEPS = 400;
const WARM_UP_SWITCHES = 50;
const SWITCHES = 200;
const LIGHT = { deviceScaleFactor: 1 };

export const method =
  'the built app in Chromium at 390x844. A kill crashes the page’s process at a seeded moment of play, and a new ' +
  `page then reads the database and resumes. The monkey makes ${MONKEY_STEPS} seeded steps in each game and the ` +
  `editor. Leaks are counted at home after a garbage collection, between ${WARM_UP_SWITCHES} switches of game and ` +
  `${SWITCHES} more. Start-up is the time until home shows its records, in turns with and without stored games.`;

async function measureMonkey(): Promise<Figure[]> {
  const faults: string[] = [];
  for (const route of [...Object.values(GAMES).map(({ link }) => link), '#/wolfclone/editor']) {
    faults.push(...(await onPhone((app) => monkey(app, route, `long ${route}`, MONKEY_STEPS), LIGHT)));
  }
  for (const fault of faults) console.error(fault);
  return [{ name: 'faults found by the monkey', value: faults.length, unit: '', atMost: 0 }];
}

function measureLeaks(): Promise<Figure[]> {
  return onPhone(async (app) => {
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
  }, LIGHT);
}

export async function measure(): Promise<Figure[]> {
  return [
    ...(await onPhone(measureKills, LIGHT)),
    ...(await measureMonkey()),
    ...(await measureLeaks()),
    ...(await measureStartUp()),
  ];
}
