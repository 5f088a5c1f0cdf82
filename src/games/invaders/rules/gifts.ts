// What the working week's motherships drop.
import type { Emit } from '../../../contract/game.ts';
import { pick } from '../../../lib/chance.ts';
import { clamp } from '../../../lib/numbers.ts';
import type { Cue } from './cues.ts';
import { BASE, BUNKER, FIELD, GROUND, MOTHERSHIP, perTick, ticksOf } from './field.ts';
import type { Gift } from './names.ts';
import type { WeekState } from './state.ts';

export const GIFT_SPEED = perTick(72);
export const COFFEE_TICKS = ticksOf(6);
const MOST_LIVES = 4;
/** Only the fastest mothership carries a doughnut. */
const DOUGHNUT_POINTS = 300;
const CATCH = { across: 16, down: 12 };
const DRIFT = { usual: perTick(14), withMagnet: perTick(50) };
const BUNKER_SPACING = FIELD.width / BUNKER.count;

export function gainLife(state: WeekState, emit: Emit<Cue>): void {
  if (state.lives >= MOST_LIVES) return;
  state.lives++;
  emit({ kind: 'extra-life' });
}

/** It is never something that the player has no use for. */
export function dropGift(state: WeekState, x: number, points: number): void {
  const usual: Gift = state.isWrapped ? 'coffee' : pick(state.chance, ['coffee', 'wrap']);
  const kind = points >= DOUGHNUT_POINTS && state.lives < MOST_LIVES ? 'doughnut' : usual;
  state.gifts.push({ kind, x, y: MOTHERSHIP.y });
}

/** A gift drifts to the nearest gap between two bunkers, so the base must leave cover for it. */
function landingOf(x: number): number {
  return BUNKER_SPACING * clamp(Math.round(x / BUNKER_SPACING), 1, BUNKER.count - 1);
}

export function takeGift(state: WeekState, gift: Gift, emit: Emit<Cue>): void {
  if (gift === 'coffee') state.coffeeTicks = COFFEE_TICKS;
  else if (gift === 'wrap') state.isWrapped = true;
  else gainLife(state, emit);
  emit({ kind: 'caught', gift, x: state.base.x, y: BASE.y });
}

export function flyGifts(state: WeekState, emit: Emit<Cue>): void {
  const { base, upgrades } = state;
  const hasMagnet = upgrades.includes('magnet');
  const drift = hasMagnet ? DRIFT.withMagnet : DRIFT.usual;
  for (const gift of state.gifts) {
    gift.x += clamp((hasMagnet ? base.x : landingOf(gift.x)) - gift.x, -drift, drift);
    gift.y += GIFT_SPEED;
    const isCaught = Math.abs(gift.x - base.x) < CATCH.across && gift.y > BASE.y - CATCH.down;
    if (isCaught) takeGift(state, gift.kind, emit);
    if (isCaught || gift.y > GROUND) state.gifts = state.gifts.filter((other) => other !== gift);
  }
}
