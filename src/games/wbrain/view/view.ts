import type { DrawFrame, View } from '../../../contract/game.ts';
import { type Context2D, createContext } from '../../../engine/sprites.ts';
import { type Box, boxOf, grown, overlap } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';
import { chapterOf } from '../rules/journey.ts';
import { gridOf, type State } from '../rules/state.ts';
import { statusOf } from '../rules/status.ts';
import type { Look, WBrain } from '../types.ts';
import { paintCard, paintCloth, paintPencilLine, paintTea, paintTray, RIM } from './furniture.ts';
import { drawGoalGrid, drawPlayGrid, PieceRenderer, type Scene } from './grids.ts';
import { Motion } from './motion.ts';
import { CLOTHS, DAYLIGHT, DUSK } from './palette.ts';
import { createPencilling } from './pencilling.ts';
import { createPieces } from './pieces.ts';
import { paintTable } from './table.ts';

/** Remembers its latest result, and makes a new one only for another key. */
function memoiseLatest<Value>(): (key: unknown, make: () => Value) => Value {
  let latest: { key: string; value: Value } | undefined;
  return (key, make) => {
    const text = JSON.stringify(key);
    if (latest?.key !== text) latest = { key: text, value: make() };
    return latest.value;
  };
}

export class WBrainView implements View<WBrain> {
  private readonly table = memoiseLatest<OffscreenCanvas>();
  private readonly backdrop = memoiseLatest<OffscreenCanvas>();
  private readonly motion = memoiseLatest<Motion>();
  private readonly pieces = { daylight: createPieces(DAYLIGHT), dusk: createPieces(DUSK) };
  private readonly pencillings = { daylight: createPencilling(DAYLIGHT), dusk: createPencilling(DUSK) };
  private readonly playRenderer = new PieceRenderer();
  private readonly goalRenderer = new PieceRenderer();

  react(cue: Cue, state: State): void {
    this.motionOf(state).react(cue, gridOf(state));
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const { context, width, height, pixelRatio, dark } = frame;
    const motion = this.motionOf(state);
    const display = [width, height, pixelRatio, dark];
    motion.advance(frame.elapsed, frame.calm);

    const pieces = dark ? this.pieces.dusk : this.pieces.daylight;
    const pencilling = dark ? this.pencillings.dusk : this.pencillings.daylight;
    const { aim, tool } = look;
    const scene: Scene = { status: statusOf(state), pieces, pencilling, motion, aim, tool, combined: !look.goal };
    const furnishing = [display, look.play, look.clip, look.goal, state.journey];
    const backdrop = this.backdrop(furnishing, () => this.layTable(look, frame, scene));
    context.drawImage(backdrop, 0, 0, backdrop.width / pixelRatio, backdrop.height / pixelRatio);
    if (tool === 'aside') paintPencilLine(context, trayOf(look), look.play.cell, dark ? DUSK : DAYLIGHT);
    // The card is pale at dusk too, so it keeps the dark ink.
    const onCard = { ...scene, pieces: this.pieces.daylight };
    if (look.goal) drawGoalGrid(this.goalRenderer.on(context, look.goal, pixelRatio), onCard);
    within(context, look, () => drawPlayGrid(this.playRenderer.on(context, look.play, pixelRatio), scene));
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
    const context = createContext(table.width, table.height);
    context.drawImage(table, 0, 0);
    context.scale(pixelRatio, pixelRatio);
    const tray = trayOf(look);
    if (status.journey !== null) paintCloth(context, tray, at(CLOTHS, chapterOf(status.journey)), frame, palette);
    if (look.goal) {
      paintTea(context, boxOf(look.goal), tray, width, palette);
      paintCard(context, boxOf(look.goal), palette);
    }
    paintTray(context, tray, look.play.cell, palette);
    within(context, look, () => {
      const drawPiece = this.playRenderer.on(context, look.play, pixelRatio);
      for (const square of status.grid.keys()) drawPiece(pieces.well, square);
    });
    return context.canvas;
  }
}

function trayOf({ play, clip }: Look): Box {
  return overlap(boxOf(play), clip);
}

/** Tiles may hop out of a tray that holds them all. Zoomed in, they are cut off at its rim. */
function within(context: Context2D, { play, clip }: Look, draw: () => void): void {
  const squares = boxOf(play);
  const { x, y, width, height } = grown(clip, RIM / 2);
  context.save();
  if (squares.width > width || squares.height > height) {
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }
  draw();
  context.restore();
}
