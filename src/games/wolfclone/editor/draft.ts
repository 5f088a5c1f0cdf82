import { type History, record, redo, startHistory, undo } from '../../../lib/history.ts';
import { Observable, type Stop } from '../../../lib/observable.ts';
import { randomSeed } from '../../../links/link.ts';
import type { StoredRecord } from '../../../storage/stored-record.ts';
import type { Level } from '../level/format.ts';
import type { SavedLevel } from './saved-levels.ts';

const UNDO_STEPS = 300;

/** A level being worked on: its undo history, and the storing of every step. */
export class Draft {
  readonly level: Observable<Level>;
  private readonly storedRecord: StoredRecord<SavedLevel | null>;
  private readonly history: History<Level>;
  /** Begins each stamp that this draft makes. */
  private readonly author = randomSeed();
  /** The latest stamp of anybody else's that this draft builds on. */
  private adopted: string;
  private saves = 0;
  private lastRun: string | undefined;

  constructor(storedRecord: StoredRecord<SavedLevel | null>, { level, stamp }: SavedLevel) {
    this.storedRecord = storedRecord;
    this.adopted = stamp;
    this.history = startHistory(level);
    this.level = new Observable(level);
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** Edits that follow each other with the same `run`, such as the letters of a name, are undone as one. */
  edit(level: Level, run?: string): void {
    if (run !== undefined && run === this.lastRun) this.history.present = level;
    else record(this.history, level, UNDO_STEPS);
    this.save(run);
  }

  undo(): void {
    if (undo(this.history)) this.save();
  }

  redo(): void {
    if (redo(this.history)) this.save();
  }

  /** Takes up what another tab has stored, as one more step, so that Undo still leads to this tab's work. */
  followOtherTabs(onChange: () => void): Stop {
    const adopt = (stored: SavedLevel | null): void => {
      if (!stored || stored.stamp === this.adopted || stored.stamp.startsWith(this.author)) return;
      this.adopted = stored.stamp;
      this.lastRun = undefined;
      record(this.history, stored.level, UNDO_STEPS);
      this.level.set(stored.level);
      onChange();
    };
    adopt(this.storedRecord.value);
    return this.storedRecord.watch(adopt);
  }

  /** Stores the level again if another tab has deleted it. */
  saveIfDeleted(): void {
    if (!this.storedRecord.value) this.save();
  }

  /** Writes only over a record that this draft has seen. */
  private save(run?: string): void {
    const { author, adopted } = this;
    const level = this.history.present;
    const saved = { level, time: Date.now(), stamp: `${author}/${++this.saves}` };
    const isSeen = ({ stamp }: SavedLevel): boolean => stamp === adopted || stamp.startsWith(author);
    this.lastRun = run;
    this.level.set(level);
    this.storedRecord.update((stored) => (stored === null || isSeen(stored) ? saved : stored), author);
  }
}
