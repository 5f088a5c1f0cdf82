import { circle, fill, stroke, strokePath, withStops } from '../../../engine/painting.ts';
import type { Sprite } from '../../../engine/sprites.ts';
import { type Box, middleOf, type Point } from '../../../lib/geometry.ts';
import { mix, range, TURN } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';
import { ticksPerDrop } from '../rules/pit.ts';
import { openingOf } from '../rules/play.ts';
import type { Position } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import { PIT_SIZE, PIT_WARNING, TICKS_PER_SECOND, ZEN_PIT_SIZE } from '../rules/tuning.ts';
import { type Painter, placed } from './painter.ts';
import { COLOURS } from './palette.ts';
import { drawStars, starsRound } from './stars.ts';

/** An atom's speed, in slots a second, for each slot that it has still to roll. */
const ROLL_RATE = 20;
/** A lifted atom arrives from this far along, so that a swap of two alike shows too. */
const SWAP_NUDGE = 0.25;
const SETTLED = 0.005;
const WARNINGS_PER_SECOND = 1.5;
const TUBE = 1.08;
const EXCLAMATION = 'M0 -.17 V.04 M0 .17 V.171';
const DIAL_RADIUS = 0.3;

const DIAL: Sprite = {
  width: 0.7,
  height: 0.7,
  paint(context): void {
    circle(context, DIAL_RADIUS);
    stroke(context, `${COLOURS.rim}70`, 0.06);
  },
};

/** The pit measures in slots, from the middle of the first. */
interface PitLayout {
  first: Point;
  /** The side of a slot, in CSS pixels. */
  slot: number;
  slots: number;
  upright: boolean;
}

export function slotsOf(state: State): number {
  if (state.puzzle) return Math.max(1, openingOf(state).pit.length);
  // One more than it holds: the mouth, where a seventh atom would end the game.
  return state.history.present.mode === 'zen' ? ZEN_PIT_SIZE : PIT_SIZE + 1;
}

export function layOutPit(box: Box, slots: number): PitLayout {
  const upright = box.height > box.width;
  const slot = Math.min(
    Math.min(box.width, box.height) / (TUBE + 0.1),
    Math.max(box.width, box.height) / (slots + 0.2),
  );
  const reach = (slot * (slots - 1)) / 2;
  const middle = middleOf(box);
  const first = upright ? { x: middle.x, y: middle.y + reach } : { x: middle.x - reach, y: middle.y };
  return { first, slot, slots, upright };
}

function pointAt({ upright }: PitLayout, place: number): Point {
  return upright ? { x: 0, y: -place } : { x: place, y: 0 };
}

function traceTube({ context }: Painter, { upright, slots }: PitLayout): void {
  const length = Math.min(slots, PIT_SIZE) - 1 + TUBE;
  context.beginPath();
  if (upright) context.roundRect(-TUBE / 2, TUBE / 2 - length, TUBE, length, TUBE / 2);
  else context.roundRect(-TUBE / 2, -TUBE / 2, length, TUBE, TUBE / 2);
}

export function drawTube(painter: Painter, layout: PitLayout): void {
  const { context } = painter;
  const glass = layout.upright
    ? context.createLinearGradient(-0.5, 0, 0.5, 0)
    : context.createLinearGradient(0, -0.5, 0, 0.5);
  traceTube(painter, layout);
  fill(context, withStops(glass, '#2b3769', COLOURS.tray, COLOURS.tray, COLOURS.wellTop));
  stroke(context, COLOURS.rim, 0.04);
  for (const place of range(Math.min(layout.slots, PIT_SIZE))) {
    circle(context, 0.05, pointAt(layout, place));
    fill(context, COLOURS.dimple);
  }
  circle(context, TUBE / 2);
  fill(context, COLOURS.aimed);
  stroke(context, COLOURS.cursor, 0.05);
}

/** A ring fills where the next atom will land. From five atoms on it holds a warning sign, and the tube glows. */
export function drawCountdown(
  painter: Painter,
  layout: PitLayout,
  position: Position,
  blend: number,
  calm: boolean,
): void {
  const { context } = painter;
  const count = position.pit.length;
  const early = position.phase === 'playing' ? blend : 0;
  const share = Math.min(1, (position.ticksSinceDrop + early) / ticksPerDrop(position));
  const alarm = count < PIT_SIZE ? COLOURS.warning : COLOURS.danger;
  const warns = count >= PIT_WARNING;
  const centre = pointAt(layout, count < PIT_SIZE ? count : count + 0.05);
  painter.sprite(DIAL, centre);
  placed(context, centre, 1, () => {
    context.beginPath();
    context.arc(0, 0, DIAL_RADIUS, -TURN / 4, TURN * (share - 1 / 4));
    stroke(context, warns ? alarm : COLOURS.star, 0.06);
    if (warns) strokePath(context, EXCLAMATION, alarm, 0.09);
  });
  if (!warns) return;
  const beat = Math.cos((TURN * WARNINGS_PER_SECOND * (position.ticks + early)) / TICKS_PER_SECOND);
  context.globalAlpha = calm ? 1 : 0.75 + 0.25 * beat;
  traceTube(painter, layout);
  stroke(context, alarm, count < PIT_SIZE ? 0.07 : 0.1);
  context.globalAlpha = 1;
}

/** The atoms in the pit, each rolling towards its slot. */
export class PitAtoms {
  private places: number[] = [];

  react(cue: Cue): void {
    if (cue.kind === 'dropped') this.places[cue.pitCount - 1] = PIT_SIZE;
    if (cue.kind === 'undone' || cue.kind === 'levelBegun') this.places = [];
    if (cue.kind !== 'moved') return;
    const waiting = this.places.slice(1);
    // An atom that comes at once, as the pit has run low, rolls in from the next slot.
    this.places = cue.outcome.lifted ? [SWAP_NUDGE, ...waiting] : [...waiting, this.places.length];
  }

  /** Returns whether one is still rolling. */
  roll({ pit }: Position, seconds: number, calm: boolean): boolean {
    const share = calm ? 1 : 1 - Math.exp(-ROLL_RATE * seconds);
    this.places = pit.map((_, slot) => {
      const place = mix(this.places[slot] ?? slot, slot, share);
      return Math.abs(place - slot) < SETTLED ? slot : place;
    });
    return this.places.some((place, slot) => place !== slot);
  }

  draw(painter: Painter, layout: PitLayout, { pit }: Position, spin: number): void {
    for (const [slot, piece] of pit.entries()) {
      const centre = pointAt(layout, this.places[slot] ?? slot);
      painter.atom(piece, centre);
      if (slot === 0 && piece !== 'joker') drawStars(painter, starsRound(centre, piece, spin));
    }
  }
}
