import { below, seededChance } from '../../src/lib/chance.ts';
import { dayAfter, localDay } from '../../src/lib/days.ts';
import { range } from '../../src/lib/numbers.ts';
import { withDaily } from '../../src/storage/dailies.ts';
import { withPastResults } from '../../src/storage/results.ts';
import { withOutcomes } from '../../src/storage/scores.ts';

const DAY_MS = 86_400_000;
const DAYS = 18;
const MISSED = 6;
const GAMES = {
  invaders: { table: 'best', unit: 'points', best: 'highest', from: 1500, gain: 260, marks: ['bunkers', 'daily'] },
  antimatter: { table: '8-4', unit: 'points', best: 'lowest', from: 30, gain: -1, marks: ['hinted', 'daily'] },
  wbrain: { table: '5x5-0-clues-time', unit: 'seconds', best: 'lowest', from: 260, gain: -9, marks: ['daily'] },
  atomino: { table: 'b', unit: 'points', best: 'highest', from: 3100, gain: 540, marks: ['daily', 'speed-75'] },
};

/** The records of someone who has played the daily challenges for some weeks, missed one day, and got better. */
export function longUseRecords(now = Date.now()) {
  const chance = seededChance('seasoned');
  const records = {};
  for (const [index, [game, { from, gain, ...result }]] of Object.entries(GAMES).entries()) {
    let [scores, results, dailies] = [[], [], {}];
    for (const ago of range(DAYS).reverse()) {
      if (ago === MISSED || (ago + 2) % 5 < index) continue;
      const day = dayAfter(localDay(now), -ago);
      const value = from + gain * (DAYS - ago - below(chance, 6));
      const outcome = { ...result, id: day, name: 'Me', time: now - ago * DAY_MS, value, board: `daily=${day}` };
      scores = withOutcomes(scores, [outcome]);
      results = withPastResults(results, [outcome]);
      dailies = withDaily(dailies, day, outcome, result.best === 'lowest' ? 'first' : 'highest');
    }
    for (const [kind, data] of Object.entries({ scores, results, dailies })) {
      records[`${kind}/${game}`] = { version: 1, data };
    }
  }
  return records;
}
