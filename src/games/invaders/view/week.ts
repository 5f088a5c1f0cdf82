import { strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { at, range } from '../../../lib/numbers.ts';
import { gapFor } from '../rules/attacks.ts';
import { bossPhaseOf, fullHealths, muzzleOf, partsOf } from '../rules/boss.ts';
import { BOSSES, type Part } from '../rules/bosses.ts';
import { BREEDS } from '../rules/breeds.ts';
import { HIGHEST_MULTIPLIER, HITS_A_STEP, multiplierOf } from '../rules/chain.ts';
import { BASE, FIELD, GROUND, INVADER, TICKS_PER_SECOND } from '../rules/field.ts';
import { COFFEE_TICKS } from '../rules/gifts.ts';
import { internPlace, isCharged } from '../rules/gun.ts';
import { postPlace, shieldBody, waveOf } from '../rules/squads.ts';
import type { Boss, Invader, WeekState } from '../rules/state.ts';
import { WEEK_TICKS } from '../rules/week.ts';
import { BASE_SPRITE, SHOT_SPRITE } from './creatures.ts';
import { BUBBLE, GIFT_SPRITES, mug } from './gifts.ts';
import { bodySprite, partSprite, TORN_WIRES } from './machines.ts';
import { glow, lettering, oval, placed, repeated, SOOT, sprite, tube } from './paint.ts';
import { inkOf, type Palette } from './palette.ts';
import { drawSignal } from './signals.ts';
import { BREED_SPRITES, UMBRELLA } from './supplies.ts';

const STRIDE_SECONDS = 0.45;
const GLANCE_BEYOND = 25;
const SIGNAL_COLOUR = '#ffd9c0';
const METER_COLOUR = '#ffc23c';
const METER_Y = GROUND + 6.8;
const HEALTH_BAR = { y: 7, width: 150 };
/** A beaten boss shudders for this share of its time, and then falls. */
const WRECK = { holds: 0.6, falls: 460, turns: 1.2 };

const INTERN = sprite(18, 16, (context) => {
  tube(context, 'M-7.5-1.5h4M3.5-1.5h4M-5.5-1.5V2M5.5-1.5V2', '#dfe5f2', 0.8);
  placed(context, 0, 1, 0, 0.62, () => BASE_SPRITE.paint(context));
});
const CHARGE = sprite(20, 20, (context) => {
  glow(context, 0, 0, 10, '255 220 120', 0.8);
  strokePath(context, oval(0, 0, 4), '#fff', 1.2);
});
const COFFEE = sprite(14, 10, (context) => placed(context, 0, 0, 0, 0.85, () => mug(context)));

/** What one frame is drawn with. `lag` is the share of the last tick's movement that is still to be shown. */
export interface Brush {
  context: Context2D;
  sprites: SpriteCache;
  palette: Palette;
  lag: number;
  calm: boolean;
}

function drawTurned({ context, sprites }: Brush, picture: Sprite, x: number, y: number, angle: number): void {
  if (angle === 0) sprites.draw(context, picture, x, y);
  else placed(context, x, y, angle, 1, () => sprites.draw(context, picture, 0, 0));
}

function drawInvader(brush: Brush, state: WeekState, invader: Invader, stride: number): void {
  const { context, sprites, lag } = brush;
  const { breed, health, post, dx, dy, isLoose } = invader;
  const [x, y] = [invader.x - dx * lag, invader.y - dy * lag];
  const poses = BREED_SPRITES[breed];
  const pose = Math.min(poses.length - 2, (health - 1) * 2) + ((stride + post.row) % 2);
  drawTurned(brush, at(poses, pose), x, y, isLoose && breed === 'dart' ? -Math.atan2(dx, dy) : 0);
  if (!BREEDS[breed].hasShield) return;
  const shield = shieldBody(state, invader);
  sprites.draw(context, UMBRELLA, shield.x + dx * (1 - lag), shield.y + dy * (1 - lag));
}

function drawBar(
  { context, sprites, palette }: Brush,
  x: number,
  y: number,
  width: number,
  share: number,
  height: number,
): void {
  const left = x - width / 2;
  // On whole pixels, or black and white would have grey edges.
  const snap = (length: number): number => Math.round(length * sprites.scale) / sprites.scale;
  const fill = (...sides: Parameters<Context2D['fillRect']>): void =>
    context.fillRect(...(sides.map(snap) as typeof sides));
  context.fillStyle = palette === 'colour' ? SOOT : '#000';
  fill(left - 0.8, y - height / 2 - 0.8, width + 1.6, height + 1.6);
  context.fillStyle = inkOf(palette, METER_COLOUR);
  fill(left, y - height / 2, width * share, height);
  fill(left, y + height / 2 - 0.5, width, 0.5);
}

/** Draws all that only the working week has. */
export class WeekPainter {
  private readonly made = new Map<string, Sprite>();

  /** Under the bombs. */
  drawFoes(brush: Brush, state: WeekState): void {
    const { context, sprites, palette } = brush;
    const stride = Math.floor(state.levelTicks / TICKS_PER_SECOND / STRIDE_SECONDS);
    if (state.boss) this.drawBoss(brush, state, state.boss);
    for (const invader of state.invaders) drawInvader(brush, state, invader, stride);
    for (const invader of state.invaders) {
      const { warning, x, y } = invader;
      if (!warning) continue;
      const gap = warning.attack === 'mend' ? gapFor(state, invader) : undefined;
      const from = { x, y: y + INVADER.height / 2 };
      drawSignal(context, sprites, warning, from, inkOf(palette, SIGNAL_COLOUR), gap && postPlace(state, gap.post));
    }
    for (const { kind, x, y } of state.gifts) sprites.draw(context, GIFT_SPRITES[kind], x, y);
  }

  /** Over the base, which is at `baseX` if there is one. */
  drawGun(brush: Brush, state: WeekState, baseX: number | null): void {
    const { context, sprites, lag } = brush;
    for (const { x, y, dx, dy, isCharged: isLarge } of state.shots) {
      drawTurned(brush, SHOT_SPRITE, x - dx * lag, y - dy * lag, dx === 0 ? 0 : Math.atan2(dx, -dy));
      if (isLarge) sprites.draw(context, CHARGE, x - dx * lag, y - dy * lag);
    }
    this.drawMeters(brush, state);
    if (baseX === null) return;
    const intern = internPlace(state);
    if (state.upgrades.includes('intern')) sprites.draw(context, INTERN, intern.x, intern.y);
    if (isCharged(state)) sprites.draw(context, CHARGE, baseX, BASE.y - 9);
    if (state.isWrapped) sprites.draw(context, BUBBLE, baseX, BASE.y - 2);
  }

  private once(key: string, make: () => Sprite): Sprite {
    const picture = this.made.get(key) ?? make();
    this.made.set(key, picture);
    return picture;
  }

  /** On the desk's edge, where the player is already looking: the chain, and the coffee that is left. */
  private drawMeters(brush: Brush, state: WeekState): void {
    const { context, sprites } = brush;
    const times = multiplierOf(state);
    const steps = HIGHEST_MULTIPLIER - 1;
    const hits = Math.min(state.tally.chain, steps * HITS_A_STEP);
    const pitch = 96 / steps;
    for (const step of range(steps)) {
      const share = Math.min(1, Math.max(0, hits / HITS_A_STEP - step));
      drawBar(brush, FIELD.width / 2 - 40 + pitch * (step + 0.5), METER_Y, pitch - 3, share, 3);
    }
    sprites.draw(
      context,
      this.once(`×${times}`, () => lettering(`×${times}`, 10)),
      FIELD.width / 2 - 51,
      METER_Y + 0.5,
    );
    if (state.coffeeTicks === 0) return;
    sprites.draw(context, COFFEE, 194, METER_Y);
    drawBar(brush, 218, METER_Y, 30, state.coffeeTicks / COFFEE_TICKS, 3);
  }

  private drawBoss(brush: Brush, state: WeekState, boss: Boss): void {
    const { context, sprites, palette, lag, calm } = brush;
    const wave = waveOf(state);
    if (!('boss' in wave)) return;
    const { parts, restSeconds } = BOSSES[wave.boss];
    const left = partsOf(state);
    const [x, y] = [boss.x - boss.dx * lag, boss.y - boss.dy * lag];
    const rage = left.length > 0 ? bossPhaseOf(state) : restSeconds.length - 1;
    const glance = Math.abs(state.base.x - x) > GLANCE_BEYOND ? Math.sign(state.base.x - x) : 0;
    const body = this.once(`${wave.boss} ${rage} ${glance}`, () => bodySprite(wave.boss, rage, glance));
    if (left.length === 0) {
      const share = state.phaseTicks / WEEK_TICKS.bossDown;
      const fall = calm ? 0 : (Math.max(0, share - WRECK.holds) / (1 - WRECK.holds)) ** 2;
      const reel = calm ? 0 : 0.08 * Math.sin(share * 22) + fall * WRECK.turns;
      drawTurned(brush, body, boss.x, boss.y + fall * WRECK.falls, reel);
      return;
    }
    sprites.draw(context, body, x, y);
    for (const [index, part] of parts.entries()) {
      if (!boss.healths[index]) sprites.draw(context, TORN_WIRES, x + part.x, y + part.y - part.height / 2 + 8);
    }
    const full = fullHealths(state);
    for (const { index, part, isOpen } of left) {
      const picture = this.once(`${part.name} ${part.x} ${isOpen}`, () => partSprite(part, isOpen));
      const spin = part.name === 'cog' && !calm ? state.clock * Math.sign(part.x) : 0;
      drawTurned(brush, picture, x + part.x, y + part.y, spin);
      if (!isOpen) continue;
      sprites.draw(
        context,
        this.once(part.name, () => bracketsFor(part)),
        x + part.x,
        y + part.y,
      );
      const { y: bottom } = muzzleOf({ x, y }, part);
      drawBar(brush, x + part.x, bottom + 7, part.width - 4, at(boss.healths, index) / at(full, index), 1.6);
    }
    const sum = (all: number[]): number => all.reduce((total, one) => total + one, 0);
    drawBar(brush, FIELD.width / 2, HEALTH_BAR.y, HEALTH_BAR.width, sum(boss.healths) / sum(full), 3);
    const attacker = boss.warning && parts[boss.warning.part];
    if (boss.warning && attacker)
      drawSignal(context, sprites, boss.warning, muzzleOf({ x, y }, attacker), inkOf(palette, SIGNAL_COLOUR));
  }
}

/** Corners round a part that can be shot. */
function bracketsFor({ width, height }: Part): Sprite {
  const corners = repeated(4, (corner) => {
    const [across, down] = [corner % 2 ? 1 : -1, corner < 2 ? 1 : -1];
    return `M${across * (width / 2 - 2)} ${down * (height / 2 + 3)}h${5 * across}v${-5 * down}`;
  });
  return sprite(width + 10, height + 10, (context) => tube(context, corners, '#fff', 0.9));
}
