// What lies over the view: the sights, and signs of being hurt.

import { stroke } from '../../../engine/painting.ts';
import { type Context2D, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { type Box, middleOf } from '../../../lib/geometry.ts';
import { clamp, TURN } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';
import type { WorldRenderer } from './world-renderer.ts';

/** Each sign is held before it fades, so that blows in quick succession make one steady sign and no flashing. */
const HURT = { held: 0.35, fades: 0.5 } as const;
const HIT = { held: 0.35, fades: 0.15 } as const;
const INK = 'rgb(0 0 0 / 0.55)';
const GLOW_SIZE = 48;
const POINTER_DISTANCE = 62;

function outlined(size: number, colour: string, width: number, trace: (context: Context2D) => void): Sprite {
  return {
    width: size,
    height: size,
    paint(context): void {
      trace(context);
      stroke(context, INK, width + 2);
      stroke(context, colour, width);
    },
  };
}

function spokes(from: number, to: number, turned: number): (context: Context2D) => void {
  return (context) => {
    for (let angle = turned; angle < TURN; angle += Math.PI / 2) {
      context.moveTo(Math.cos(angle) * from, Math.sin(angle) * from);
      context.lineTo(Math.cos(angle) * to, Math.sin(angle) * to);
    }
  };
}

function tinted(colour: string): { pointer: Sprite; glow: Sprite } {
  const pointer = outlined(48, `rgb(${colour})`, 4, (context) => {
    context.moveTo(-18, 6);
    context.lineTo(0, -6);
    context.lineTo(18, 6);
  });
  const paint = (context: Context2D): void => {
    const shade = context.createRadialGradient(0, 0, GLOW_SIZE * 0.3, 0, 0, GLOW_SIZE * 0.72);
    shade.addColorStop(0, `rgb(${colour} / 0)`);
    shade.addColorStop(1, `rgb(${colour} / 0.6)`);
    context.fillStyle = shade;
    context.fillRect(-GLOW_SIZE / 2, -GLOW_SIZE / 2, GLOW_SIZE, GLOW_SIZE);
  };
  return { pointer, glow: { width: GLOW_SIZE, height: GLOW_SIZE, paint } };
}

const SIGHTS = outlined(24, 'rgb(255 255 255 / 0.9)', 1.5, spokes(4, 8, 0));
const HIT_MARK = outlined(32, '#ffd75e', 2, spokes(8, 13, Math.PI / 4));
/** A ring, where a hit is a cross: the shot met armour. */
const BLOCK_MARK = outlined(32, '#9dfcff', 2, (context) => context.arc(0, 0, 12, 0, TURN));
const HURT_SIGNS = tinted('255 74 48');
const SPLASH_SIGNS = tinted('120 200 255');

export class HudOverlay {
  private readonly sprites: SpriteCache;
  private sinceHurt = Infinity;
  private sinceHit = Infinity;
  private sinceBlocked = Infinity;
  /** The way, on the map, that the last harm came from. Null if it came from underfoot. */
  private hurtFrom: number | null = null;

  constructor(pixelRatio: number) {
    this.sprites = new SpriteCache(pixelRatio);
  }

  react(cue: Cue, facing: number): void {
    if (cue.kind === 'hit') this.sinceHit = 0;
    if (cue.kind === 'blocked') this.sinceBlocked = 0;
    if (cue.kind !== 'hurt') return;
    this.sinceHurt = 0;
    this.hurtFrom = cue.distance > 0 ? facing + cue.direction : null;
  }

  draw(context: Context2D, box: Box, renderer: WorldRenderer, kids: boolean, elapsed: number): void {
    const { x, y } = middleOf(box);
    this.sinceHurt += elapsed;
    this.sinceHit += elapsed;
    this.sinceBlocked += elapsed;
    context.imageSmoothingEnabled = true;
    context.globalAlpha = Math.max(renderer.gait.sunk, strengthOf(this.sinceHurt, HURT));
    if (context.globalAlpha > 0) this.drawHurt(context, box, renderer, kids ? SPLASH_SIGNS : HURT_SIGNS);
    context.globalAlpha = strengthOf(this.sinceHit, HIT);
    if (context.globalAlpha > 0) this.sprites.draw(context, HIT_MARK, x, y);
    context.globalAlpha = strengthOf(this.sinceBlocked, HIT);
    if (context.globalAlpha > 0) this.sprites.draw(context, BLOCK_MARK, x, y);
    context.globalAlpha = 1;
    if (renderer.gait.sunk + renderer.gait.stowed === 0) this.sprites.draw(context, SIGHTS, x, y);
  }

  private drawHurt(context: Context2D, box: Box, renderer: WorldRenderer, { glow, pointer }: typeof HURT_SIGNS): void {
    context.save();
    context.translate(box.x + box.width / 2, box.y + box.height / 2);
    context.save();
    context.scale(box.width / GLOW_SIZE, box.height / GLOW_SIZE);
    this.sprites.draw(context, glow, 0, 0);
    context.restore();
    if (this.hurtFrom !== null && renderer.gait.sunk === 0) {
      context.rotate(this.hurtFrom - renderer.camera.angle);
      this.sprites.draw(context, pointer, 0, -Math.min(POINTER_DISTANCE, box.height / 3));
    }
    context.restore();
  }
}

function strengthOf(since: number, { held, fades }: { held: number; fades: number }): number {
  return clamp(1 - (since - held) / fades, 0, 1);
}
