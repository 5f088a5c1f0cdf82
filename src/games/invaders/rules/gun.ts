// The working week's gun, with all that upgrades do to it.
import type { Emit } from '../../../contract/game.ts';
import { clamp } from '../../../lib/numbers.ts';
import { bombBody, removeBomb } from './bombs.ts';
import { machineOf, partBody, partsOf } from './boss.ts';
import { BREEDS } from './breeds.ts';
import { cellsMet, erode } from './bunkers.ts';
import { breakChain, earn, lengthenChain } from './chain.ts';
import type { Cue } from './cues.ts';
import { blast, hurtInvader, hurtPart } from './damage.ts';
import { BASE, BUNKER, CEILING, FIELD, MOTHERSHIP, perTick, SHOT, ticksOf } from './field.ts';
import { dropGift } from './gifts.ts';
import { awaitMothership } from './mothership.ts';
import { RELOAD_TICKS, SHOT_SPEED } from './shot.ts';
import { invaderBody, shieldBody } from './squads.ts';
import type { Shot, WeekState } from './state.ts';
import { type Body, bodyOf, meeting, movedBody } from './sweep.ts';

const MUZZLE_Y = BASE.y - BASE.height / 2;
const EXPRESS = { shots: 2, haste: 1.3 };
const COFFEE = { shots: 4, reloadTicks: ticksOf(0.13) };
const BAND = { ticks: ticksOf(0.8), damage: 2 };
const MAGNET = { across: 22, ahead: 130, pull: perTick(100) };
const INTERN = { everyTicks: ticksOf(1.4), beside: 19, y: BUNKER.top - 12 };
const REBOUND_SPEED = perTick(70);
const CONFETTI_EVERY = 4;

/** Something that a shot can meet. One without `hit` only stops it. */
interface Target {
  body: Body;
  hit?(damage: number): void;
  /** A piercing shot goes on through it. */
  isThin?: boolean;
}

export function isCharged({ upgrades, restTicks }: WeekState): boolean {
  return upgrades.includes('band') && restTicks >= BAND.ticks;
}

export function shotSpeedOf({ upgrades }: WeekState): number {
  return upgrades.includes('express') ? SHOT_SPEED * EXPRESS.haste : SHOT_SPEED;
}

/** It hovers above the bunkers, and leans towards the middle of the field. */
export function internPlace({ base }: WeekState): { x: number; y: number } {
  return { x: base.x + clamp(FIELD.width / 2 - base.x, -INTERN.beside, INTERN.beside), y: INTERN.y };
}

function isLoaded({ shots, upgrades, coffeeTicks, base }: WeekState): boolean {
  const usual = upgrades.includes('express') ? EXPRESS.shots : 1;
  const inTheAir = shots.filter(({ isFree, dy }) => !isFree && dy < 0).length;
  return base.reloadIn === 0 && inTheAir < (coffeeTicks > 0 ? COFFEE.shots : usual);
}

export function pullTrigger(state: WeekState, emit: Emit<Cue>): void {
  const { base, controls, upgrades, shots } = state;
  const isWanted = controls.firing || controls.fireOwed > 0;
  const flight = { dx: 0, dy: -shotSpeedOf(state), pierces: upgrades.includes('punch') };
  controls.fireOwed = Math.max(0, controls.fireOwed - 1);
  base.reloadIn = Math.max(0, base.reloadIn - 1);
  state.restTicks++;
  if (upgrades.includes('intern') && state.levelTicks % INTERN.everyTicks === 0) {
    shots.push({ ...internPlace(state), ...flight, isCharged: false, isFree: true });
  }
  if (!isWanted || !isLoaded(state)) return;
  shots.push({ x: base.x, y: MUZZLE_Y, ...flight, isCharged: isCharged(state), isFree: false });
  base.reloadIn = state.coffeeTicks > 0 ? COFFEE.reloadTicks : RELOAD_TICKS;
  controls.fireOwed = 0;
  state.restTicks = 0;
  emit({ kind: 'fire', x: base.x, y: MUZZLE_Y });
}

function invaderTargets(state: WeekState, shot: Shot, emit: Emit<Cue>): Target[] {
  const targets: Target[] = [];
  for (const invader of state.invaders) {
    if (Math.abs(invader.x - shot.x) > 2 * MAGNET.across) continue;
    const hit = (damage: number): void => hurtInvader(state, invader, damage, emit);
    targets.push({ body: invaderBody(invader), hit, isThin: true });
    if (BREEDS[invader.breed].hasShield && !shot.pierces) targets.push({ body: shieldBody(state, invader) });
  }
  return targets;
}

function bossTargets(state: WeekState, emit: Emit<Cue>): Target[] {
  const { boss } = state;
  const machine = machineOf(state);
  if (!boss || !machine) return [];
  const parts = partsOf(state).map((live) => ({
    body: partBody(boss, live.part),
    hit: live.isOpen ? (damage: number) => hurtPart(state, live, damage, emit) : undefined,
  }));
  return [...parts, { body: movedBody(boss, machine.hull) }];
}

