import { describe, expect, it } from 'vitest';
import { TEXTURES } from '../../../../src/games/wolfclone/art/catalogue.ts';
import { CAMPAIGN, STORY } from '../../../../src/games/wolfclone/campaign/index.ts';
import { blockAt, isPane, isSecret, STEPS, waysAlong } from '../../../../src/games/wolfclone/level/blocks.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { DIFFICULTIES, ENEMY_KINDS, WEAPON_PICKUPS } from '../../../../src/games/wolfclone/level/format.ts';
import { startLevel } from '../../../../src/games/wolfclone/rules/start.ts';
import { storyText } from '../../../../src/games/wolfclone/text/index.ts';
import { playing } from '../stage.ts';

const blocksOf = (level) =>
  level.rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, ...level.legend[symbol] })));

const castOf = (level, difficulty) =>
  level.things.filter(({ kind, only }) => ENEMY_KINDS.includes(kind) && (only?.includes(difficulty) ?? true));

describe.each(CAMPAIGN.map((level) => [level.name['x-campaign'], level]))('%s', (_, level) => {
  it('passes the checker, which tries the orders of keys and switches for a trap', () => {
    expect(checkLevel(level)).toEqual([]);
  });

  it('has no switch that takes a way away', () => {
    const swaps = level.switches.flatMap(({ targets }) => targets).filter(({ becomes }) => becomes);
    const barring = swaps.filter(
      ({ x, y, becomes }) => level.legend[becomes].kind !== 'floor' && blockAt(level, x, y).kind !== 'wall',
    );
    expect(barring).toEqual([]);
  });

  it('has floor on both sides of every door and window', () => {
    const find = (x, y) => blockAt(level, x, y);
    const isBlind = ({ x, y }) => {
      const along = STEPS[waysAlong(find, x, y)[0]];
      return [1, -1].some((side) => find(x + side * along.y, y + side * along.x)?.kind !== 'floor');
    };
    const openings = blocksOf(level).filter((block) => block.kind === 'door' || isPane(block));
    expect(openings.filter(isBlind)).toEqual([]);
  });

  it('shows each secret by a worn wall, and wears no other', () => {
    const blocks = blocksOf(level);
    if (STORY.includes(level)) expect(blocks.filter(isSecret).length).toBeGreaterThanOrEqual(3);
    expect(blocks.filter(({ picture }) => picture.endsWith('-worn'))).toEqual(blocks.filter(isSecret));
  });

  it('leaves a player in peace who stays at the start', () => {
    const game = playing(startLevel({ level, difficulty: 'hard' })).wait(30 * 60);
    expect(game.heard('hurt')).toEqual([]);
  });

  it('has more robots on each difficulty than on the one before', () => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => castOf(level, difficulty));
    expect(normal.length).toBeGreaterThan(easy.length);
    expect(hard.length).toBeGreaterThan(normal.length);
  });
});

it('has a briefing for each of nine levels', () => {
  expect([CAMPAIGN.length, storyText.current.briefings.length]).toEqual([9, 9]);
});

it.each(DIFFICULTIES)('has no kind of machine that is over a third of all on %s', (difficulty) => {
  for (const levels of [STORY, CAMPAIGN]) {
    const cast = levels.flatMap((level) => castOf(level, difficulty));
    const counts = ENEMY_KINDS.map((kind) => cast.filter((thing) => thing.kind === kind).length);
    expect(Math.max(...counts)).toBeLessThanOrEqual(cast.length / 3);
  }
});

it('hands out the weapons one by one, each sooner to whoever finds a secret', () => {
  const isInTheOpen = (level, pickup) => {
    const sealed = {
      ...level,
      legend: { ...level.legend, '?': level.legend['#'] },
      things: level.things.filter((thing) => thing === pickup || !WEAPON_PICKUPS.includes(thing.kind)),
    };
    return !checkLevel(sealed).some(({ cause }) => cause === 'weapon-out-of-reach');
  };
  const findsIn = (level) =>
    level.things
      .filter(({ kind }) => WEAPON_PICKUPS.includes(kind))
      .map((pickup) => `${isInTheOpen(level, pickup) ? 'open' : 'secret'} ${pickup.kind.replace('weapon-', '')}`)
      .sort();
  expect(STORY.slice(0, 5).map((level) => [level.weapons ?? [], findsIn(level)])).toEqual([
    [[], ['open scatter', 'secret arc', 'secret scatter']],
    [['scatter'], ['open arc', 'secret arc', 'secret charge']],
    [['scatter', 'arc'], ['secret charge']],
    [
      ['scatter', 'arc'],
      ['open charge', 'secret charge'],
    ],
    [['scatter', 'arc', 'charge'], []],
  ]);
});

describe('the first level', () => {
  const [level] = CAMPAIGN;

  it('has a door straight ahead of the start', () => {
    const game = playing(startLevel({ level, difficulty: 'normal' }));
    expect(game.walk(90).use().heard('door-opens')).toHaveLength(1);
  });

  it('uses every feature of the engine', () => {
    const traits = blocksOf(level).map(({ kind, picture }) => {
      const { frames, holes } = TEXTURES[picture];
      return [frames > 1 ? 'moving' : 'still', holes ? 'see-through' : 'solid', kind].join(' ');
    });
    expect([...new Set(traits)].sort()).toEqual([
      'moving see-through door',
      'moving see-through wall',
      'moving solid wall',
      'still see-through door',
      'still see-through wall',
      'still solid door',
      'still solid floor',
      'still solid wall',
    ]);
    expect(blocksOf(level).map(({ picture }) => picture)).toEqual(
      expect.arrayContaining(['store-floor', 'store-floor-2', 'fan']),
    );
    expect(level.things.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['barrel', 'chaser', 'crates', 'ammo']),
    );
    const switches = level.switches.filter(({ trigger }) => !trigger);
    expect(switches.map(({ targets }) => 'becomes' in targets[0])).toEqual([true, false]);
  });
});
