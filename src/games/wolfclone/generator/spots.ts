// The free floor of a room, handed out a block at a time.
import { below, type Chance } from '../../../lib/chance.ts';
import { isAmong } from '../level/blocks.ts';
import type { Place } from '../level/format.ts';
import type { LaidRoom } from './layout.ts';
import { isClearGround } from './rooms/room.ts';
import type { Cell } from './shapes.ts';
import { bestOf, gapBetween, gapToNearest, placesBeside } from './steps.ts';

/** Nothing waits closer than this to a door by which the player comes in. */
const ELBOW_ROOM = 3.5;
const SCORE = { drawn: 20, whim: 4, apartUpTo: 3 } as const;

export class Spots {
  readonly room: LaidRoom;
  /** The doors by which the plan leads in. */
  readonly entrances: Place[];
  readonly isClear: (place: Place) => boolean;
  private readonly chance: Chance;
  private readonly free: Cell[];
  private readonly manned: Place[] = [];

  constructor(chance: Chance, room: LaidRoom) {
    this.chance = chance;
    this.room = room;
    this.entrances = room.doors.filter(({ way }) => way.to === room.stop);
    const clear = room.cells.filter(({ symbol }) => isClearGround(symbol));
    this.isClear = isAmong(clear);
    this.free = clear.filter(({ symbol }) => symbol !== '*');
  }

  /** What the room is visited for. */
  get heart(): Place {
    const { x, y } = this.room.cells.find(({ symbol }) => symbol === '*') ?? this.room.middle;
    return { x, y };
  }

  /** Where it is drawn, and after that in a nook. */
  forSupplies(): Place | undefined {
    const nookOf = (cell: Place): number => placesBeside(cell).filter((near) => !this.isClear(near)).length;
    return this.take(
      this.free.filter((cell) => gapToNearest(cell, this.room.doors) > 1 && !'tz'.includes(cell.symbol)),
      (cell) => (cell.symbol === 'a' ? SCORE.drawn : nookOf(cell) * SCORE.whim),
    );
  }

  nearHeart(): Place | undefined {
    return this.take(this.free, (cell) => -gapBetween(cell, this.heart) * SCORE.whim);
  }

  /** On a spot with this mark if there is one, and else apart from the others. */
  forMachine(mark?: 't' | 'z'): Cell | undefined {
    const cell = this.take(
      this.free.filter(
        (each) =>
          gapToNearest(each, this.entrances) >= ELBOW_ROOM &&
          gapToNearest(each, this.room.doors) > 1 &&
          each.symbol !== 'a',
      ),
      (each) => (each.symbol === mark ? SCORE.drawn : Math.min(gapToNearest(each, this.manned), SCORE.apartUpTo) * 2),
    );
    if (cell) this.manned.push(cell);
    return cell;
  }

  private take(cells: Cell[], score: (cell: Cell) => number): Cell | undefined {
    const best = bestOf(cells, (cell) => score(cell) + below(this.chance, SCORE.whim));
    if (best) this.free.splice(this.free.indexOf(best), 1);
    return best;
  }
}