function airTargets(state: WeekState, emit: Emit<Cue>): Target[] {
  const bombs = state.bombs.map((bomb) => ({
    body: bombBody(bomb),
    isThin: true,
    hit(): void {
      removeBomb(state, bomb);
      emit({ kind: 'clash', x: bomb.x, y: bomb.y });
    },
  }));
  if (!state.mothership) return bombs;
  const { x, dx, points } = state.mothership;
  function hit(): void {
    state.tally.motherships++;
    awaitMothership(state);
    dropGift(state, x, points);
    emit({ kind: 'mothership-hit', points: earn(state, points), x, y: MOTHERSHIP.y });
  }
  return [...bombs, { body: bodyOf({ x, y: MOTHERSHIP.y }, MOTHERSHIP, dx), hit }];
}

/** Bends a shot towards the first target that it would come close to. */
function bend(shot: Shot, targets: Target[]): void {
  const aheadOf = ({ body }: Target): number => (body.y - shot.y) * Math.sign(shot.dy);
  const asideOf = ({ body }: Target): number => Math.abs(body.x - shot.x) - body.width / 2;
  const [nearest] = targets
    .filter((one) => one.hit && aheadOf(one) > 0 && aheadOf(one) < MAGNET.ahead && asideOf(one) < MAGNET.across)
    .sort((one, other) => asideOf(one) - asideOf(other));
  if (nearest) shot.dx = clamp(nearest.body.x - shot.x, -MAGNET.pull, MAGNET.pull);
  else if (shot.dy < 0) shot.dx = 0;
}

function spend(state: WeekState, shot: Shot, emit: Emit<Cue>): void {
  state.shots = state.shots.filter((other) => other !== shot);
  if (!shot.isFree) breakChain(state, shot, emit);
}

function land(state: WeekState, shot: Shot, { hit, isThin, body }: Target, emit: Emit<Cue>): void {
  if (!hit) {
    emit({ kind: 'blocked', x: shot.x, y: shot.y });
    spend(state, shot, emit);
    return;
  }
  if (!shot.isFree) state.tally.hits++;
  lengthenChain(state, shot, emit);
  const hasConfetti = !shot.isFree && state.upgrades.includes('confetti') && state.tally.chain % CONFETTI_EVERY === 0;
  hit(shot.isCharged ? BAND.damage : 1);
  if (shot.isCharged || hasConfetti) blast(state, body, shot.isCharged && hasConfetti ? 2 : 1, emit);
  const goesOn = shot.pierces && isThin;
  Object.assign(shot, { isFree: true, isCharged: false, pierces: false });
  if (!goesOn) spend(state, shot, emit);
}

function flyOn(state: WeekState, shot: Shot, emit: Emit<Cue>): void {
  // One that has come back down is spent before it can harm a bunker.
  if (shot.dy > 0 ? shot.y < INTERN.y : shot.y > CEILING) return;
  if (shot.dy < 0 && state.upgrades.includes('rebound')) {
    shot.dy = -shot.dy;
    shot.dx = shot.x < FIELD.width / 2 ? REBOUND_SPEED : -REBOUND_SPEED;
    return;
  }
  emit({ kind: 'miss', x: shot.x, y: shot.y });
  spend(state, shot, emit);
}

function flyShot(state: WeekState, shot: Shot, emit: Emit<Cue>): void {
  const { upgrades } = state;
  const foes = [...invaderTargets(state, shot, emit), ...bossTargets(state, emit)];
  const isRebounding = shot.dy > 0;
  if (upgrades.includes('magnet') || isRebounding) bend(shot, foes);
  const body = bodyOf(shot, SHOT, shot.dx, shot.dy);
  const [bunker] = upgrades.includes('letterbox') || shot.y < INTERN.y ? [] : cellsMet(state, body);
  let time = bunker?.time ?? 1;
  let first: Target | undefined;
  for (const target of [...foes, ...airTargets(state, emit)]) {
    const met = meeting(body, target.body);
    if (met < time) [time, first] = [met, target];
  }
  shot.x += shot.dx * time;
  shot.y += shot.dy * time;
  if (first) {
    land(state, shot, first, emit);
  } else if (bunker) {
    erode(state, bunker.cell);
    emit({ kind: 'chip', x: bunker.cell.x, y: bunker.cell.y });
    spend(state, shot, emit);
  } else {
    flyOn(state, shot, emit);
  }
}

/** Call after the invaders and the boss have moved, and before the bombs and the mothership do. */
export function flyShots(state: WeekState, emit: Emit<Cue>): void {
  for (const shot of state.shots) flyShot(state, shot, emit);
}
