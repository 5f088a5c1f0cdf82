import { FlashLimiter } from '../../../engine/flashes.ts';
import { strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { between, seededChance } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, range, TURN } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';
import { GROUND } from '../rules/field.ts';
import { BUNKER_COLOUR } from './bunkers.ts';
import { COLOURS_BY_ROW } from './creatures.ts';
import { glow, lettering, oval } from './paint.ts';
import { inkOf, type Palette } from './palette.ts';
import { BREED_COLOURS } from './supplies.ts';

const GRAVITY = 150;
const MOST_SPARKS = 160;
/** More swings would make the whole rack flicker. */
const SHAKE = { seconds: 0.4, units: 3.5, swings: 2 };
const BLAST_FRAMES = 6;
const BLAST_SECONDS = 0.26;
const POINTS_SECONDS = 1.3;
/** A beaten boss blows up piece by piece, and slowly enough not to flash. */
const WRECK = { blasts: 6, secondsApart: 0.36, spread: 34 };

interface Spark extends Point {
  dx: number;
  dy: number;
  colour: string;
  life: number;
}

/** A run of sprites shown once at a place. */
interface SpriteAnimation extends Point {
  frames: Sprite[];
  seconds: number;
  rise: number;
  age: number;
}

function blastFrames(radius: number): Sprite[] {
  return Array.from({ length: BLAST_FRAMES }, (_, frame) => ({
    width: 2 * radius + 4,
    height: 2 * radius + 4,
    paint(context: Context2D): void {
      const share = (frame + 1) / BLAST_FRAMES;
      glow(context, 0, 0, radius, '255 225 160', 1 - share * 0.9);
      strokePath(
        context,
        oval(0, 0, radius * Math.sqrt(share)),
        `rgb(255 240 210 / ${1 - share * 0.75})`,
        2 * (1.1 - share),
      );
    },
  }));
}

const BLASTS = { small: blastFrames(4.5), middle: blastFrames(11), large: blastFrames(24), huge: blastFrames(31) };

/** Sparks, blasts and the shake. None of it touches the rules, and all of it may be lost at any time. */
export class Effects {
  private readonly chance = seededChance('sparks');
  private sparks: Spark[] = [];
  private animations: SpriteAnimation[] = [];
  private shakeLeft = 0;
  private now = 0;
  /** Under a bunker the gun fires four times a second, and each shot would light up the same two places. */
  private readonly limiters: Partial<Record<Cue['kind'], FlashLimiter>> = {
    fire: new FlashLimiter(),
    chip: new FlashLimiter(),
    blocked: new FlashLimiter(),
    blast: new FlashLimiter(),
    'part-hit': new FlashLimiter(),
  };

  get moving(): boolean {
    return this.sparks.length > 0 || this.animations.length > 0 || this.shakeLeft > 0;
  }

  /** How far the field is thrown sideways just now. */
  get shake(): number {
    const left = this.shakeLeft / SHAKE.seconds;
    return Math.sin(left * SHAKE.swings * TURN) * SHAKE.units * left;
  }

  react(cue: Cue): void {
    switch (cue.kind) {
      case 'invader':
        this.burst(cue, BLASTS.middle, at(COLOURS_BY_ROW, cue.row), 16, 75);
        break;
      case 'felled':
        this.burst(cue, BLASTS.middle, BREED_COLOURS[cue.breed], 16, 75);
        break;
      case 'armour':
      case 'blocked':
        this.burst(cue, BLASTS.small, '#d5dcec', 10, 65);
        break;
      case 'clash':
      case 'part-hit':
      case 'mended':
      case 'caught':
      case 'popped':
        this.burst(cue, BLASTS.middle, '#fff0b8', 8, 60);
        break;
      case 'chip':
        this.burst(cue, BLASTS.small, BUNKER_COLOUR, 6, 40);
        break;
      case 'fire':
      case 'miss':
        this.burst(cue, BLASTS.small, '#ffd27a', 0, 0);
        break;
      case 'splash':
      case 'thud':
        this.burst(cue, BLASTS.small, '#ffb890', 4, 45);
        break;
      case 'bunker-wiped':
        this.burst(cue, BLASTS.large, BUNKER_COLOUR, 46, 110);
        this.shakeLeft = SHAKE.seconds / 2;
        break;
      case 'base-hit':
        this.burst(cue, BLASTS.large, '#ffc23c', 56, 135);
        this.shakeLeft = SHAKE.seconds;
        break;
      case 'mothership-hit':
        this.burst(cue, BLASTS.large, '#ff6a50', 34, 100);
        this.float(String(cue.points), cue.x, cue.y + 8);
        break;
      case 'multiplier':
        this.float(`×${cue.times}`, cue.x, cue.y + 14);
        break;
      case 'blast':
        this.burst(cue, BLASTS.huge, '#ff8ad0', 20, 120);
        break;
      case 'part-lost':
        this.burst(cue, BLASTS.huge, '#ffe2a8', 46, 130);
        this.shakeLeft = SHAKE.seconds / 2;
        break;
      case 'boss-down':
        this.wreck(cue);
        break;
    }
  }

  advance(seconds: number): void {
    this.now += seconds;
    this.shakeLeft = Math.max(0, this.shakeLeft - seconds);
    for (const spark of this.sparks) {
      spark.dy += GRAVITY * seconds;
      spark.x += spark.dx * seconds;
      spark.y = Math.min(GROUND, spark.y + spark.dy * seconds);
      spark.life -= seconds;
    }
    for (const animation of this.animations) animation.age += seconds;
    this.sparks = this.sparks.filter(({ life }) => life > 0);
    this.animations = this.animations.filter(({ age, seconds: length }) => age < length);
  }

  draw(context: Context2D, sprites: SpriteCache, palette: Palette, calm: boolean): void {
    for (const { x, y, frames, seconds, rise, age } of this.animations) {
      const share = age / seconds;
      if (share < 0) continue;
      sprites.draw(context, at(frames, Math.floor(share * frames.length)), x, calm ? y : y - rise * share);
    }
    if (calm) return;
    for (const { x, y, colour, life } of this.sparks) {
      const size = Math.min(1.7, life * 5);
      context.fillStyle = inkOf(palette, colour);
      context.fillRect(x - size / 2, y - size, size, size);
    }
  }

  private float(text: string, x: number, y: number): void {
    this.animations.push({ x, y, frames: [lettering(text, 11)], seconds: POINTS_SECONDS, rise: 8, age: 0 });
  }

  private wreck({ x, y }: Point): void {
    const near = (middle: number): number => middle + between(this.chance, -WRECK.spread, WRECK.spread);
    for (const count of range(WRECK.blasts)) {
      const age = -(count + 1) * WRECK.secondsApart;
      this.animations.push({ x: near(x), y: near(y), frames: BLASTS.huge, seconds: BLAST_SECONDS, rise: 0, age });
    }
    this.shakeLeft = SHAKE.seconds;
  }

  private burst({ kind, x, y }: Cue & Point, frames: Sprite[], colour: string, sparks: number, force: number): void {
    const isLit = this.limiters[kind]?.allows(this.now) ?? true;
    if (isLit) this.animations.push({ x, y, frames, seconds: BLAST_SECONDS, rise: 0, age: 0 });
    for (let made = 0; made < sparks && this.sparks.length < MOST_SPARKS; made++) {
      const angle = between(this.chance, 0, TURN);
      const speed = between(this.chance, 0.25, 1) * force;
      const life = between(this.chance, 0.3, 0.7);
      this.sparks.push({ x, y, colour, life, dx: Math.cos(angle) * speed, dy: Math.sin(angle) * speed - force / 4 });
    }
  }
}
