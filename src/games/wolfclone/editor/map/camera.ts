import type { Pinch } from '../../../../input/gestures.ts';
import { type Box, fitGrid, type Grid, middleOf, type Point, shiftToShow } from '../../../../lib/geometry.ts';
import { panning, pinched, type Viewport, zoomedGrid, zooming } from '../../../../ui/board/zoom.ts';
import { type Place, widthOf } from '../../level/format.ts';
import { builtPart } from '../edits/places.ts';
import type { EditorSession } from '../session.ts';

/** Lets every block be panned clear of the screen's edge and of the buttons over the plan. */
const MARGIN_PX = { top: 56, side: 12, bottom: 62 };
/** A block that a thumb can hit, with room round it to build in. */
const COMFORTABLE_CELL_PX = 32;

/** Which part of the level a canvas shows. Points are in CSS pixels from the canvas's corner. */
export class Camera {
  private readonly session: EditorSession;
  private room: Box = { x: 0, y: 0, width: 1, height: 1 };

  constructor(session: EditorSession) {
    this.session = session;
  }

  get grid(): Grid {
    return zoomedGrid(this.fitted, this.room, this.viewport);
  }

  resize(width: number, height: number): void {
    const { top, side, bottom } = MARGIN_PX;
    this.room = { x: side, y: top, width: Math.max(1, width - 2 * side), height: Math.max(1, height - top - bottom) };
  }

  /** It may lie outside the level. */
  placeAt(point: Point): Place {
    const { x, y, cell } = this.grid;
    return { x: Math.floor((point.x - x) / cell), y: Math.floor((point.y - y) / cell) };
  }

  pinch(step: Pinch): void {
    this.session.viewport.set(pinched(this.fitted, this.room, this.viewport, step));
  }

  pan(moved: Point): void {
    this.pinch(panning(moved));
  }

  zoom(scale: number, centre = middleOf(this.room)): void {
    this.pinch(zooming(centre, scale));
  }

  /** Pans just far enough to show a place. */
  reveal({ x, y }: Place): void {
    this.pan(shiftToShow(this.grid, { column: x, row: y }, this.room));
  }

  /** If it is too large to be seen whole, its top left is. */
  revealBox({ x, y, width, height }: Box): void {
    this.reveal({ x: x + width - 1, y: y + height - 1 });
    this.reveal({ x, y });
  }

  /** Goes close enough to a place to work on it. */
  visit({ x, y }: Place): void {
    const scale = Math.max(this.viewport.scale, COMFORTABLE_CELL_PX / this.fitted.cell);
    this.session.viewport.set({ scale, centre: { x: x + 0.5, y: y + 0.5 } });
  }

  showAll(): Viewport {
    const built = builtPart(this.session.level);
    const { cell } = fitGrid(this.room, built.width, built.height, COMFORTABLE_CELL_PX);
    const centre = { x: built.x + built.width / 2, y: built.y + built.height / 2 };
    const viewport = { scale: Math.max(1, cell / this.fitted.cell), centre };
    this.session.viewport.set(viewport);
    return viewport;
  }

  private get viewport(): Viewport {
    return this.session.viewport.value ?? this.showAll();
  }

  private get fitted(): Grid {
    const { level } = this.session;
    return fitGrid(this.room, widthOf(level), level.rows.length, 2 * COMFORTABLE_CELL_PX);
  }
}
