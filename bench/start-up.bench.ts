import type { Result } from '../src/contract/game.ts';
import { below, seededChance } from '../src/lib/chance.ts';
import { dayAfter, localDay } from '../src/lib/days.ts';
import { at, range } from '../src/lib/numbers.ts';
import { type Dailies, withDaily } from '../src/storage/dailies.ts';
import { type PastResult, withPastResults } from '../src/storage/results.ts';
import { type Table, withOutcomes } from '../src/storage/scores.ts';
import type { App } from '../test/browser/support/app.ts';
import { type Figure, median } from './support/figures.ts';
import { onPhone } from './support/on-phone.ts';

const ROUNDS = 15;
const DAYS = 2 * 365;
/** About as many score tables as each game can have. */
const TABLES = { invaders: 1, antimatter: 54, wbrain: 624, atomino: 2, wolfclone: 18 };

export const method =
  `the built app in Chromium at 390x844: the time until home shows every best score, as the median of ${ROUNDS} loads, ` +
  'in turns with one finished game of each kind stored and with 10,000 spread over every possible table, and a streak of two years.';

/** The records that this many finished games leave, entered as the app enters them. */
function recordsAfter(games: number): Record<string, unknown> {
  const chance = seededChance('scores');
  const counts = Object.entries(TABLES);
  const scores: Record<string, Table[]> = {};
  const results: Record<string, PastResult[]> = {};
  const dailies: Record<string, Dailies> = {};
  const today = localDay(Date.now());
  for (const played of range(games)) {
    const [game, tables] = at(counts, played % counts.length);
    const result: Result = {
      table: `table ${below(chance, tables)}`,
      value: below(chance, 9000),
      unit: 'points',
      best: 'highest',
      marks: [],
    };
    const outcome = { ...result, id: `game ${played}`, name: 'A player', time: played, board: 'seed=abcdefghijklm' };
    scores[game] = withOutcomes(scores[game] ?? [], [outcome]);
    results[game] = withPastResults(results[game] ?? [], [outcome]);
    const day = Math.floor(played / counts.length);
    if (day < DAYS) dailies[game] = withDaily(dailies[game] ?? {}, dayAfter(today, -day), outcome, 'highest');
  }
  const records = Object.entries({ scores, results, dailies }).flatMap(([kind, games]) =>
    Object.entries(games).map(([game, data]) => [`${kind}/${game}`, { version: 1, data }]),
  );
  return Object.fromEntries(records);
}

async function timeToHome(app: App): Promise<number> {
  await app.open();
  const time = await app.page.waitForFunction(() => Reflect.get(window, 'homeAt'));
  return Number(await time.jsonValue());
}

async function prepare(app: App, games: number): Promise<void> {
  await app.store(recordsAfter(games));
  await app.page.addInitScript(`new MutationObserver(() => {
    if (document.body?.textContent.split('Best').length > ${Object.keys(TABLES).length}) window.homeAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, characterData: true })`);
}

export function measure(): Promise<Figure[]> {
  return onPhone((few) =>
    onPhone(async (many) => {
      await prepare(few, Object.keys(TABLES).length);
      await prepare(many, 10_000);
      const times = { few: [] as number[], many: [] as number[] };
      for (const _ of range(ROUNDS)) {
        times.few.push(await timeToHome(few));
        times.many.push(await timeToHome(many));
      }
      return [
        { name: 'start-up with one finished game of each', value: median(times.few), unit: 'ms' },
        {
          name: 'start-up with 10,000',
          value: median(times.many) / median(times.few),
          unit: 'times that',
          atMost: 1.5,
        },
      ];
    }),
  );
}
