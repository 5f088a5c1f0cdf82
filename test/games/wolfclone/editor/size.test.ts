import { describe, expect, it } from 'vitest';
import { cutBy } from '../../../../src/games/wolfclone/editor/edits/size.ts';
import { wallOf } from '../../../../src/games/wolfclone/editor/palette.ts';
import { starterLevel } from '../../../../src/games/wolfclone/editor/starter.ts';
import { readLevel } from '../../../../src/games/wolfclone/level/file.ts';
import { LIMITS } from '../../../../src/games/wolfclone/level/format.ts';
import { packLevel, unpackLevel } from '../../../../src/games/wolfclone/level/pack.ts';
import { bytesOf, writeLevel } from '../../../../src/games/wolfclone/level/write.ts';
import { largeLevel } from '../../../support/large-levels.ts';
import { sessionWith } from './finger.ts';

describe('a new size', () => {
  // Its room, with the walls, takes columns and rows 13 to 17.
  const level = starterLevel('Room');
  const cut = (from, width, anchor = 'top-left') => cutBy(from, { width, height: 32, anchor }, wallOf('store'));

  it('cuts nothing by growing, or by taking solid ground', () => {
    expect([cut(level, 64), cut(level, 18), cut(level, 19, 'bottom-right')]).toEqual([undefined, undefined, undefined]);
  });

  it('counts the wall of a room, its floor, and what stands there', () => {
    expect(cut(level, 17)).toEqual({ blocks: 5, placed: 0 });
    expect(cut(level, 18, 'bottom-right')).toEqual({ blocks: 5, placed: 0 });
    expect(cut(level, 15)).toEqual({ blocks: 15, placed: 2 });
  });

  it('counts a painted wall, a corner of a round, a target and a message far from any room', () => {
    const far = { x: 31, y: 0 };
    const busy = {
      ...level,
      rows: level.rows.with(31, `${'#'.repeat(31)}X`),
      things: [{ kind: 'patroller', x: 15, y: 15, route: [far] }],
      switches: [{ x: 13, y: 15, targets: [far] }],
      messages: [{ ...far, text: 'Hello' }],
    };
    expect(cut(busy, 31)).toEqual({ blocks: 1, placed: 3 });
  });
});

describe('the limit of 1 MB', () => {
  const corner = { x: 100, y: 100 };
  const wired = { ...corner, targets: Array(LIMITS.targets).fill({ ...corner, becomes: '#' }) };
  const hall = { ...largeLevel('Heavy'), switches: Array(60).fill(wired) };
  const route = Array(LIMITS.waypoints).fill(corner);
  const withRounds = (count) => ({
    ...hall,
    things: hall.things.map((thing, index) => (index < count ? { ...thing, kind: 'patroller', route } : thing)),
  });
  const counts = Array.from({ length: LIMITS.things + 1 }, (_, count) => count);
  const most = counts.findLast((count) => bytesOf(withRounds(count)) <= LIMITS.bytes);

  it('is announced ahead, and an edit that would pass it is refused', () => {
    const session = sessionWith(hall);
    session.edit(withRounds(1));
    expect(session.remark.value).toBeNull();
    session.edit(withRounds(most - 100));
    expect(session.remark.value).toMatchObject({ kind: 'nearly-full' });
    session.edit(withRounds(most + 1));
    expect(session.remark.value).toEqual({ kind: 'full' });
    expect(session.level.things.filter((thing) => thing.route)).toHaveLength(most - 100);
  });

  it('lets a level that is past it be trimmed', () => {
    const session = sessionWith(withRounds(most + 5));
    session.edit(withRounds(most + 4));
    expect(session.level.things.filter((thing) => thing.route)).toHaveLength(most + 4);
  });

  it('leaves the largest level a file and a link that open', async () => {
    const level = withRounds(most);
    const readings = [await readLevel(writeLevel(level)), await unpackLevel(await packLevel(level))];
    expect(readings.map((reading) => reading.refusal ?? bytesOf(reading.level))).toEqual(Array(2).fill(bytesOf(level)));
  });
});
