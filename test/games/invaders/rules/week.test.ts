import { describe, expect, it } from 'vitest';
import { game } from '../../../../src/games/invaders/game.ts';
import { bossPhaseOf, partsOf } from '../../../../src/games/invaders/rules/boss.ts';
import { BOSSES } from '../../../../src/games/invaders/rules/bosses.ts';
import { BREEDS } from '../../../../src/games/invaders/rules/breeds.ts';
import { bunkerMiddle, wholeBunkers } from '../../../../src/games/invaders/rules/bunkers.ts';
import { CHAIN_FOR_STAR } from '../../../../src/games/invaders/rules/calendar.ts';
import { HITS_A_STEP, multiplierOf } from '../../../../src/games/invaders/rules/chain.ts';
import { hurtPart } from '../../../../src/games/invaders/rules/damage.ts';
import { FIELD, MOTHERSHIP, ticksOf } from '../../../../src/games/invaders/rules/field.ts';
import { placeOf, sine } from '../../../../src/games/invaders/rules/formations.ts';
import { UPGRADES } from '../../../../src/games/invaders/rules/names.ts';
import { pressureOf } from '../../../../src/games/invaders/rules/pressure.ts';
import { muster, shieldBody } from '../../../../src/games/invaders/rules/squads.ts';
import { WAVES } from '../../../../src/games/invaders/rules/waves.ts';
import { startWeek, WEEK_TICKS } from '../../../../src/games/invaders/rules/week.ts';
import { range, TURN } from '../../../../src/lib/numbers.ts';
import { kindsOf, NEVER, quiet, run, runUntil, weekAt } from '../stage.ts';

const PLAIN = ['peeper', 'pincher', 'chomper'];
const send = (state, input) => game.apply(state, input, () => {});
const actsOf = (wave) => (wave.acts ?? []).map((squads) => squads.flatMap((squad) => muster(squad)));
const breedsIn = (state) => state.invaders.map(({ breed }) => breed);

/** These rows stand almost still above the base, and attack only when a test says so. One far off keeps the act going. */
function facing(rows: string, upgrades = []) {
  const state = weekAt(1, { upgrades });
  const invaders = [...muster(['march', rows, 150]), ...muster(['march', 'c', 50, 14])];
  for (const { post } of invaders) post.sway = 1;
  return Object.assign(state, { invaders, clock: 0, bombIn: NEVER, attackIn: NEVER, mothershipIn: NEVER });
}

function shoot(state, x = state.base.x) {
  state.base.x = x;
  send(state, { kind: 'fire', held: true });
  send(state, { kind: 'fire', held: false });
  return run(state, ticksOf(0.65));
}

function dropOnBase(state) {
  state.bombs.push({ kind: 'stray', x: state.base.x, y: 325, speed: 1, heading: 0 });
  return kindsOf(run(state, 20));
}

function beatBoss(state) {
  while (partsOf(state).length > 0) hurtPart(state, partsOf(state)[0], 1000, () => {});
  run(state, WEEK_TICKS.bossDown + 1);
  return state;
}

