import type { Snapshot } from '../../contract/messages.ts';
import { at } from '../../lib/numbers.ts';
import { Observable } from '../../lib/observable.ts';
import { randomSeed } from '../../links/link.ts';
import { type Entries, readEntries, transactUnder } from '../../storage/database.ts';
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
    const { disk } = this.owner;
    const prefixes = this.stored ? [this.key] : [headerKey(disk, ''), endedGames(disk).key];
    const outcome = await transactUnder(prefixes, (stored, records) => {
      const found = this.headerIn(stored);
      if (found) return this.holds(found) ? this.put(game, found, records) : 'lost';
      if (this.stored) return 'missing';
      return finishedIn(stored, disk).includes(this.id) ? 'lost' : this.create(game, stored, records);
    });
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

  private create(game: WholeGame, stored: Entries, records: IDBObjectStore): Written {
    const { disk } = this.owner;
    const others = gamesIn(stored, disk);
    const latest = { ...game, recency: Math.max(game.recency, ...others.map(({ recency }) => recency + 1)) };
    for (const { id } of surplusOf([latest, ...others])) deleteGame(records, disk, id);
    return this.put(latest, undefined, records);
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
