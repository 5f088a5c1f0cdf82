import type { DrawFrame, View } from '../../../contract/game.ts';
import { SteadyPicture } from '../../../engine/flashes.ts';
import { type Context2D, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import { at, clamp, easeOut } from '../../../lib/numbers.ts';
import { nextSlide } from '../rules/base.ts';
import { bombBody } from '../rules/bombs.ts';
import { bunkerMiddle } from '../rules/bunkers.ts';
import type { Cue } from '../rules/cues.ts';
import { BASE, FIELD, MOTHERSHIP, RACK, TICKS_PER_SECOND, ticksOf } from '../rules/field.ts';
import { PHASE_TICKS } from '../rules/play.ts';
import { invadersOf } from '../rules/rack.ts';
import { SHOT_SPEED } from '../rules/shot.ts';
import type { State } from '../rules/state.ts';
import type { Invaders, Look } from '../types.ts';
import { backdropFor } from './backdrop.ts';
import { type BunkerSprite, bunkerSprite } from './bunkers.ts';
import { BASE_SPRITE, BOMB_SPRITES, INVADERS_BY_ROW, MOTHERSHIPS, SHOT_SPRITE } from './creatures.ts';
import { Effects } from './effects.ts';
import { pixelFilterOf } from './palette.ts';

const WIGGLE_TICKS = ticksOf(0.18);
/** How quickly the drawn rack catches up with a step, per second. */
const RACK_EASE = 40;

/** All that depends on the size of the screen and on the palette. */
interface Scenery {
  look: Look;
  frame: DrawFrame;
  sprites: SpriteCache;
  screen: Box;
  backdrop: Sprite;
}

function sceneryFor(look: Look, frame: DrawFrame): Scenery {
  const unit = look.field.width / FIELD.width;
  const screen = {
    x: -look.field.x / unit,
    y: -look.field.y / unit,
    width: frame.width / unit,
    height: frame.height / unit,
  };
  const sprites = new SpriteCache(unit * frame.pixelRatio, pixelFilterOf(look.palette, frame.pixelRatio));
  return { look, frame, sprites, screen, backdrop: backdropFor(screen) };
}

/** Everything happens in the field and the sky above it. The rest of the screen is painted only once. */
function clipToAction(context: Context2D, field: Box, pixelRatio: number): void {
  const pixels = (length: number): number => Math.round(length * pixelRatio);
  context.resetTransform();
  context.beginPath();
  context.rect(pixels(field.x), 0, pixels(field.width), pixels(field.y + field.height));
  context.clip();
}

/** While a level arrives its rows swoop in from above, the lowest first. Returns how far a row still has to go. */
function arrivalLift(state: State, row: number, blend: number): number {
  if (state.phase !== 'arriving') return 0;
  const progress = (state.phaseTicks + blend) / PHASE_TICKS.arriving;
  const share = clamp(progress * 1.8 - (RACK.rows - 1 - row) * 0.16, 0, 1);
  return (1 - easeOut(share)) * FIELD.height;
}

/** `lag` is the share of the last tick's movement that is still to be shown. */
function drawMovers(context: Context2D, sprites: SpriteCache, state: State, lag: number): void {
  const { base, shot, mothership, phase } = state;
  const beat = Math.floor(state.levelTicks / WIGGLE_TICKS);
  if (mothership) {
    const flown = phase === 'fighting' ? mothership.dx * lag : 0;
    sprites.draw(context, at(MOTHERSHIPS, beat % MOTHERSHIPS.length), mothership.x - flown, MOTHERSHIP.y);
  }
  for (const bomb of state.bombs) {
    const { dx, dy } = bombBody(bomb);
    sprites.draw(context, at(BOMB_SPRITES[bomb.kind], beat % 2), bomb.x - dx * lag, bomb.y - dy * lag);
  }
  if (shot) sprites.draw(context, SHOT_SPRITE, shot.x, shot.y + SHOT_SPEED * lag);
  if (phase === 'hit' || phase === 'over') return;
  // The base alone is drawn ahead of the last tick, so that it answers a thumb in the very next frame.
  sprites.draw(context, BASE_SPRITE, base.x + nextSlide(state) * (1 - lag), BASE.y);
}

export class InvadersView implements View<Invaders> {
  private readonly effects = new Effects();
  private readonly bunkers: BunkerSprite[] = [];
  /** The last invaders take some thirty steps a second. */
  private readonly stride = new SteadyPicture<number>();
  private scenery: Scenery | undefined;
  private rackShown: { x: number; y: number } | undefined;

  react(cue: Cue): void {
    this.effects.react(cue);
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const known = this.scenery?.look === look && this.scenery.frame === frame ? this.scenery : undefined;
    this.scenery = known ?? sceneryFor(look, frame);
    const { sprites, screen, backdrop } = this.scenery;
    const { context, pixelRatio, calm } = frame;
    const { scale } = sprites;
    this.effects.advance(frame.elapsed);

    context.save();
    // Every sprite is copied pixel for pixel, so smoothing would only cost time.
    context.imageSmoothingEnabled = false;
    if (known) clipToAction(context, look.field, pixelRatio);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    sprites.draw(context, backdrop, screen.width / 2, screen.height / 2);
    if (!known) clipToAction(context, look.field, pixelRatio);

    const left = look.field.x * pixelRatio + (calm ? 0 : this.effects.shake * scale);
    context.setTransform(scale, 0, 0, scale, Math.round(left), Math.round(look.field.y * pixelRatio));
    this.drawBunkers(context, sprites, state);
    this.drawRack(context, sprites, state, frame);
    drawMovers(context, sprites, state, 1 - frame.blend);
    this.effects.draw(context, sprites, look.palette, calm);
    context.restore();
    return this.effects.moving;
  }

  private drawBunkers(context: Context2D, sprites: SpriteCache, state: State): void {
    for (const [index, rows] of state.bunkers.entries()) {
      const sprite = bunkerSprite(rows, this.bunkers[index]);
      const { x, y } = bunkerMiddle(index);
      this.bunkers[index] = sprite;
      sprites.draw(context, sprite, x, y);
    }
  }

  private drawRack(context: Context2D, sprites: SpriteCache, state: State, { elapsed, blend, calm }: DrawFrame): void {
    const { rack } = state;
    // The rack moves in steps. Easing each over a few frames keeps the beat and loses the jerk.
    const left = state.phase === 'fighting' && elapsed > 0 ? Math.exp(-RACK_EASE * elapsed) : 0;
    const behindX = ((this.rackShown?.x ?? rack.x) - rack.x) * left;
    const behindY = ((this.rackShown?.y ?? rack.y) - rack.y) * left;
    this.rackShown = { x: rack.x + behindX, y: rack.y + behindY };
    const stride = this.stride.show(rack.steps % 2, state.levelTicks / TICKS_PER_SECOND);
    for (const { index, row, x, y } of invadersOf(rack)) {
      const pose = (at(rack.strengths, index) - 1) * 2 + ((stride + row) % 2);
      const lift = calm ? 0 : arrivalLift(state, row, blend);
      sprites.draw(context, at(at(INVADERS_BY_ROW, row), pose), x + behindX, y + behindY - lift);
    }
  }
}