describe('the waves', () => {
  it('are five days of three and a boss, and use only letters that mean something', () => {
    expect(WAVES.map((wave) => ('boss' in wave ? 'B' : 'w')).join('')).toBe('wwwB'.repeat(5));
    for (const squad of WAVES.flatMap((wave) => wave.acts ?? []).flat()) {
      expect(muster(squad)).toHaveLength(squad[1].replace(/[. ]/g, '').length);
    }
  });

  it('bring each new breed on alone, and a mender with only a plain row to mend', () => {
    const met = new Set(PLAIN);
    for (const act of WAVES.flatMap(actsOf)) {
      const breeds = [...new Set(act.map(({ breed }) => breed))];
      const [fresh] = breeds.filter((breed) => !met.has(breed));
      if (!fresh) continue;
      expect(breeds.filter((breed) => fresh !== 'tape' || !PLAIN.includes(breed))).toEqual([fresh]);
      met.add(fresh);
    }
    expect(met.size - PLAIN.length).toBe(7);
  });

  it('keep every post below the motherships and well above the bunkers until it sinks', () => {
    const heights = WAVES.flatMap(actsOf)
      .flat()
      .flatMap(({ post }) => range(22).map((time) => placeOf(post, time).y));
    expect(Math.min(...heights)).toBeGreaterThan(MOTHERSHIP.y + 12);
    expect(Math.max(...heights)).toBeLessThan(200);
  });

  it('turn by a sine that is true to 1 in 500', () => {
    for (const step of range(100))
      expect(Math.abs(sine(step / 37 - 1) - Math.sin((step / 37) * TURN))).toBeLessThan(0.002);
  });

  it.each(range(20).map((wave) => wave + 1))('signal every attack in wave %i', (level) => {
    const state = Object.assign(weekAt(level), { safeTicks: NEVER, mothershipIn: NEVER });
    const dangers = () => [...state.bombs, ...state.invaders.filter(({ isLoose }) => isLoose)];
    const signalledAt = new Map();
    let attacks = 0;
    for (const tick of range(ticksOf(7))) {
      const before = dangers();
      const warnings = [...state.invaders, state.boss].flatMap((one) => one?.warning ?? []);
      for (const warning of warnings) if (!signalledAt.has(warning)) signalledAt.set(warning, tick);
      run(state, 1);
      if (dangers().every((danger) => before.includes(danger))) continue;
      attacks++;
      expect(tick - signalledAt.get(warnings.find(({ ticks }) => ticks === 0))).toBeGreaterThan(ticksOf(0.35));
    }
    expect(attacks).toBeGreaterThan(0);
  });
});

describe('the breeds', () => {
  it.each([
    ['d', 'a paper plane'],
    ['s', 'a pencil'],
    ['w', 'a paperweight'],
  ])('%s: %s hits a base that stays, and misses one that moves at the signal', (letter) => {
    const [stays, moves] = [120, 160].map((x) => {
      const state = Object.assign(facing(letter), { attackIn: 0 });
      runUntil(state, 'warning');
      state.attackIn = NEVER;
      send(state, { kind: 'point', x });
      return kindsOf(run(state, ticksOf(2.6))).includes('base-hit');
    });
    expect([stays, moves]).toEqual([true, false]);
  });

  it('a blot splits into two drips, which are gone when they land', () => {
    const state = facing('b');
    shoot(state);
    expect(breedsIn(state)).toEqual(['chomper', 'drip', 'drip']);
    state.base.x = 120;
    state.safeTicks = NEVER;
    run(state, ticksOf(5));
    expect(breedsIn(state)).toEqual(['chomper']);
  });

  it('an umbrella stops a shot on its own side only', () => {
    const [covered, open] = [1, -1].map((side) => {
      const state = Object.assign(facing('u'), { clock: 0.8 });
      return kindsOf(shoot(state, 120 + side * 5.5 * Math.sign(shieldBody(state, state.invaders[0]).x - 120)));
    });
    expect(covered).toContain('blocked');
    expect(open).toContain('felled');
  });

  it('a tape snail rebuilds its row, and what it rebuilds is worth nothing', () => {
    const state = facing('.nt');
    shoot(state);
    state.attackIn = 0;
    runUntil(state, 'mended');
    state.attackIn = NEVER;
    expect(kindsOf(shoot(state))).toContain('felled');
    expect(state.score).toBe(BREEDS.pincher.points);
  });

  it('a clock takes its neighbours with it, helmets and other clocks too', () => {
    const state = facing('c.NaaN.');
    shoot(state);
    expect(breedsIn(state)).toEqual(['chomper', 'chomper']);
  });

  it('a formation that lands costs one life, and starts again from the top', () => {
    const state = Object.assign(facing('c.c'), { sunk: 200 });
    run(state, ticksOf(4));
    expect(state).toMatchObject({ lives: 2, phase: 'fighting' });
    expect(state.invaders[0].y).toBeLessThan(170);
  });
});

