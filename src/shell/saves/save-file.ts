import type { Snapshot } from '../../contract/messages.ts';
import { at } from '../../lib/numbers.ts';
import { Observable } from '../../lib/observable.ts';
import { randomSeed } from '../../links/link.ts';
import { type Entries, readEntries, transact, transactUnder } from '../../storage/database.ts';
import { encode } from '../../storage/format.ts';
import { lastSetAside } from '../../storage/health.ts';
import { failed, succeeded } from '../../storage/retry.ts';
import { asideKey } from '../../storage/stored-record.ts';
import { appended, type Journal, stepPrefix } from './journal.ts';
import { finishedIn, gamesIn, type WholeGame } from './merge.ts';
import {
  descendsFrom,
  endedGames,
  type Header,
  headerFormat,
  headerKey,
  type SavedGame,
  surplusOf,
  withSave,
} from './saved-game.ts';

type Terms = Pick<Header, 'origin' | 'slowed'>;
type Written = { header: Header; journal: Journal | null };

/** What a `SaveFile` needs of the store that made it. */
export interface FileOwner {
  disk: string;
  /** The files that hold something which the database does not. */
  unwritten: Set<SaveFile>;
  /** Above that of every game that the owner has seen. */
  nextRecency(): number;
}

export function deleteGame(records: IDBObjectStore, disk: string, id: string): void {
  const prefix = stepPrefix(disk, id);
  records.delete(headerKey(disk, id));
  records.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
}

/** One game's save, as one opening of that game holds it. What cannot be written waits in memory, and is tried again. */
export class SaveFile {
  readonly id: string;
  /** Another tab has opened or finished the game, or an import has brought a later copy. */
  readonly isLost = new Observable(false);
  private readonly owner: FileOwner;
  private readonly writer: string;
  private journal: Journal | null;
  /** The header as it was last read or written. */
  private stored: Header | null;
  private waiting: WholeGame | 'removal' | null = null;
  private refused: Snapshot | null = null;
  private queue: Promise<void> = Promise.resolve();

  constructor(owner: FileOwner, id: string, found?: Written & { writer: string }) {
    this.id = id;
    this.owner = owner;
    this.writer = found?.writer ?? randomSeed();
    this.stored = found?.header ?? null;
    this.journal = found?.journal ?? null;
  }

  /** What the database will hold once it can be written: the game, or null for none. */
  get unwritten(): WholeGame | null {
    return this.waiting === 'removal' ? null : this.waiting;
  }

  write(terms: Terms, snapshot: Snapshot): Promise<void> {
    const { id, writer, stored } = this;
    const lineage = withSave(stored?.lineage ?? [], writer);
    const recency = this.owner.nextRecency();
    return this.plan({ ...terms, id, time: Date.now(), recency, holder: writer, lineage, snapshots: [snapshot] });
  }

  remove(): Promise<void> {
    return this.plan('removal');
  }

  /** Keeps a snapshot that the game could not read for the player to export, at the next write. */
  setAside(snapshot: Snapshot): void {
    this.refused = snapshot;
    if (this.journal) this.journal = { ...this.journal, room: 0 };
  }

  /** Looks whether this writer still holds the game. */
  async check(): Promise<void> {
    await this.queue;
    const stored = await readEntries(this.key).catch(() => null);
    const found = stored && this.headerIn(stored);
    if (found && !this.holds(found)) this.isLost.set(true);
  }

  private get key(): string {
    return headerKey(this.owner.disk, this.id);
  }

  private plan(change: WholeGame | 'removal'): Promise<void> {
    this.waiting = change;
    this.owner.unwritten.add(this);
    return this.flush();
  }

  readonly flush = (): Promise<void> => {
    this.queue = this.queue.then(() => this.writeWaiting());
    return this.queue;
  };

  private async writeWaiting(): Promise<void> {
    const { waiting } = this;
    try {
      if (waiting === 'removal') await this.erase();
      else if (waiting) await this.store(waiting);
    } catch {
      failed(this.flush);
      return;
    }
    succeeded(this.flush);
    if (this.waiting !== waiting) return;
    this.waiting = null;
    this.owner.unwritten.delete(this);
  }

  private headerIn(stored: Entries): SavedGame | undefined {
    return gamesIn(stored, this.owner.disk).find(({ id }) => id === this.id);
  }

  /** If the claim itself could not be written, the game must still be just as it was read. */
  private holds(found: Header): boolean {
    const { stored } = this;
    const isAsRead = stored !== null && found.holder === stored.holder && descendsFrom(stored, found);
    return found.holder === this.writer || isAsRead;
  }

  private async erase(): Promise<void> {
    await transactUnder([this.key], (stored, records) => {
      const found = this.headerIn(stored);
      if (found && this.holds(found)) deleteGame(records, this.owner.disk, this.id);
      this.putAside(records);
    });
    this.noteSetAside();
  }

  private async store(game: WholeGame): Promise<void> {
    const outcome = await (this.stored ? this.append(game) : this.create(game));
    if (outcome === 'lost') {
      this.isLost.set(true);
    } else if (outcome === 'missing') {
      // Deleted in another tab, but still being played in this one.
      this.stored = null;
      this.journal = null;
      await this.store(game);
    } else {
      this.stored = outcome.header;
      this.journal = outcome.journal;
      this.noteSetAside();
    }
  }

  /** One read and then the write, so that a save made as the page goes away has the best chance. */
  private append(game: WholeGame): Promise<Written | 'lost' | 'missing'> {
    return transact([this.key], ([header], records) => {
      const found = this.headerIn(new Map([[this.key, header]]));
      if (!found) return 'missing';
      return this.holds(found) ? this.put(game, found, records) : 'lost';
    });
  }

  private create(game: WholeGame): Promise<Written | 'lost'> {
    const { disk } = this.owner;
    return transactUnder([headerKey(disk, ''), endedGames(disk).key], (stored, records) => {
      const found = this.headerIn(stored);
      if ((found && !this.holds(found)) || finishedIn(stored, disk).includes(this.id)) return 'lost';
      const others = gamesIn(stored, disk).filter(({ id }) => id !== this.id);
      const latest = { ...game, recency: Math.max(game.recency, ...others.map(({ recency }) => recency + 1)) };
      for (const { id } of surplusOf([latest, ...others])) deleteGame(records, disk, id);
      return this.put(latest, found, records);
    });
  }

  private put({ id, snapshots, ...changed }: WholeGame, found: Header | undefined, records: IDBObjectStore): Written {
    const prefix = stepPrefix(this.owner.disk, id);
    const next = appended(prefix, this.journal, at(snapshots, 0));
    const recency = Math.max(changed.recency, found?.recency ?? 0);
    const before = found?.lineage ?? changed.lineage;
    const header = { ...changed, recency, lineage: next ? withSave(before, this.writer) : before };
    records.put(encode(headerFormat, header), this.key);
    if (next) records.put(next.step, next.key);
    if (next?.obsoleteBefore) records.delete(IDBKeyRange.bound(prefix, next.obsoleteBefore, false, true));
    this.putAside(records);
    return { header, journal: next?.journal ?? this.journal };
  }

  private putAside(records: IDBObjectStore): void {
    if (this.refused) records.put(this.refused, asideKey(this.key));
  }

  private noteSetAside(): void {
    if (this.refused) lastSetAside.set(this.key);
    this.refused = null;
  }
}
