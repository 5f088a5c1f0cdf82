// Levels at the format's limits: 128 x 128 blocks and 1,000 things.

import { starterLevel } from '../../src/games/wolfclone/editor/starter.ts';
import { type Level, LIMITS, type Switch, type Thing } from '../../src/games/wolfclone/level/format.ts';
import { range } from '../../src/lib/numbers.ts';

const { side } = LIMITS;
/** A hall is one row of floor. The halls join at alternate ends into one winding way. */
const HALLS = range(side / 2 - 1).map((index) => 2 * index + 1);
const KINDS = ['chaser', 'ammo', 'barrel', 'lamp', 'treasure', 'patroller'] as const;

/** Each switch lies before the door that it opens. */
const GATES = HALLS.slice(0, LIMITS.switches / 2).flatMap((y, hall) =>
  [40, 80].map((x) => ({ door: { x, y }, lever: { x: hall % 2 === 0 ? x - 1 : x + 1, y: y - 1 } })),
);

function winding(switches: Switch[]): Level {
  const rows = range(side).map((y) => range(side).map((x) => (HALLS.includes(y) && x % (side - 1) !== 0 ? '.' : '#')));
  const isEven = (y: number): boolean => y % 4 === 1;
  for (const y of HALLS.slice(0, -1)) rows[y + 1][isEven(y) ? side - 2 : 1] = '.';
  for (const { door, lever } of GATES) {
    rows[door.y][door.x] = 'D';
    rows[lever.y][lever.x] = '!';
  }
  rows[side - 2][side - 2] = 'X';
  const things = range(LIMITS.things - 1).map((index): Thing => {
    const place = { x: 4 + 7 * (index % 17), y: HALLS[Math.floor(index / 17)] };
    return { kind: KINDS[index % KINDS.length], ...place, only: index % 5 === 0 ? ['hard'] : undefined };
  });
  const starter = starterLevel('Benchmark');
  return {
    ...starter,
    legend: {
      ...starter.legend,
      '!': { kind: 'wall', picture: 'switch-off' },
      D: { kind: 'door', picture: 'door-remote' },
    },
    rows: rows.map((row) => row.join('')),
    things: [{ kind: 'start', x: 1, y: 1 }, ...things],
    switches,
  };
}

/** 100 switches, each behind the door of the one before. */
export const CHAIN = winding(GATES.map(({ door, lever }) => ({ ...lever, targets: [door] })));

/** Every switch also raises a wall, and the first opens every door: there are far more orders than can be tried. */
export const TANGLE = winding(
  GATES.map(({ lever }, index) => ({
    ...lever,
    targets: [{ x: index + 1, y: side - 3, becomes: '#' }, ...(index === 0 ? GATES.map(({ door }) => door) : [])],
  })),
);