describe('a chain', () => {
  it('multiplies the score, until a miss or a lost life', () => {
    const state = facing('c c c c c');
    for (const _ of range(HITS_A_STEP)) shoot(state);
    expect(state.score).toBe(10 * (HITS_A_STEP - 1) + 20);
    expect(kindsOf(shoot(state, 200))).toContain('chain-lost');
    shoot(state, 120);
    dropOnBase(state);
    expect(state.tally).toEqual({ hits: HITS_A_STEP + 1, misses: 1, chain: 0, bestChain: HITS_A_STEP, motherships: 0 });
  });

  it.each([
    ['a blast', 'ccc', 'band', 3],
    ['a shot that goes on', 'c c', 'punch', 2],
  ])('grows by all that %s fells, which accuracy counts as one hit', (_, rows, upgrade, chain) => {
    const state = Object.assign(facing(rows, [upgrade]), { restTicks: 200 });
    shoot(state);
    expect(state.tally).toMatchObject({ hits: 1, misses: 0, chain });
  });

  it('grows by the intern’s hits, and outlasts its misses', () => {
    const state = facing('c', ['intern']);
    run(state, ticksOf(5));
    expect(state.tally).toMatchObject({ hits: 0, misses: 0, chain: 1 });
  });

  it.each([
    [13, 6],
    [100, 16],
  ])('of %i is %i after a miss with correction fluid', (chain, left) => {
    const state = withChain(facing('c.c', ['fluid']), chain);
    shoot(state);
    expect(state.tally.chain).toBe(left);
  });

  it('is counted in Classic too, where it earns nothing', () => {
    const state = quiet();
    for (const x of [120, 120, 120, 120, 225]) shoot(state, x);
    expect(state).toMatchObject({ score: 60, tally: { hits: 4, misses: 1, bestChain: 4 } });
  });
});

describe('a gift', () => {
  it('drifts from a mothership to a gap between the bunkers', () => {
    const state = facing('c');
    state.mothership = { x: bunkerMiddle(3).x, dx: 0, points: 300, releaseAt: null };
    shoot(state, bunkerMiddle(3).x);
    state.base.x = FIELD.width * 0.75;
    runUntil(state, 'caught', ticksOf(6));
    expect(state).toMatchObject({ lives: 4, gifts: [], tally: { motherships: 1 } });
  });

  it('of bubble wrap stops one hit', () => {
    const state = Object.assign(facing('c'), { isWrapped: true });
    expect(dropOnBase(state)).toEqual(['popped']);
    run(state, ticksOf(1.5));
    expect(dropOnBase(state)).toEqual(['base-hit']);
  });

  it('of coffee fires fast and forgives misses', () => {
    const state = Object.assign(facing('c.c'), { coffeeTicks: 500 });
    state.tally.chain = 9;
    send(state, { kind: 'fire', held: true });
    expect(kindsOf(run(state, 120)).filter((kind) => kind === 'fire').length).toBeGreaterThan(5);
    expect(state.tally.chain).toBe(9);
  });
});

/** Each returns a figure that its upgrade must raise. */
const TRIALS = {
  express(upgrades) {
    const state = facing('c.c', upgrades);
    send(state, { kind: 'fire', held: true });
    return kindsOf(run(state, 240)).filter((kind) => kind === 'fire').length;
  },
  punch: (upgrades) => felledBy(facing('c c c', upgrades)),
  magnet: (upgrades) => felledBy(facing('..c', upgrades)),
  band: (upgrades) => felledBy(Object.assign(facing('ccc', upgrades), { restTicks: 200 })),
  rebound(upgrades) {
    const state = facing('ccc.ccc', upgrades);
    shoot(state);
    run(state, 60);
    return state.tally.hits;
  },
  intern: (upgrades) => kindsOf(run(facing('ccccc', upgrades), ticksOf(4))).filter((kind) => kind === 'felled').length,
  letterbox: (upgrades) => felledBy(Object.assign(facing('ccccc', upgrades), { bunkers: wholeBunkers() }), 154),
  confetti: (upgrades) => felledBy(withChain(facing('ccc', upgrades), 3)),
  fluid(upgrades) {
    const state = withChain(facing('c.c', upgrades), 12);
    shoot(state);
    return multiplierOf(state);
  },
  packing(upgrades) {
    const state = withChain(facing('c', upgrades), 15);
    shoot(state);
    return Number(state.isWrapped);
  },
};
const felledBy = (state, x?) => kindsOf(shoot(state, x)).filter((kind) => kind === 'felled').length;
const withChain = (state, chain) => Object.assign(state, { tally: { ...state.tally, chain } });

