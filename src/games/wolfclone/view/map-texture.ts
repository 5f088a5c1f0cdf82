// A picture of all that the player has seen, added to block by block.
import { type Context2D, createContext, type Sprite } from '../../../engine/sprites.ts';
import { hurts, isExit, isPane, isSwitch, lockOf, waysAlong } from '../level/blocks.ts';
import type { Place } from '../level/format.ts';
import { type Arena, blockIn } from '../rules/arena.ts';
import { doorAt } from '../rules/doors.ts';
import { CELLS_PER_WORD } from '../rules/state.ts';
import { isThrown } from '../rules/switches.ts';
import { EXIT_MARK, LOCK_MARKS, SWITCH_MARK } from './map-marks.ts';

/** Blocks between the stars on a long exit. */
const STAR_GAP = 11;
/** Pixels to a block. */
const BLOCK = 8;
export const COLOURS = {
  floor: '#27384a',
  wall: '#a7b9cb',
  window: '#8ae9ff',
  door: '#ffd9a0',
  danger: '#ff7a3d',
} as const;

export interface Landmark extends Place {
  mark: Sprite;
}

export class MapTexture {
  readonly context: Context2D;
  readonly landmarks: Landmark[] = [];
  private readonly arena: Arena;
  private readonly drawn: Int32Array;
  private revision = 0;

  constructor(arena: Arena) {
    this.arena = arena;
    this.context = createContext(arena.width * BLOCK, arena.height * BLOCK);
    this.drawn = new Int32Array(arena.state.seen.length);
  }

  update(): void {
    const { arena, drawn } = this;
    if (this.revision !== arena.revision) {
      this.revision = arena.revision;
      this.landmarks.length = 0;
      drawn.fill(0);
    }
    for (let word = 0; word < drawn.length; word++) {
      const seen = arena.state.seen[word] as number;
      const fresh = seen & ~(drawn[word] as number);
      if (fresh === 0) continue;
      drawn[word] = seen;
      for (let bit = 0; bit < CELLS_PER_WORD; bit++) {
        const cell = word * CELLS_PER_WORD + bit;
        if (fresh & (1 << bit)) this.addBlock(cell % arena.width, Math.floor(cell / arena.width));
      }
    }
  }

  private addBlock(x: number, y: number): void {
    const { arena } = this;
    const block = blockIn(arena, x, y);
    if (!block) return;
    const isOpenForGood = doorAt(arena, x, y)?.latched === true;
    // A secret door is a wall on the map too, until it is found.
    const isSolid = block.kind !== 'floor' && !isOpenForGood && !isPane(block);
    this.paint(isSolid ? COLOURS.wall : COLOURS.floor, x, y, BLOCK, BLOCK);
    if (isOpenForGood) return;
    if (hurts(block)) this.paint(COLOURS.danger, x, y, BLOCK / 2, BLOCK / 2);
    if (block.kind !== 'floor' && !isSolid) {
      const thickness = block.kind === 'door' ? BLOCK / 2 : BLOCK / 4;
      const liesAcross = waysAlong((column, row) => blockIn(arena, column, row), x, y)[0] === 'east';
      const colour = block.kind === 'door' ? COLOURS.door : COLOURS.window;
      this.paint(colour, x, y, liesAcross ? BLOCK : thickness, liesAcross ? thickness : BLOCK);
    }

    const lock = lockOf(block);
    if (lock) this.addLandmark(LOCK_MARKS[lock], x, y);
    if (isExit(block) && this.needsStar(x, y)) this.addLandmark(EXIT_MARK, x, y);
    if (isSwitch(block) && !isThrown(arena, { x, y })) this.addLandmark(SWITCH_MARK, x, y);
  }

  /** An exit may be a whole road, which needs only a few. */
  private needsStar(x: number, y: number): boolean {
    const block = blockIn(this.arena, x, y);
    return x % STAR_GAP === 0 || [x - 1, x + 1].some((column) => blockIn(this.arena, column, y) !== block);
  }

  private addLandmark(mark: Sprite, x: number, y: number): void {
    this.landmarks.push({ mark, x, y });
  }

  private paint(colour: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour;
    this.context.fillRect((x + 0.5) * BLOCK - width / 2, (y + 0.5) * BLOCK - height / 2, width, height);
  }
}
