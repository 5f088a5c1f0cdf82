import type { Disk } from '../../contract/disk.ts';
import type { GameTypes } from '../../contract/game.ts';
import type { Listing } from '../../contract/listing.ts';
import type { Origin } from '../../contract/origin.ts';
import type { Choice } from '../../contract/screen.ts';
import { fingerprint } from '../../lib/chance.ts';
import type { Day } from '../../lib/days.ts';
import { at } from '../../lib/numbers.ts';
import type { Link } from '../../links/link.ts';
import { type Challenge, readChallenge, withToBeat } from '../challenge/link.ts';

export interface NewGame {
  setup: unknown;
  origin: Origin;
}

/** Undefined if the player cancelled the search for its board. */
type Chosen = Promise<NewGame | undefined>;

/** Asks a disk for the setup of a new game, and gives that game its origin. It knows nothing of saves. */
export class SetupChooser {
  private readonly disk: Disk;
  private readonly listing: Pick<Listing, 'daily'>;

  constructor(disk: Disk, listing: Pick<Listing, 'daily'>) {
    this.disk = disk;
    this.listing = listing;
  }

  originOf({ mode, board = 1 }: Choice<GameTypes>): Origin {
    const kind = this.disk.starts.modes[mode]?.kind;
    if (kind === 'journey') return { kind, board };
    return kind ? { kind } : { kind: 'own', mode };
  }

  async ofMode(choice: Choice<GameTypes>, options?: unknown): Chosen {
    const { board = 1 } = choice;
    const mode = this.disk.starts.modes[choice.mode];
    if (!mode || board > (mode.boards ?? 1)) throw new RangeError(`There is no board ${board} in ${choice.mode}.`);
    const setup = await mode.setup(options ?? (await this.disk.options.load()), board);
    return setup === undefined ? undefined : { setup, origin: this.originOf(choice) };
  }

  async forOccasion(occasion: GameTypes['status'] | 'options' | 'arrival', changed?: unknown): Chosen {
    const { starts } = this.disk;
    const options = changed ?? (await this.disk.options.load());
    const choice = (await starts.choose?.(options, occasion)) ?? { mode: at(Object.keys(starts.modes), 0) };
    return this.ofMode(choice, options);
  }

  async replay(state: unknown, origin: Origin): Chosen {
    if (origin.kind === 'journey') return this.ofMode({ mode: 'journey', board: origin.board });
    const { saves, options } = this.disk;
    return saves.replay && { setup: saves.replay(state, origin, options.value), origin };
  }

  /** Throws `BadLink`. */
  challengeIn(link: Link): Challenge {
    return readChallenge(link, this.listing, Date.now());
  }

  /** The journey's board that a link asks for. Throws `BadLink`. */
  journeyIn(link: Link): Choice<GameTypes> | undefined {
    const boards = this.disk.starts.modes.journey?.boards;
    const board = boards && link.whole('journey', 1, boards);
    return board ? { mode: 'journey', board } : undefined;
  }

  /** What a game that this link began is known by. Undefined for the bare route. */
  identityOf(link: Link, toBeat: number | undefined): string | undefined {
    const board = link.identity(this.disk.starts.parameters);
    return board ? fingerprint(withToBeat(board, toBeat)) : undefined;
  }

  /** Throws `BadLink`. */
  async ofLink(link: Link, toBeat: number | undefined): Chosen {
    const found = await this.disk.starts.fromLink(link, await this.disk.options.load());
    if (!found) return undefined;
    const origin = found.origin ?? { kind: toBeat === undefined ? 'link' : 'challenge' };
    return { setup: found.setup, origin: { ...origin, link: this.identityOf(link, toBeat), toBeat } };
  }

  async ofDay(day: Day, toBeat: number | undefined): Chosen {
    const setup = await this.listing.daily?.(day);
    return setup === undefined ? undefined : { setup, origin: { kind: 'daily', day, toBeat } };
  }
}
