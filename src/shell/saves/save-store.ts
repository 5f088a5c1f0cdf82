import type { Stop } from '../../lib/observable.ts';
import { randomSeed } from '../../links/link.ts';
import { applyWrites, type Entries, readEntries, transactUnder } from '../../storage/database.ts';
import { encode } from '../../storage/format.ts';
import { lastSetAside, outdated } from '../../storage/health.ts';
import { failed, succeeded } from '../../storage/retry.ts';
import { onOtherTabChange, tellOtherTabs } from '../../storage/tabs.ts';
import { readJournal, stepPrefix } from './journal.ts';
import { entriesUnder, finishedIn, gamesIn, mergeGames, type WholeGame } from './merge.ts';
import { everyPrefix, holdsNewer, listingPrefixes, needsRepair, repairOf, withWrites } from './repair.ts';
import { deleteGame, type FileOwner, SaveFile } from './save-file.ts';
import { endedGames, headerFormat, headerKey, latestFirst, type SavedGame, withEnded } from './saved-game.ts';

export interface GameList {
  /** The latest first. */
  games: SavedGame[];
  /** False if the database could not be read. The list then holds only what is in memory. */
  isWhole: boolean;
}

export function wholeGameIn(stored: Entries, disk: string, id: string): WholeGame | undefined {
  const game = gamesIn(stored, disk).find((one) => one.id === id);
  return game && { ...game, snapshots: readJournal(entriesUnder(stored, stepPrefix(disk, id))).snapshots };
}

/** One disk's games in progress, each a record of its own. */
export class SaveStore implements FileOwner {
  readonly disk: string;
  readonly unwritten = new Set<SaveFile>();
  private recency = 0;

  constructor(disk: string) {
    this.disk = disk;
  }

  async list(): Promise<GameList> {
    await this.flush();
    const stored = await this.readRepaired(listingPrefixes(this.disk)).catch(() => null);
    if (stored) succeeded(this.retry);
    else failed(this.retry, 'unread');
    if (stored && holdsNewer(stored, this.disk)) outdated.set(true);
    const games = latestFirst(this.withUnwritten(stored ? gamesIn(stored, this.disk) : []));
    this.recency = Math.max(this.recency, games[0]?.recency ?? 0);
    return { games, isWhole: stored !== null };
  }

  /** Takes nothing over. Undefined if the game has gone; throws if it cannot be read. */
  async read(id: string): Promise<WholeGame | undefined> {
    const file = this.unwrittenFile(id);
    if (file) return file.unwritten ?? undefined;
    return wholeGameIn(await this.readRepaired(this.prefixesOf(id)), this.disk, id);
  }

  /** Nothing is stored until its first write. */
  create(id: string): SaveFile {
    return new SaveFile(this, id);
  }

  /** Takes a game over from any other tab, and makes it the latest. Undefined if it has gone. */
  async open(id: string): Promise<{ game: WholeGame; file: SaveFile } | undefined> {
    await this.flush();
    const waiting = this.unwrittenFile(id);
    if (waiting) return waiting.unwritten ? { game: waiting.unwritten, file: waiting } : undefined;

    const writer = randomSeed();
    // A full disk refuses the claim, but can still be read.
    const stored = await this.claim(id, writer).catch(() => this.readRepaired(this.prefixesOf(id)));
    const header = gamesIn(stored, this.disk).find((game) => game.id === id);
    if (!header) return undefined;
    const { snapshots, journal } = readJournal(entriesUnder(stored, stepPrefix(this.disk, id)));
    this.refresh();
    return { game: { ...header, snapshots }, file: new SaveFile(this, id, { header, journal, writer }) };
  }

  /** For good: not even a backup brings a finished game back. */
  async finish(file: SaveFile): Promise<void> {
    await Promise.all([endedGames(this.disk).update((ids) => withEnded(ids, file.id)), file.remove()]);
  }

  /** Returns the game, for `restore`. Throws if it cannot be deleted. */
  async delete(id: string): Promise<WholeGame | undefined> {
    const game = await this.read(id);
    await this.unwrittenFile(id)?.remove();
    await transactUnder([], (_, records) => deleteGame(records, this.disk, id));
    return game;
  }

  /** Throws if it cannot be written. */
  async restore(game: WholeGame): Promise<void> {
    const latest = { ...game, snapshots: game.snapshots.slice(0, 1) };
    await transactUnder(everyPrefix(this.disk), (stored, records) =>
      applyWrites(records, mergeGames(stored, this.disk, [latest], finishedIn(stored, this.disk)).writes),
    );
  }

  nextRecency(): number {
    this.recency = Math.max(this.recency + 1, Date.now());
    return this.recency;
  }

  /** Has the other tabs look whether they still hold their games. */
  refresh(): void {
    tellOtherTabs(headerKey(this.disk, ''));
  }

  watchOtherTabs(listener: () => void): Stop {
    return onOtherTabChange(headerKey(this.disk, ''), listener);
  }

  /** What this tab could not write stands in for what is stored. */
  withUnwritten<Game extends SavedGame>(stored: Game[]): (Game | WholeGame)[] {
    const waiting = [...this.unwritten].flatMap((file) => file.unwritten ?? []);
    return [...stored.filter(({ id }) => !this.unwrittenFile(id)), ...waiting];
  }

  private readonly retry = (): Promise<GameList> => this.list();

  private async flush(): Promise<void> {
    await Promise.all([...this.unwritten].map((file) => file.flush()));
  }

  private unwrittenFile(id: string): SaveFile | undefined {
    return [...this.unwritten].find((file) => file.id === id);
  }

  private prefixesOf(id: string): string[] {
    return [...listingPrefixes(this.disk), stepPrefix(this.disk, id)];
  }

  private async readRepaired(prefixes: string[]): Promise<Entries> {
    const { disk } = this;
    const found = await readEntries(...prefixes);
    if (!needsRepair(found, disk)) return found;
    try {
      const { stored, repair } = await transactUnder(everyPrefix(disk), (stored, records) => {
        const repair = repairOf(stored, disk);
        applyWrites(records, repair.writes);
        return { stored, repair };
      });
      if (repair.setAside) lastSetAside.set(repair.setAside);
      this.refresh();
      return withWrites(stored, repair.writes);
    } catch {
      // On a full disk the games are shown as they will be.
      const stored = await readEntries(...everyPrefix(disk));
      return withWrites(stored, repairOf(stored, disk).writes);
    }
  }

  /** Returns the game's entries, as they are then. */
  private claim(id: string, writer: string): Promise<Entries> {
    const { disk } = this;
    return transactUnder(this.prefixesOf(id), (stored, records) => {
      const games = gamesIn(stored, disk);
      const found = games.find((game) => game.id === id);
      if (!found) throw new Error('The game is not stored.');
      const { id: _, ...header } = found;
      this.recency = Math.max(this.recency, ...games.map((game) => game.recency));
      const claimed = encode(headerFormat, { ...header, holder: writer, recency: this.nextRecency() });
      records.put(claimed, headerKey(disk, id));
      return withWrites(stored, new Map([[headerKey(disk, id), claimed]]));
    });
  }
}

const stores = new Map<string, SaveStore>();

/** The same store each time, since it holds whatever could not be written. */
export function savesOf(disk: string): SaveStore {
  const store = stores.get(disk) ?? new SaveStore(disk);
  stores.set(disk, store);
  return store;
}
