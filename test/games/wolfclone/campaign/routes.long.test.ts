import { describe, expect, it } from 'vitest';
import { STORY } from '../../../../src/games/wolfclone/campaign/index.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { widthOf } from '../../../../src/games/wolfclone/level/format.ts';
import { runBot } from './bot/run.ts';
import { SKILLS } from './bot/skills.ts';

/** For each level its two routes, each as the doorway [x, y] that leads into it and the one that leads out. */
// biome-ignore format: a level to a line
const ROUTES = [
  { office: [[14, 3], [31, 12]], cellar: [[17, 14], [26, 18]] },
  { 'pump room': [[29, 15], [21, 8]], ducts: [[13, 16], [12, 3]] },
  { 'wet lab': [[23, 9], [29, 15]], 'cell block': [[23, 21], [42, 20]] },
  { glasshouses: [[14, 17], [24, 22]], maze: [[34, 17], [36, 27]] },
  { furnaces: [[20, 11], [34, 17]], 'ingot yard': [[24, 24], [40, 21]] },
  { racks: [[12, 36], [12, 25]], 'cooling plant': [[32, 36], [32, 25]] },
];

function walledUp(level, doorways) {
  const isWalled = (x, y) => doorways.some(([column, row]) => column === x && row === y);
  return {
    ...level,
    rows: level.rows.map((row, y) => [...row].map((symbol, x) => (isWalled(x, y) ? '#' : symbol)).join('')),
    switches: level.switches.map((one) => ({ ...one, targets: one.targets.filter(({ x, y }) => !isWalled(x, y)) })),
  };
}

describe.each(STORY.map((level, index) => [level.name['x-campaign'], level, ROUTES[index]]))(
  '%s',
  (_, level, routes) => {
    it.each(Object.keys(routes))('is finished by the %s when the other route is walled up', (name) => {
      const other = Object.values(routes).find((route) => route !== routes[name]);
      const { isFinished, trodden } = runBot(walledUp(level, other), { difficulty: 'easy', skill: SKILLS.expert });
      expect(isFinished).toBe(true);
      for (const [x, y] of routes[name]) expect(trodden).toContain(y * widthOf(level) + x);
    });

    it('cannot be finished when both routes are walled up', () => {
      const faults = checkLevel(walledUp(level, Object.values(routes).flat()));
      expect(faults.map(({ cause }) => cause)).toContain('exit-out-of-reach');
    });
  },
);
