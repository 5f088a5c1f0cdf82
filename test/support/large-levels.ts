import { starterLevel } from '../../src/games/wolfclone/editor/starter.ts';
import { type Level, LIMITS, type Thing } from '../../src/games/wolfclone/level/format.ts';
import { range } from '../../src/lib/numbers.ts';

const { side } = LIMITS;
const INNER = side - 2;

const placeAt = (index: number) => ({ x: 1 + (index % INNER), y: 1 + Math.floor(index / INNER) });

/** One hall of 128 x 128 blocks with 1,000 things. */
export function largeLevel(name: string): Level {
  const hall = `#${'.'.repeat(INNER)}#`;
  const finds = range(LIMITS.things - 1).map((index): Thing => ({ kind: 'treasure', ...placeAt(1 + index * 15) }));
  return {
    ...starterLevel(name),
    rows: [`#X${'#'.repeat(INNER)}`, ...range(INNER).map(() => hall), '#'.repeat(side)],
    things: [{ kind: 'start', ...placeAt(0) }, ...finds],
  };
}

/** A level's record, as every version so far writes it. */
export function levelRecord(level: Level, time = 1) {
  return { version: 1, data: { level, time, stamp: `stamp-${time}` } };
}

/** The last is the one worked on last. */
export function largeLevelRecords(count: number) {
  const level = largeLevel('');
  return Object.fromEntries(
    range(count).map((index) => [`levels/large${index}`, levelRecord({ ...level, name: `Hall ${index}` }, index + 1)]),
  );
}
