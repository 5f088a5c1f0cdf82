import { readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { range } from '../src/lib/numbers.ts';
import type { App } from '../test/browser/support/app.ts';
import { largeLevelRecords } from '../test/support/large-levels.ts';
import { type Figure, median } from './support/figures.ts';
import { onPhone } from './support/on-phone.ts';

const FEW = 30;
const MANY = 300;
const ROUNDS = 3;
const PATIENCE_MS = 120_000;
const STEPS = ['first list', 'list', 'export', 'import'] as const;

export const method =
  `the built app in Chromium at 390x844, with ${FEW} and with ${MANY} levels of 128x128 blocks and 1,000 things, in turns; ` +
  `the median of ${ROUNDS} rounds. The first list is the editor opening on levels that have no summaries yet, and the ` +
  'list runs from the tap to its last row. An import is its preview and its writing, after erasing everything.';

type Round = Record<(typeof STEPS)[number], number> & { megabytes: number; returned: number };

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function shows(page: Page, words: string): Promise<unknown> {
  return page.waitForFunction((wanted) => document.body.textContent.includes(wanted), words);
}

async function exportFile(app: App): Promise<string> {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button('Export a backup').tap()]);
  return download.path();
}

async function erase(app: App): Promise<void> {
  await app.button('Erase all data').tap();
  await Promise.all([app.page.waitForEvent('load'), app.button('Erase').tap()]);
  await app.button('Import a backup').waitFor();
}

async function playRound(app: App, count: number): Promise<Round> {
  const { page } = app;
  const levels = largeLevelRecords(count);
  page.setDefaultTimeout(PATIENCE_MS);
  await app.store(levels);
  const firstList = await timed(() => app.open('#/wolfclone/editor').then(() => shows(page, `Hall ${count - 1}`)));
  const list = await timed(async () => {
    await app.button('Your levels').tap();
    await shows(page, 'Hall 0');
  });

  await app.open('#/settings');
  await app.button('Export a backup').waitFor();
  let path = '';
  const exporting = await timed(async () => {
    path = await exportFile(app);
  });
  await erase(app);
  const preview = await timed(async () => {
    await page.locator('input[type=file]').setInputFiles(path);
    await shows(page, 'This backup brings');
  });
  const writing = await timed(async () => {
    await app.button('Import').tap();
    await shows(page, 'Backup imported');
  });

  const { records } = JSON.parse(readFileSync(await exportFile(app), 'utf8'));
  const returned = Object.keys(levels).filter((key) => isDeepStrictEqual(records[key], levels[key])).length;
  await erase(app);
  const megabytes = statSync(path).size / 1e6;
  return { 'first list': firstList, list, export: exporting, import: preview + writing, megabytes, returned };
}

export function measure(): Promise<Figure[]> {
  return onPhone(async (app) => {
    const few: Round[] = [];
    const many: Round[] = [];
    for (const _ of range(ROUNDS)) {
      few.push(await playRound(app, FEW));
      many.push(await playRound(app, MANY));
    }
    const typical = (rounds: Round[], what: keyof Round): number => median(rounds.map((round) => round[what]));
    const fewest = (rounds: Round[]): number => Math.min(...rounds.map(({ returned }) => returned));
    return [
      ...STEPS.flatMap((step) => [
        { name: `${step}, ${FEW} levels`, value: typical(few, step), unit: 'ms' },
        {
          name: `${step}, ${MANY} levels`,
          value: typical(many, step) / typical(few, step),
          unit: 'times that',
          atMost: MANY / FEW,
        },
      ]),
      { name: `the backup of ${MANY} levels`, value: typical(many, 'megabytes'), unit: 'MB' },
      { name: `returned unchanged, of ${FEW}`, value: fewest(few), unit: 'levels', atLeast: FEW },
      { name: `returned unchanged, of ${MANY}`, value: fewest(many), unit: 'levels', atLeast: MANY },
    ];
  });
}
