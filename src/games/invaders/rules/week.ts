// The course of the working week: from wave to wave, from day to day, and round again.
import type { Emit } from '../../../contract/game.ts';
import { seededChance, shuffled } from '../../../lib/chance.ts';
import { letInvadersAttack } from './attacks.ts';
import { idleControls, slideBase } from './base.ts';
import { flyBombs, loseLife, steerSmartBombs } from './bombs.ts';
import { freshBoss, letBossAttack, moveBoss, partsOf } from './boss.ts';
import { wholeBunkers } from './bunkers.ts';
import { DAYS, timeOf } from './calendar.ts';
import type { Cue } from './cues.ts';
import { BASE, FIELD, ticksOf } from './field.ts';
import { flyGifts, gainLife, takeGift } from './gifts.ts';
import { flyShots, pullTrigger } from './gun.ts';
import { awaitMothership, flyMothership } from './mothership.ts';
import { UPGRADES, type Upgrade } from './names.ts';
import { PAR_SECONDS, timeBonus } from './score.ts';
import { callBack, moveInvaders, nextAct, ram } from './squads.ts';
import { LIVES, type Setup } from './start.ts';
import { enter, type Practice, type WeekState } from './state.ts';
import { emptyTally } from './tally.ts';

export const WEEK_TICKS = { arriving: ticksOf(2), hit: ticksOf(1.3), cleared: ticksOf(2), bossDown: ticksOf(3.6) };
/** Nothing attacks for this long in a new act or after a lost life, and nothing harms a base whose wrap has popped. */
const GRACE_TICKS = ticksOf(1.4);
const BOSS_PAR_SECONDS = 60;
/** After this no mothership sets out, so that keeping a boss alive earns nothing. */
const LAST_MOTHERSHIP_TICKS = ticksOf(75);
const LETTERBOX_MENDS_TICKS = ticksOf(12);
const OFFERED = 3;

export interface WeekSetup extends Setup {
  mode: 'week';
  practice: Practice | null;
}

/** The answers at the end of a day, and of a week. */
export type Answer = { kind: 'choose'; upgrade: Upgrade } | { kind: 'carry-on' } | { kind: 'clock-off' };

export function parOf(level: number): number {
  return timeOf(level).isBoss ? BOSS_PAR_SECONDS : PAR_SECONDS;
}

/** It has chance of its own, so that a seed makes the same offers however the day has gone. */
function offerFor({ seed, level, upgrades, withBunkers }: WeekState): Upgrade[] {
  const isOfUse = (one: Upgrade): boolean => !upgrades.includes(one) && (withBunkers || one !== 'letterbox');
  return shuffled(seededChance(`${seed}/${level}`), UPGRADES).filter(isOfUse);
}

export function setUpWave(state: WeekState, level: number): void {
  Object.assign(state, { level, levelTicks: 0, acts: 0, clock: 0, invaders: [], fallen: [], sunk: 0 });
  enter(state, 'arriving');
  state.bunkers = state.withBunkers ? wholeBunkers() : [];
  state.boss = freshBoss(state);
  if (timeOf(level).hour === 0) state.today = { livesLost: 0, bestChain: 0 };
  nextAct(state);
  holdAttacks(state);
  awaitMothership(state);
}

export function startWeek({ seed, withBunkers, practice }: WeekSetup): WeekState {
  const level = practice?.wave ?? 1;
  const state: WeekState = {
    mode: 'week',
    seed,
    chance: seededChance(seed),
    withBunkers,
    practice,
    phase: 'arriving',
    phaseTicks: 0,
    level,
    levelTicks: 0,
    score: 0,
    lives: LIVES,
    bunkers: [],
    base: { x: FIELD.width / 2, dx: 0, reloadIn: 0 },
    bombs: [],
    mothership: null,
    mothershipIn: 0,
    controls: idleControls(),
    tally: emptyTally(),
    acts: 0,
    clock: 0,
    sunk: 0,
    invaders: [],
    fallen: [],
    boss: null,
    bombIn: 0,
    attackIn: 0,
    shots: [],
    gifts: [],
    upgrades: [],
    offer: [],
    restTicks: 0,
    coffeeTicks: 0,
    safeTicks: 0,
    isWrapped: level === 1,
    today: { livesLost: 0, bestChain: 0 },
  };
  // Practice is dealt the upgrades that the days before would have brought.
  state.upgrades = offerFor(state).slice(0, timeOf(level).day);
  setUpWave(state, level);
  return state;
}

function holdAttacks(state: WeekState): void {
  state.bombIn = GRACE_TICKS;
  state.attackIn = GRACE_TICKS;
}

function clearTheAir(state: WeekState): void {
  state.shots = [];
  state.bombs = [];
  if (state.boss) state.boss.warning = null;
  for (const invader of state.invaders) {
    invader.warning = null;
    callBack(state, invader);
  }
}

function loseBase(state: WeekState, emit: Emit<Cue>): void {
  if (state.phase === 'hit') return;
  state.today.livesLost++;
  state.tally.chain = 0;
  state.coffeeTicks = 0;
  loseLife(state, emit);
}

