import type { Snapshot } from '../../engine/messages.ts';
import { dailiesOf, withDaily } from '../../storage/dailies.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { resultsOf, withPastResults } from '../../storage/results.ts';
import { type Save, type Slot, slotOf, withOpened, withProgress } from '../../storage/saves.ts';
import { scoresOf, withOutcomes } from '../../storage/scores.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import type { Stop } from '../../storage/watched.ts';
import type { Disk } from '../../ui/disk.ts';
import { randomSeed } from '../../ui/link.ts';
import { type OpenGame, outcomesOf } from './open-game.ts';

/** Stores one open game: its snapshots in its slot, and its results in the tables, the statistics and the calendar. */
export class Keeper {
  private readonly name: string;
  private readonly disk: Disk;
  private readonly slot: StoredRecord<Slot>;
  private readonly holder = randomSeed();
  private scored = false;

  constructor(name: string, disk: Disk, slot: string) {
    this.name = name;
    this.disk = disk;
    this.slot = slotOf(name, slot);
  }

  /** Takes the slot over. `onLost` is called if another tab does the same later. */
  claim(game: OpenGame, snapshot: Snapshot, onLost: () => void): Stop {
    const { holder } = this;
    const save = saveOf(game, snapshot);
    this.slot.update((slot) => withOpened(slot, holder, save));
    // The page may have died between a game's last result and its last snapshot.
    this.score(game);
    if (game.status.over) this.save(game, snapshot);
    return this.slot.watch((slot) => {
      if (slot.holder !== holder && slot.holder !== '') onLost();
    });
  }

  save(game: OpenGame, snapshot: Snapshot): void {
    const save = game.status.over ? null : saveOf(game, snapshot);
    this.slot.update((slot) => withProgress(slot, this.holder, save), this.holder);
  }

  score(game: OpenGame): void {
    const { name, disk } = this;
    const outcomes = this.scored ? [] : outcomesOf(game, disk);
    const [first] = outcomes;
    if (!first) return;
    this.scored = true;
    scoresOf(name).update((tables) => withOutcomes(tables, outcomes));
    resultsOf(name).update((known) => withPastResults(known, outcomes));
    const { day } = game.terms;
    const { daily } = disk;
    if (day && daily) dailiesOf(name).update((dailies) => withDaily(dailies, day, first, daily.counts));
    askToPersist();
  }
}

function saveOf({ terms, status }: OpenGame, snapshot: Snapshot): Save {
  return { ...terms, time: Date.now(), begun: status.begun, snapshot };
}
