import type { DrawFrame, View } from '../../../contract/game.ts';
import { type Box, boxOf, type Grid, grown } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { preview } from '../rules/actions.ts';
import type { Board } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { currentPiece } from '../rules/pit.ts';
import { isUntimed, type Position, takesMoves } from '../rules/position.ts';
import type { State } from '../rules/state.ts';
import type { Atomino, Look } from '../types.ts';
import { TRAY_MARGIN } from './board.ts';
import { type Cursor, drawCursor, drawLoupe } from './cursor.ts';
import { type Effect, effectsOf } from './effects.ts';
import { drawHint } from './hint.ts';
import { clipTo } from './layer.ts';
import { drawLogo, layOutLogo } from './logo.ts';
import { Painters } from './painter.ts';
import { drawCountdown, layOutPit, PitAtoms, slotsOf } from './pit.ts';
import { Scenery } from './scenery.ts';
import { drawStars, starBox, starsOf } from './stars.ts';

const ORBITS_PER_SECOND = 0.4;
/** When nothing happens for this long, the stars come to rest, and the battery with them. */
const SECONDS_TO_REST = 20;
/** A quick tap needs no loupe. */
const LOUPE_AFTER_SECONDS = 0.14;
/** A narrower board has no room for one, and squares too large to hide under a finger. */
const LOUPE_FROM_COLUMNS = 6;

function trayBox(grid: Grid): Box {
  return grown(boxOf(grid), 2 * TRAY_MARGIN * grid.cell);
}

function cursorOf({ history, demo }: State, look: Look): Cursor | null {
  const position = history.present;
  const square = demo ? (demo.plan[0]?.square ?? null) : look.cursor;
  if (square === null || !takesMoves(position)) return null;
  return { square, piece: currentPiece(position), outcome: preview(position, square) };
}

export class AtominoView implements View<Atomino> {
  private readonly painters = new Painters();
  private readonly scenery = new Scenery(this.painters);
  private readonly pitAtoms = new PitAtoms();
  private effects: { effect: Effect; age: number }[] = [];
  /** Where the last frame drew over the scenery of this board. Mostly that is just under the stars. */
  private covered: { board: Board; boxes: Box[] } | null = null;
  private lastLook: Look | null = null;
  private spin = 0;
  private idleSeconds = 0;
  private touchSeconds = 0;

  react(cue: Cue): void {
    this.idleSeconds = 0;
    this.pitAtoms.react(cue);
    if (cue.kind === 'undone' || cue.kind === 'extraBegun' || cue.kind === 'levelBegun') this.effects = [];
    if (cue.kind === 'moved') this.effects = this.effects.filter(({ effect }) => effect.square !== cue.square);
    this.effects.push(...effectsOf(cue).map((effect) => ({ effect, age: 0 })));
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const position = state.history.present;
    const { logo, grid, pit, hidden } = look;
    const moving = this.advance(position, look, frame);
    if (this.scenery.update(state, look, frame)) this.scenery.layer.copyTo(frame.context);
    if (logo) this.within(logo, [logo], frame, () => this.drawTitle(logo, look, frame));
    if (grid && !hidden) {
      const tray = trayBox(grid);
      const stale = this.covered?.board === position.board ? this.covered.boxes : [tray];
      this.within(tray, stale, frame, () => this.drawBoard(state, grid, look, frame));
    }
    if (pit && !hidden) this.within(pit, [pit], frame, () => this.drawPit(state, pit, look, frame));
    return moving && !hidden;
  }

  /** Moves the animations on, and returns whether any is left. */
  private advance(position: Position, look: Look, { elapsed, calm }: DrawFrame): boolean {
    this.idleSeconds = look === this.lastLook ? this.idleSeconds + elapsed : 0;
    this.lastLook = look;
    this.touchSeconds = look.touching ? this.touchSeconds + elapsed : 0;
    const speed = calm ? 0 : clamp(SECONDS_TO_REST - this.idleSeconds, 0, 1);
    this.spin += ORBITS_PER_SECOND * speed * elapsed;
    for (const running of this.effects) running.age += elapsed;
    this.effects = this.effects.filter(({ effect, age }) => age < effect.seconds);
    const rolling = this.pitAtoms.roll(position, elapsed, calm);
    return speed > 0 || rolling || look.touching || this.effects.length > 0;
  }

  /** Wipes the stale boxes, and then draws one part of the screen. The rest of the canvas keeps its pixels. */
  private within(part: Box, stale: Box[], { context, pixelRatio }: DrawFrame, draw: () => void): void {
    context.save();
    clipTo(context, [part], pixelRatio);
    this.scenery.layer.restore(context, stale);
    draw();
    context.restore();
  }

  private drawTitle(room: Box, look: Look, frame: DrawFrame): void {
    const { box, unit } = layOutLogo(room);
    drawLogo(this.painters.painterFor('logo', frame.context, box, unit, look, frame), this.spin);
  }

  private drawBoard(state: State, grid: Grid, look: Look, frame: DrawFrame): void {
    const position = state.history.present;
    const painter = this.painters.painterFor('board', frame.context, grid, grid.cell, look, frame);
    const cursor = cursorOf(state, look);
    const { hint } = state;
    const stars = starsOf(cursor?.outcome?.bonded ?? position.board, this.spin);
    const onlyStars = !cursor && !hint && this.effects.length === 0;
    this.covered = onlyStars ? { board: position.board, boxes: stars.map((star) => starBox(star, grid)) } : null;

    const drawOverScenery = (): void => {
      if (hint) drawHint(painter, position, hint);
      if (cursor) drawCursor(painter, position.board, cursor);
      drawStars(painter, stars);
    };
    drawOverScenery();
    for (const { effect, age } of this.effects) {
      effect.draw(painter, age / effect.seconds, frame.calm);
      painter.context.globalAlpha = 1;
    }
    if (!cursor || this.touchSeconds < LOUPE_AFTER_SECONDS || grid.columns < LOUPE_FROM_COLUMNS) return;
    drawLoupe(painter, cursor.square, (shift) => {
      this.scenery.layer.copyTo(painter.context, { x: shift.x * grid.cell, y: shift.y * grid.cell });
      drawOverScenery();
    });
  }

  private drawPit(state: State, box: Box, look: Look, frame: DrawFrame): void {
    const position = state.history.present;
    const layout = layOutPit(box, slotsOf(state));
    const painter = this.painters.painterFor('pit', frame.context, layout.first, layout.slot, look, frame);
    if (!isUntimed(position.mode)) drawCountdown(painter, layout, position, frame.blend, frame.calm);
    this.pitAtoms.draw(painter, layout, position, this.spin);
  }
}