function hitBase(state: WeekState, emit: Emit<Cue>): void {
  if (state.safeTicks > 0) return;
  if (!state.isWrapped) {
    loseBase(state, emit);
    return;
  }
  state.isWrapped = false;
  state.safeTicks = GRACE_TICKS;
  emit({ kind: 'popped', x: state.base.x, y: BASE.y });
}

function finishWave(state: WeekState, emit: Emit<Cue>): void {
  const bonus = timeBonus(state.levelTicks, parOf(state.level));
  if (state.boss) emit({ kind: 'boss-down', x: state.boss.x, y: state.boss.y });
  // A gift that is still falling has been earned.
  for (const { kind } of state.gifts.splice(0)) takeGift(state, kind, emit);
  state.invaders = [];
  state.mothership = null;
  state.score += bonus;
  clearTheAir(state);
  enter(state, 'cleared');
  emit({ kind: 'cleared', bonus });
}

/** Brings on the next act when one has gone. Returns whether the wave is over. */
function isBeaten(state: WeekState): boolean {
  if (state.boss) return partsOf(state).length === 0;
  if (state.invaders.length > 0) return false;
  holdAttacks(state);
  return !nextAct(state);
}

function fight(state: WeekState, emit: Emit<Cue>): void {
  const onHit = (): void => hitBase(state, emit);
  state.levelTicks++;
  state.coffeeTicks = Math.max(0, state.coffeeTicks - 1);
  state.safeTicks = Math.max(0, state.safeTicks - 1);
  if (state.upgrades.includes('letterbox') && state.levelTicks % LETTERBOX_MENDS_TICKS === 0)
    state.bunkers = wholeBunkers();
  slideBase(state);
  moveBoss(state);
  const hasLanded = moveInvaders(state);
  steerSmartBombs(state);
  pullTrigger(state, emit);
  flyShots(state, emit);
  if (isBeaten(state)) {
    finishWave(state, emit);
    return;
  }
  flyBombs(state, emit, onHit);
  state.bombs = state.bombs.filter(({ x }) => x > 0 && x < FIELD.width);
  ram(state, emit, onHit);
  letInvadersAttack(state, emit);
  letBossAttack(state, emit);
  flyGifts(state, emit);
  if (state.mothership || state.levelTicks < LAST_MOTHERSHIP_TICKS) flyMothership(state, emit);
  if (hasLanded) {
    state.sunk = 0;
    loseBase(state, emit);
  }
  if (state.phase !== 'hit') return;
  clearTheAir(state);
  state.base.dx = 0;
}

function offerUpgrades(state: WeekState): void {
  state.offer = offerFor(state).slice(0, OFFERED);
  if (state.offer.length > 0) enter(state, 'choosing');
  else setUpWave(state, state.level + 1);
}

function leaveWave(state: WeekState, emit: Emit<Cue>): void {
  const { isBoss, day } = timeOf(state.level);
  if (!isBoss) {
    setUpWave(state, state.level + 1);
    return;
  }
  state.boss = null;
  state.controls = idleControls();
  if (state.practice?.isOneDay) {
    enter(state, 'won');
    return;
  }
  gainLife(state, emit);
  if (day === DAYS - 1) enter(state, 'weekend');
  else offerUpgrades(state);
}

function recover(state: WeekState, emit: Emit<Cue>): void {
  holdAttacks(state);
  // A drag made while there was no base should not send the new one racing off.
  state.controls.target = null;
  enter(state, state.lives > 0 ? 'fighting' : 'over');
  if (state.lives === 0) emit({ kind: 'over' });
}

export function tickWeek(state: WeekState, emit: Emit<Cue>): void {
  state.phaseTicks++;
  switch (state.phase) {
    case 'fighting':
      fight(state, emit);
      break;
    case 'arriving':
      slideBase(state);
      moveBoss(state);
      moveInvaders(state);
      if (state.phaseTicks >= WEEK_TICKS.arriving) enter(state, 'fighting');
      break;
    case 'hit':
      if (state.phaseTicks >= WEEK_TICKS.hit) recover(state, emit);
      break;
    case 'cleared':
      slideBase(state);
      if (state.phaseTicks >= (state.boss ? WEEK_TICKS.bossDown : WEEK_TICKS.cleared)) leaveWave(state, emit);
      break;
  }
}

/** An answer to a question that is not being asked does nothing. */
export function answer(state: WeekState, given: Answer, emit: Emit<Cue>): void {
  if (given.kind === 'choose') {
    if (state.phase !== 'choosing' || !state.offer.includes(given.upgrade)) return;
    state.upgrades.push(given.upgrade);
    state.offer = [];
    setUpWave(state, state.level + 1);
    emit({ kind: 'upgraded' });
  } else if (state.phase === 'weekend') {
    if (given.kind === 'carry-on') offerUpgrades(state);
    else enter(state, 'won');
  }
}
