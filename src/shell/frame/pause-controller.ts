import type { BaseStatus } from '../../contract/game.ts';
import type { Phase, Sheet } from '../../contract/screen.ts';
import { Observable } from '../../lib/observable.ts';

const COUNT_FROM = 3;
const COUNT_STEP_MS = 500;

/** How a game comes on screen: under its disk's title card, at rest if it is against the clock, or straight into play. */
export type Entrance = 'title' | 'at-rest' | 'playing';

export interface PauseState {
  /** The pause menu is up, or the title card. */
  held: boolean;
  isAtTitle: boolean;
  /** What the count-in shows; 0 when there is none. */
  count: number;
  sheet: Sheet | null;
  /** The page is hidden. */
  away: boolean;
  /** Another game is being fetched or dealt, or this one cannot go on. */
  stopped: boolean;
}

export function phaseOf({ held, count, sheet, away, stopped }: PauseState): Phase {
  if (held || sheet || away || stopped) return 'paused';
  return count > 0 ? 'counting' : 'running';
}

/** Decides when a game runs. One against the clock goes on only when the player says so; any other, by itself. */
export class PauseController extends Observable<PauseState> {
  private readonly status: () => BaseStatus | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(status: () => BaseStatus | undefined) {
    super({ held: false, isAtTitle: false, count: 0, sheet: null, away: false, stopped: true });
    this.status = status;
  }

  /** A game has been opened. One that the player has just asked for by name needs no Play as well. */
  open(entrance: Entrance): void {
    const isAtTitle = entrance === 'title' && !this.status()?.ending;
    const held = isAtTitle || (this.urgent && (entrance === 'at-rest' || this.value.away));
    this.change({ stopped: false, held, isAtTitle, count: this.urgent && !held ? COUNT_FROM : 0 });
  }

  stop(): void {
    this.change({ stopped: true, count: 0 });
  }

  hold(): void {
    if (!this.value.stopped) this.change({ held: true, count: 0 });
  }

  play(): void {
    if (!this.value.held || this.value.sheet) return;
    this.change({ held: false, isAtTitle: false, count: this.urgent && this.status()?.begun ? COUNT_FROM : 0 });
  }

  interrupt(): void {
    if (this.urgent) this.hold();
  }

  setAway(away: boolean): void {
    this.change({ away });
  }

  showSheet(sheet: Sheet | null): void {
    if (sheet) this.interrupt();
    this.change({ sheet });
  }

  private get urgent(): boolean {
    const status = this.status();
    return status?.clock === 'race' && !status.ending;
  }

  private change(some: Partial<PauseState>): void {
    if (some.count !== undefined) clearTimeout(this.timer);
    const { count = 0 } = some;
    if (count > 0) this.timer = setTimeout(() => this.change({ count: count - 1 }), COUNT_STEP_MS);
    this.set({ ...this.value, ...some });
  }
}
