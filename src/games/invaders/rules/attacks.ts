// Every attack of the working week is signalled first, and keeps the aim that it took then.
import type { Emit } from '../../../contract/game.ts';
import { between, happens, pick } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { releaseSmartBomb } from './bombs.ts';
import { BREEDS } from './breeds.ts';
import type { Cue } from './cues.ts';
import { BASE, FIELD, INVADER, perTick, ticksOf } from './field.ts';
import type { Attack } from './names.ts';
import { pressureOf } from './pressure.ts';
import { dripsFrom, muster, postPlace, recruit } from './squads.ts';
import { type Bomb, type Invader, MOST_BOMBS, type Warning, type WeekState } from './state.ts';
import type { Squad } from './waves.ts';

const WARNING_SECONDS = { bomb: 0.4, other: 0.85 };
const STEEPEST = 1;
/** As multiples of the day's bomb speed. */
const SPEEDS = { lob: 1.25, snipe: 2.8, curtain: 0.75, dive: 1.7, drop: 2.4, pour: [1, 1.15, 1.3, 1.45] };
/** Headings, in radians from the aim. */
const SPREADS = { fan: [-0.26, 0, 0.26], spray: [-0.44, -0.22, 0, 0.22, 0.44] };
export const CURTAIN = { every: 16, gap: 56, furthest: 60 };
const MOST_MINIONS = 4;
const MINIONS = { darts: ['march', 'd...d', 172], pencils: ['weave', 's...s', 176] } satisfies Record<string, Squad>;
/** Nothing attacks from above the field, or from so low that there would be no escape. */
const ATTACK_HEIGHTS = { top: 30, bottom: 262 };
/** A paperweight drops only on a base that is this near to being under it. */
const DROP_WITHIN = 16;

interface Strike {
  state: WeekState;
  from: Point;
  aim: number;
  /** Absent when a boss attacks. */
  invader?: Invader;
  emit: Emit<Cue>;
}

function throwBomb(state: WeekState, kind: Bomb['kind'], { x, y }: Point, heading: number, haste = 1): void {
  // One place is kept for a mothership's smart bomb.
  if (state.bombs.length >= MOST_BOMBS - 2) return;
  state.bombs.push({ kind, x, y, heading, speed: perTick(pressureOf(state.level).bombSpeed * haste) });
}

function throwAimed({ state, from, aim }: Strike, kind: Bomb['kind'], haste: number, turn = 0): void {
  const heading = clamp(Math.atan2(aim - from.x, BASE.y - from.y), -STEEPEST, STEEPEST);
  throwBomb(state, kind, from, heading + turn, haste);
}

function spread(strike: Strike, turns: readonly number[]): void {
  for (const turn of turns) throwAimed(strike, 'stray', 1, turn);
}

function letLoose({ state, invader }: Strike, aim: number, haste: number): void {
  if (!invader) return;
  const across = aim - invader.x;
  const down = Math.max(1, BASE.y - invader.y);
  const share = perTick(pressureOf(state.level).bombSpeed * haste) / Math.sqrt(across * across + down * down);
  Object.assign(invader, { isLoose: true, dx: across * share, dy: down * share });
}

function summon({ state, from }: Strike, minions: Invader[]): void {
  if (state.invaders.length + minions.length > MOST_MINIONS) return;
  state.invaders.push(...minions.map((minion) => ({ ...minion, x: from.x, y: from.y, isCopy: true })));
}

/** The gap in a mender's row that it will fill next. */
export function gapFor({ fallen }: WeekState, { post }: Invader): WeekState['fallen'][number] | undefined {
  return fallen.find((gap) => gap.post.row === post.row && gap.post.y === post.y);
}