it.each(UPGRADES)('the upgrade %s does what it says', (upgrade) => {
  expect(TRIALS[upgrade]([upgrade])).toBeGreaterThan(TRIALS[upgrade]([]));
});

describe('a boss', () => {
  it.each([4, 8, 12, 16, 20])('of wave %i can be shot to pieces from below, phase by phase', (level) => {
    const state = Object.assign(weekAt(level), { safeTicks: NEVER, mothershipIn: NEVER });
    state.boss.healths.fill(1);
    const phases = new Set();
    for (let tries = 0; tries < 20 && state.phase === 'fighting'; tries++) {
      phases.add(bossPhaseOf(state));
      state.bombIn = NEVER;
      shoot(state, state.boss.x + state.boss.dx * 45 + partsOf(state)[0].part.x);
    }
    expect(state.phase).toBe('cleared');
    expect(phases.size).toBe(BOSSES[WAVES[level - 1].boss].restSeconds.length);
    expect(phases.size).toBeGreaterThan(1);
  });

  it('keeps a part safe until its phase', () => {
    const state = weekAt(4);
    expect(kindsOf(shoot(state, state.boss.x + state.boss.dx * 45))).toContain('blocked');
    expect(state.score).toBe(0);
  });
});

describe('the end of a day', () => {
  it('gives a life, waits for one of three upgrades, and takes no other answer', () => {
    const state = beatBoss(weekAt(4));
    const { offer } = state;
    expect(game.status(state)).toMatchObject({ phase: 'choosing', clock: 'none', lives: 4 });
    expect(new Set(offer).size).toBe(3);
    send(state, { kind: 'clock-off' });
    send(state, { kind: 'choose', upgrade: UPGRADES.find((one) => !offer.includes(one)) });
    expect(game.clock.runs(state)).toBe(false);
    for (const upgrade of offer) send(state, { kind: 'choose', upgrade });
    expect(state).toMatchObject({ level: 5, upgrades: [offer[0]] });
  });

  it('offers nothing that is owned or of no use, and goes on when nothing is left', () => {
    const upgrades = UPGRADES.filter((one) => one !== 'letterbox');
    expect(beatBoss(weekAt(4, { upgrades, withBunkers: true })).offer).toEqual(['letterbox']);
    expect(beatBoss(weekAt(4, { upgrades })).level).toBe(5);
  });

  it.each([
    [{ livesLost: 1, bestChain: 99 }, 1],
    [{ livesLost: 0, bestChain: CHAIN_FOR_STAR - 1 }, 2],
    [{ livesLost: 0, bestChain: CHAIN_FOR_STAR }, 3],
  ])('after %o earns %i stars', (today, stars) => {
    expect(game.status(beatBoss(Object.assign(weekAt(8), { today }))).award).toEqual({ mode: 'day', board: 2, stars });
  });

  it('in practice enters no table, and earns no star for part of a day', () => {
    const state = startWeek({ mode: 'week', seed: 'abc', withBunkers: true, practice: { wave: 20, isOneDay: false } });
    expect(state.upgrades).toHaveLength(4);
    run(state, WEEK_TICKS.arriving);
    send(beatBoss(state), { kind: 'clock-off' });
    const { ending, award } = game.status(state);
    expect(ending.results).toMatchObject([{ table: null, marks: ['bunkers', 'practice'] }]);
    expect(award).toBeUndefined();
  });
});

describe('the weekend', () => {
  it('may end the game, in a table of its own', () => {
    const state = beatBoss(weekAt(20));
    send(state, { kind: 'clock-off' });
    expect(game.status(state).ending).toMatchObject({ won: true, results: [{ table: 'week', value: state.score }] });
  });

  it('or lead to a harder Monday', () => {
    const state = beatBoss(weekAt(20));
    send(state, { kind: 'carry-on' });
    send(state, { kind: 'choose', upgrade: state.offer[0] });
    expect(state.level).toBe(21);
    expect(state.invaders.every(({ health }) => health === 2)).toBe(true);
    expect(pressureOf(21).bombSpeed).toBeGreaterThan(pressureOf(1).bombSpeed);
  });
});
