import type { Standing } from '../../engine/game.ts';
import type { Snapshot } from '../../engine/messages.ts';
import type { Kept } from '../../storage/kept.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { preferences } from '../../storage/preferences.ts';
import { type Save, type Slot, slotOf, withOpened, withProgress } from '../../storage/saves.ts';
import { scoresOf, withResults } from '../../storage/scores.ts';
import type { Stop } from '../../storage/watched.ts';
import { randomSeed } from '../../ui/link.ts';

export type Identity = Pick<Save, 'id' | 'link'>;

/** Stores one open game: its snapshots in its slot, and its results in the score tables. */
export class Keeper {
  readonly slot: Kept<Slot>;
  private readonly game: string;
  private readonly identity: Identity;
  private readonly holder = randomSeed();
  private readonly scored = new Set<string>();

  constructor(game: string, slot: string, identity: Identity) {
    this.game = game;
    this.slot = slotOf(game, slot);
    this.identity = identity;
  }

  /** Takes the slot over. `onLost` is called if another tab does the same later. */
  claim(standing: Standing, snapshot: Snapshot, onLost: () => void): Stop {
    const { holder } = this;
    const save = this.saveOf(standing, snapshot);
    this.slot.update((slot) => withOpened(slot, holder, save));
    // The page may have died between a game's last result and its last snapshot.
    this.score(standing);
    if (standing.over) this.save(standing, snapshot);
    return this.slot.watch((slot) => {
      if (slot.holder !== holder && slot.holder !== '') onLost();
    });
  }

  save(standing: Standing, snapshot: Snapshot): void {
    const save = standing.over ? null : this.saveOf(standing, snapshot);
    this.slot.update((slot) => withProgress(slot, this.holder, save), this.holder);
  }

  score({ results }: Standing): void {
    const fresh = results.filter(({ table }) => !this.scored.has(table));
    if (fresh.length === 0) return;
    for (const { table } of fresh) this.scored.add(table);
    const player = { id: this.identity.id, name: preferences.value.name, time: Date.now() };
    scoresOf(this.game).update((tables) => withResults(tables, fresh, player));
    askToPersist();
  }

  private saveOf({ begun }: Standing, snapshot: Snapshot): Save {
    return { ...this.identity, time: Date.now(), begun, snapshot };
  }
}
