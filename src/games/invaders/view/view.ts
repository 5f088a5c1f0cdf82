import type { DrawFrame, View } from '../../../contract/game.ts';
import { type Context2D, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { nextSlide } from '../rules/base.ts';
import { bombBody } from '../rules/bombs.ts';
import { bunkerMiddle } from '../rules/bunkers.ts';
import { timeOf } from '../rules/calendar.ts';
import type { Cue } from '../rules/cues.ts';
import { BASE, FIELD, MOTHERSHIP, ticksOf } from '../rules/field.ts';
import { SHOT_SPEED } from '../rules/shot.ts';
import type { State } from '../rules/state.ts';
import type { Invaders, Look } from '../types.ts';
import { backdropFor } from './backdrop.ts';
import { type BunkerSprite, bunkerSprite } from './bunkers.ts';
import { BASE_SPRITE, BOMB_SPRITES, MOTHERSHIPS, SHOT_SPRITE } from './creatures.ts';
import { Desk } from './desk.ts';
import { Effects } from './effects.ts';
import { pixelFilterOf } from './palette.ts';
import { RackPainter } from './rack.ts';
import { cloudSprite, drawWeather } from './skies.ts';
import { type Brush, WeekPainter } from './week.ts';
import { beachFor, drawHolidaymakers } from './weekend.ts';

const WIGGLE_TICKS = ticksOf(0.18);
/** Then the ending stands still, and lets the battery rest. */
const WEEKEND_SECONDS = 60;

/** Classic's night, the beach, or a level of the working week. */
type Setting = 'night' | 'beach' | number;

/** All that depends on the size of the screen, the palette and the setting. */
interface Scenery {
  look: Look;
  frame: DrawFrame;
  setting: Setting;
  sprites: SpriteCache;
  screen: Box;
  backdrop: Sprite;
  cloud: Sprite;
  desk: Desk;
}

function settingOf(state: State): Setting {
  if (state.mode === 'classic') return 'night';
  const isWeekend = state.phase === 'weekend' || (state.phase === 'won' && !state.practice?.isOneDay);
  return isWeekend ? 'beach' : state.level;
}

function sceneryFor(look: Look, frame: DrawFrame, setting: Setting, last?: Scenery): Scenery {
  const isSameSize = last?.look === look && last.frame === frame;
  if (isSameSize && last.setting === setting) return last;
  const { field, palette } = look;
  const unit = field.width / FIELD.width;
  const screen = { x: -field.x / unit, y: -field.y / unit, width: frame.width / unit, height: frame.height / unit };
  const time = typeof setting === 'number' ? timeOf(setting) : null;
  return {
    look,
    frame,
    setting,
    screen,
    sprites: isSameSize
      ? last.sprites
      : new SpriteCache(unit * frame.pixelRatio, pixelFilterOf(palette, frame.pixelRatio)),
    backdrop: setting === 'beach' ? beachFor(screen, palette) : backdropFor(screen, time, palette),
    cloud: cloudSprite(time, palette),
    desk: new Desk(screen, time),
  };
}

/** The fight is in the field and the sky above it. The rest of the screen is painted only when something there moves. */
function clipToAction(context: Context2D, field: Box, pixelRatio: number): void {
  const pixels = (length: number): number => Math.round(length * pixelRatio);
  context.resetTransform();
  context.beginPath();
  context.rect(pixels(field.x), 0, pixels(field.width), pixels(field.y + field.height));
  context.clip();
}

function drawMovers({ context, sprites, lag }: Brush, state: State): void {
  const { mothership } = state;
  const beat = Math.floor(state.levelTicks / WIGGLE_TICKS);
  if (mothership)
    sprites.draw(context, at(MOTHERSHIPS, beat % MOTHERSHIPS.length), mothership.x - mothership.dx * lag, MOTHERSHIP.y);
  for (const bomb of state.bombs) {
    const { dx, dy } = bombBody(bomb);
    sprites.draw(context, at(BOMB_SPRITES[bomb.kind], beat % 2), bomb.x - dx * lag, bomb.y - dy * lag);
  }
  if (state.mode === 'classic' && state.shot)
    sprites.draw(context, SHOT_SPRITE, state.shot.x, state.shot.y + SHOT_SPEED * lag);
}

export class InvadersView implements View<Invaders> {
  private readonly effects = new Effects();
  private readonly rack = new RackPainter();
  private readonly week = new WeekPainter();
  private readonly bunkers: BunkerSprite[] = [];
  private scenery: Scenery | undefined;
  /** Of animation in this scenery. They stand still under reduced motion. */
  private seconds = 0;

  react(cue: Cue): void {
    this.effects.react(cue);
    this.scenery?.desk.react(cue);
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const { context, pixelRatio, calm, elapsed } = frame;
    const scenery = sceneryFor(look, frame, settingOf(state), this.scenery);
    const { sprites, screen, backdrop, desk, setting } = scenery;
    const isNew = scenery !== this.scenery;
    const paintsAll = isNew || desk.moving || setting === 'beach';
    this.scenery = scenery;
    this.seconds = isNew || calm ? 0 : this.seconds + elapsed;
    this.effects.advance(elapsed);
    desk.advance(elapsed);

    const { scale } = sprites;
    const enterField = (shake: number): void =>
      context.setTransform(
        scale,
        0,
        0,
        scale,
        Math.round(look.field.x * pixelRatio + shake * scale),
        Math.round(look.field.y * pixelRatio),
      );
    context.save();
    // Nearly every sprite is copied pixel for pixel, so smoothing would only cost time.
    context.imageSmoothingEnabled = false;
    if (!paintsAll) clipToAction(context, look.field, pixelRatio);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    sprites.draw(context, backdrop, screen.width / 2, screen.height / 2);
    enterField(0);
    if (setting === 'beach') {
      drawHolidaymakers(context, sprites, this.seconds);
      context.restore();
      return !calm && this.seconds < WEEKEND_SECONDS;
    }
    desk.draw(context, sprites, calm);
    if (paintsAll) clipToAction(context, look.field, pixelRatio);
    enterField(0);
    if (setting !== 'night') drawWeather(context, sprites, scenery.cloud, timeOf(setting), this.seconds);
    enterField(calm ? 0 : this.effects.shake);
    this.drawFight(state, scenery);
    context.restore();
    return this.effects.moving || desk.moving;
  }

  private drawFight(state: State, { sprites, frame, look: { palette } }: Scenery): void {
    const { context, calm, blend } = frame;
    const isMoving = state.phase === 'fighting' || state.phase === 'arriving';
    const brush: Brush = { context, sprites, palette, calm, lag: isMoving ? 1 - blend : 0 };
    // The base alone is drawn ahead of the last tick, so that it answers a thumb in the very next frame.
    const baseX = state.phase === 'hit' || state.phase === 'over' ? null : state.base.x + nextSlide(state) * blend;
    this.drawBunkers(brush, state);
    if (state.mode === 'classic') this.rack.draw(sprites, state, frame);
    else this.week.drawFoes(brush, state);
    drawMovers(brush, state);
    if (baseX !== null) sprites.draw(context, BASE_SPRITE, baseX, BASE.y);
    if (state.mode === 'week') this.week.drawGun(brush, state, baseX);
    this.effects.draw(context, sprites, palette, calm);
  }

  private drawBunkers({ context, sprites }: Brush, state: State): void {
    for (const [index, rows] of state.bunkers.entries()) {
      const sprite = bunkerSprite(rows, this.bunkers[index]);
      const { x, y } = bunkerMiddle(index);
      this.bunkers[index] = sprite;
      sprites.draw(context, sprite, x, y);
    }
  }
}