const STRIKES: Record<Attack, (strike: Strike) => void> = {
  bomb: ({ state, from }) => throwBomb(state, 'stray', from, 0),
  lob: (strike) => throwAimed(strike, 'aimed', SPEEDS.lob),
  snipe: (strike) => throwAimed(strike, 'needle', SPEEDS.snipe),
  fan: (strike) => spread(strike, SPREADS.fan),
  spray: (strike) => spread(strike, SPREADS.spray),
  pour(strike): void {
    for (const haste of SPEEDS.pour) throwAimed(strike, 'aimed', haste);
  },
  curtain({ state, from, aim }): void {
    for (let x = CURTAIN.every / 2; x < FIELD.width; x += CURTAIN.every) {
      if (Math.abs(x - aim) > CURTAIN.gap / 2) throwBomb(state, 'stray', { x, y: from.y }, 0, SPEEDS.curtain);
    }
  },
  smart({ state, from, emit }): void {
    if (state.bombs.length < MOST_BOMBS - 2) releaseSmartBomb(state, from, emit);
  },
  dive: (strike) => letLoose(strike, strike.aim, SPEEDS.dive),
  drop: (strike) => letLoose(strike, strike.from.x, SPEEDS.drop),
  mend({ state, invader, emit }): void {
    const gap = invader && gapFor(state, invader);
    if (!gap) return;
    const place = postPlace(state, gap.post);
    state.fallen = state.fallen.filter((other) => other !== gap);
    state.invaders.push(recruit(gap.breed, gap.post, place, true));
    emit({ kind: 'mended', ...place });
  },
  darts: (strike) => summon(strike, muster(MINIONS.darts)),
  pencils: (strike) => summon(strike, muster(MINIONS.pencils)),
  drips(strike): void {
    const [any] = muster(MINIONS.darts);
    if (any) summon(strike, dripsFrom(any.post, strike.from, true));
  },
};

/** A curtain's aim is its gap, which is never too far from the base to be reached. */
export function warn({ base, chance }: WeekState, attack: Attack, { x, y }: Point, emit: Emit<Cue>): Warning {
  const aside = attack === 'curtain' ? between(chance, -CURTAIN.furthest, CURTAIN.furthest) : 0;
  const edge = attack === 'curtain' ? CURTAIN.gap / 2 : 0;
  emit({ kind: 'warning', attack, x, y });
  const ticks = ticksOf(attack === 'bomb' ? WARNING_SECONDS.bomb : WARNING_SECONDS.other);
  return { attack, aim: clamp(base.x + aside, edge, FIELD.width - edge), ticks };
}

/** Counts a warning down, and at its end makes the attack. Returns whether it is over. */
export function carryOut(warning: Warning, strike: Omit<Strike, 'aim'>): boolean {
  warning.ticks = Math.max(0, warning.ticks - 1);
  if (warning.ticks > 0) return false;
  STRIKES[warning.attack]({ ...strike, aim: warning.aim });
  if (warning.attack !== 'bomb') strike.emit({ kind: 'struck', ...strike.from });
  return true;
}

function isReady({ warning, isLoose, y }: Invader): boolean {
  return !warning && !isLoose && y > ATTACK_HEIGHTS.top && y < ATTACK_HEIGHTS.bottom;
}

function chooseBomber(state: WeekState, emit: Emit<Cue>): void {
  const { invaders, base, chance } = state;
  const { bombSeconds, aim } = pressureOf(state.level);
  const isCovered = ({ x, y }: Invader): boolean =>
    invaders.some((other) => other.y > y && Math.abs(other.x - x) < INVADER.width / 2);
  const bombers = invaders
    .filter((one) => BREEDS[one.breed].attack === 'bomb' && isReady(one) && !isCovered(one))
    .sort((one, other) => Math.abs(one.x - base.x) - Math.abs(other.x - base.x));
  state.bombIn = ticksOf(bombSeconds * between(chance, 0.6, 1.4));
  const [nearest] = bombers;
  if (!nearest) return;
  const bomber = happens(chance, aim) ? nearest : pick(chance, bombers);
  bomber.warning = warn(state, 'bomb', bomber, emit);
}

function hasOpening(state: WeekState, invader: Invader): boolean {
  const { attack } = BREEDS[invader.breed];
  if (attack === 'mend') return gapFor(state, invader) !== undefined;
  if (attack === 'drop') return Math.abs(invader.x - state.base.x) < DROP_WITHIN;
  return attack !== undefined && attack !== 'bomb';
}

function chooseAttacker(state: WeekState, emit: Emit<Cue>): void {
  const able = state.invaders.filter((invader) => isReady(invader) && hasOpening(state, invader));
  if (able.length === 0) return;
  const invader = pick(state.chance, able);
  const { attack = 'bomb', restSeconds = 0 } = BREEDS[invader.breed];
  invader.warning = warn(state, attack, invader, emit);
  state.attackIn = ticksOf(restSeconds / pressureOf(state.level).pace);
}

export function letInvadersAttack(state: WeekState, emit: Emit<Cue>): void {
  for (const invader of state.invaders) {
    if (!invader.warning) continue;
    const from = { x: invader.x, y: invader.y + INVADER.height / 2 };
    if (carryOut(invader.warning, { state, from, invader, emit })) invader.warning = null;
  }
  // Beside a boss the plain clock is the boss's own.
  if (!state.boss && state.bombIn-- <= 0) chooseBomber(state, emit);
  if (state.attackIn > 0) state.attackIn--;
  else chooseAttacker(state, emit);
}
