import type { Snapshot } from '../../contract/messages.ts';
import { combineStops } from '../../input/listen.ts';
import type { Stop } from '../../lib/observable.ts';
import type { SaveFile } from '../saves/save-file.ts';
import type { SaveStore } from '../saves/save-store.ts';
import type { OpenGame } from './open-game.ts';

/** Saves one open game, from the player's first input in it until it ends. It writes to no other game. */
export class SaveWriter {
  private readonly store: SaveStore;
  private readonly file: SaveFile;
  private state: 'untouched' | 'touched' | 'kept' | 'closed';

  /** `isKept` is true of a game that has been saved before, or that goes on from one. */
  constructor(store: SaveStore, file: SaveFile, isKept: boolean) {
    this.store = store;
    this.file = file;
    this.state = isKept ? 'kept' : 'untouched';
  }

  get isKept(): boolean {
    return this.state === 'kept';
  }

  /** `onLost` is called if another tab takes the game over. */
  watch(onLost: () => void): Stop {
    return combineStops(
      this.file.isLost.watch(onLost),
      this.store.watchOtherTabs(() => this.file.check()),
    );
  }

  noteInput(): void {
    if (this.state === 'untouched') this.state = 'touched';
  }

  save({ origin, slowed, status }: OpenGame, snapshot: Snapshot): void {
    if (this.state === 'touched' && status.begun && origin.kind !== 'demo') this.state = 'kept';
    if (this.isKept) this.file.write({ origin, slowed }, snapshot);
  }

  /** The game is over, or the player is done with it. */
  async close(): Promise<void> {
    const { isKept } = this;
    this.state = 'closed';
    if (isKept) await this.store.finish(this.file);
  }
}
