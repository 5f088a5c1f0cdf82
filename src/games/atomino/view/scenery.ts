import type { Display } from '../../../contract/game.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import { type Box, type Grid, grown } from '../../../lib/geometry.ts';
import { type Board, columnOf, emptyBoard, rowOf, SQUARES } from '../rules/board.ts';
import type { State } from '../rules/state.ts';
import type { Look } from '../types.ts';
import { backdropOf, drawBackdrop } from './backdrop.ts';
import { drawAtoms, drawTray } from './board.ts';
import { drawLabel, type Label, labelsOf, OVERHANG } from './labels.ts';
import { Layer } from './layer.ts';
import type { Painters } from './painter.ts';
import { COLOURS } from './palette.ts';
import { drawTube, layOutPit, slotsOf } from './pit.ts';

const HIDDEN_BOARD = emptyBoard();
/** In squares: no label reaches further from its place. */
const LABEL_REACH = { across: 2.5, down: 0.5 };

/** What the tray shows. */
interface Contents {
  board: Board;
  labels: Label[];
}

function labelsGone(before: Contents, after: Contents): Label[] {
  const kept = after.labels.map((label) => JSON.stringify(label));
  return before.labels.filter((label) => !kept.includes(JSON.stringify(label)));
}

/** The box round the squares and labels that differ. */
function changedBox(before: Contents, after: Contents, { x, y, cell, columns, rows }: Grid): Box | null {
  if (before === after) return null;
  const squares = SQUARES.filter((square) => before.board[square] !== after.board[square]);
  const labels = [...labelsGone(before, after), ...labelsGone(after, before)];
  if (squares.length + labels.length === 0) return null;
  const across = [
    ...squares.flatMap((square) => [columnOf(square), columnOf(square) + 1]),
    ...labels.flatMap((label) => [label.x - LABEL_REACH.across, label.x + LABEL_REACH.across]),
  ];
  const down = [
    ...squares.flatMap((square) => [rowOf(square), rowOf(square) + 1]),
    ...labels.flatMap((label) => [label.y - LABEL_REACH.down, label.y + LABEL_REACH.down]),
  ];
  const left = Math.max(0, Math.min(...across));
  const top = Math.max(0, Math.min(...down));
  const width = Math.min(columns, Math.max(...across)) - left;
  const height = Math.min(rows, Math.max(...down)) - top;
  return grown({ x: x + left * cell, y: y + top * cell, width: width * cell, height: height * cell }, OVERHANG * cell);
}

/** All that stands still between two moves: the sky, the tray with its atoms and labels, and the pit's tube. */
export class Scenery {
  readonly layer = new Layer();
  private readonly sky = new Layer();
  private readonly painters: Painters;
  private contents: Contents = { board: HIDDEN_BOARD, labels: [] };
  /** What the labels depend on, beyond the board. */
  private moment = '';

  constructor(painters: Painters) {
    this.painters = painters;
  }

  /** Returns whether more has changed than squares of the board. */
  update(state: State, look: Look, display: Display): boolean {
    const position = state.history.present;
    const { grid, pit, logo, colours, hidden } = look;
    const before = this.contents;
    const board = hidden ? HIDDEN_BOARD : position.board;
    const moment = `${position.phase} ${state.hint !== null}`;
    const isSame = board === before.board && moment === this.moment;
    const contents = isSame ? before : { board, labels: hidden ? [] : labelsOf(state) };
    const backdrop = backdropOf(state);
    const slots = slotsOf(state);
    const rim = position.phase === 'extra' ? COLOURS.extraRim : backdrop.rim;
    const paint = (context: Context2D): void => {
      this.sky.update(display, [backdrop], (sky) => drawBackdrop(sky, backdrop, display));
      this.sky.copyTo(context);
      if (grid) {
        const painter = this.painters.painterFor('board', context, grid, grid.cell, look, display);
        drawTray(painter, board, rim);
        drawAtoms(painter, board);
        for (const label of contents.labels) drawLabel(painter, label, grid);
      }
      if (pit) {
        const tube = layOutPit(pit, slots);
        drawTube(this.painters.painterFor('pit', context, tube.first, tube.slot, look, display), tube);
      }
    };
    const sources = [backdrop, rim, slots, colours, hidden, JSON.stringify([grid, pit, logo])];
    const renewed = this.layer.update(display, sources, paint);
    const changed = grid && !renewed ? changedBox(before, contents, grid) : null;
    if (changed) this.layer.retouch(changed, paint);
    this.contents = contents;
    this.moment = moment;
    return renewed;
  }
}
