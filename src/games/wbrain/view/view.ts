import type { DrawFrame, View } from '../../../contract/game.ts';
import { type Brush, createBrush } from '../../../engine/sprites.ts';
import { boxOf, grown, overlap } from '../../../lib/geometry.ts';
import type { Cue } from '../rules/cues.ts';
import { gridOf, type State } from '../rules/state.ts';
import { statusOf } from '../rules/status.ts';
import type { Look, WBrain } from '../types.ts';
import { paintCard, paintTea, paintTray, RIM } from './furniture.ts';
import { drawGoalGrid, drawPlayGrid, type Scene } from './grids.ts';
import { Motion } from './motion.ts';
import { DAYLIGHT, DUSK } from './palette.ts';
import { createPieces } from './pieces.ts';
import { Stamper } from './stamp.ts';
import { paintTable } from './table.ts';

/** Remembers its latest result, and makes a new one only for another key. */
function remembered<Value>(): (key: unknown, make: () => Value) => Value {
  let latest: { key: string; value: Value } | undefined;
  return (key, make) => {
    const text = JSON.stringify(key);
    if (latest?.key !== text) latest = { key: text, value: make() };
    return latest.value;
  };
}

export class WBrainView implements View<WBrain> {
  private readonly table = remembered<OffscreenCanvas>();
  private readonly backdrop = remembered<OffscreenCanvas>();
  private readonly motion = remembered<Motion>();
  private readonly pieces = { daylight: createPieces(DAYLIGHT), dusk: createPieces(DUSK) };
  private readonly playStamper = new Stamper();
  private readonly goalStamper = new Stamper();

  react(cue: Cue, state: State): void {
    this.motionOf(state).react(cue, gridOf(state));
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const { context, width, height, pixelRatio, dark } = frame;
    const motion = this.motionOf(state);
    const display = [width, height, pixelRatio, dark];
    motion.advance(frame.elapsed, frame.calm);

    const pieces = dark ? this.pieces.dusk : this.pieces.daylight;
    const scene: Scene = { status: statusOf(state), pieces, motion, aim: look.aim, combined: !look.goal };
    const backdrop = this.backdrop([display, look.play, look.clip, look.goal], () => this.layTable(look, frame, scene));
    context.drawImage(backdrop, 0, 0, backdrop.width / pixelRatio, backdrop.height / pixelRatio);
    // The card is pale at dusk too, so it keeps the dark ink.
    const onCard = { ...scene, pieces: this.pieces.daylight };
    if (look.goal) drawGoalGrid(this.goalStamper.on(context, look.goal, pixelRatio), onCard);
    within(context, look, () => drawPlayGrid(this.playStamper.on(context, look.play, pixelRatio), scene));
    return motion.moving;
  }

  private motionOf(state: State): Motion {
    return this.motion(state.puzzle, () => new Motion(state.puzzle, gridOf(state)));
  }

  /** Paints all that no move changes. */
  private layTable(look: Look, frame: DrawFrame, { pieces, status }: Scene): OffscreenCanvas {
    const { width, height, pixelRatio, dark } = frame;
    const palette = dark ? DUSK : DAYLIGHT;
    const table = this.table([width, height, pixelRatio, dark], () => paintTable(frame, palette));
    const brush = createBrush(table.width, table.height);
    brush.drawImage(table, 0, 0);
    brush.scale(pixelRatio, pixelRatio);
    const tray = overlap(boxOf(look.play), look.clip);
    if (look.goal) {
      paintTea(brush, boxOf(look.goal), tray, width, palette);
      paintCard(brush, boxOf(look.goal), palette);
    }
    paintTray(brush, tray, look.play.cell, palette);
    within(brush, look, () => {
      const stamp = this.playStamper.on(brush, look.play, pixelRatio);
      for (const square of status.grid.keys()) stamp(pieces.well, square);
    });
    return brush.canvas;
  }
}

/** Tiles may hop out of a tray that holds them all. Zoomed in, they are cut off at its rim. */
function within(brush: Brush, { play, clip }: Look, draw: () => void): void {
  const squares = boxOf(play);
  const { x, y, width, height } = grown(clip, RIM / 2);
  brush.save();
  if (squares.width > width || squares.height > height) {
    brush.beginPath();
    brush.rect(x, y, width, height);
    brush.clip();
  }
  draw();
  brush.restore();
}
