import { MODES } from '../test/browser/support/games.ts';
import { monkey } from '../test/browser/support/monkey.ts';
import { measureKills } from './endurance/kills.ts';
import type { Figure } from './support/figures.ts';
import { onPhone } from './support/on-phone.ts';

const MONKEY_STEPS = 400;
const LIGHT = { deviceScaleFactor: 1 };

export const method =
  'the built app in Chromium at 390x844. A kill crashes the page’s process at a seeded moment of play, and a new ' +
  `page then reads the database and resumes. The monkey makes ${MONKEY_STEPS} seeded steps in each mode and the ` +
  'editor.';

async function measureMonkey(): Promise<Figure[]> {
  const faults: string[] = [];
  for (const route of [...Object.values(MODES).map(({ link }) => link), '#/wolfclone/editor']) {
    faults.push(...(await onPhone((app) => monkey(app, route, `long ${route}`, MONKEY_STEPS), LIGHT)));
  }
  for (const fault of faults) console.error(fault);
  return [{ name: 'faults found by the monkey', value: faults.length, unit: '', atMost: 0 }];
}

export async function measure(): Promise<Figure[]> {
  return [...(await onPhone(measureKills, LIGHT)), ...(await measureMonkey())];
}
