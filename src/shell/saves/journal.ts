// A game's state is stored as numbered steps: a whole snapshot, and then a patch for each save after it.
import * as v from 'valibot';
import type { Snapshot } from '../../contract/messages.ts';
import type { Envelope } from '../../storage/format.ts';
import { applyPatch, diff, type Patch } from '../../storage/patch.ts';
import { snapshotSchema } from './saved-game.ts';

export const STATES = 'states/';
const VERSION = 1;
/** Bounds the work of opening a game. */
const MOST_PATCHES = 300;

const stepSchema = v.object({
  version: v.literal(VERSION),
  data: v.union([v.object({ whole: snapshotSchema }), v.object({ patch: v.record(v.string(), v.unknown()) })]),
});

/** Where a writer stands in its game's steps. */
export interface Journal {
  latest: Snapshot;
  next: number;
  /** The latest whole step, and how much may still be written before another is due. */
  whole: number;
  room: number;
}

export interface Appended {
  journal: Journal;
  key: string;
  step: Envelope;
  /** The steps before this key are no longer needed. */
  obsoleteBefore?: string;
}

export function stepPrefix(disk: string, id: string): string {
  return `${STATES}${disk}/${id}/`;
}

/** Padded, so that the keys sort in order. */
function stepKey(prefix: string, number: number): string {
  return prefix + String(number).padStart(8, '0');
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** A step that cannot be read stands as a snapshot that no game accepts, and so is set aside like any other. */
function snapshotAfter(before: Snapshot | undefined, step: unknown): Snapshot {
  try {
    const { data } = v.parse(stepSchema, step);
    return 'whole' in data ? data.whole : v.parse(snapshotSchema, applyPatch(before, data.patch as Patch));
  } catch {
    return { version: 0, state: step };
  }
}

/** Every snapshot that the steps hold, the latest first, and where to go on writing. */
export function readJournal(steps: readonly [key: string, step: unknown][]): {
  snapshots: Snapshot[];
  journal: Journal | null;
} {
  const snapshots: Snapshot[] = [];
  const position = { next: 0, whole: 0, room: 0 };
  for (const [key, step] of steps) {
    const number = Number(key.slice(key.lastIndexOf('/') + 1));
    const snapshot = snapshotAfter(snapshots[0], step);
    snapshots.unshift(snapshot);
    position.next = number + 1;
    if (v.is(stepSchema, step) && 'whole' in step.data)
      Object.assign(position, { whole: number, room: sizeOf(snapshot) });
    else position.room -= sizeOf(step);
  }
  const [latest] = snapshots;
  return { snapshots, journal: latest ? { ...position, latest } : null };
}

/**
 * Undefined if nothing has changed. A whole step is due once the patches have outgrown the last one. The run of
 * steps before it is kept, to fall back on.
 */
export function appended(prefix: string, journal: Journal | null, latest: Snapshot): Appended | undefined {
  const number = journal?.next ?? 0;
  const key = stepKey(prefix, number);
  if (journal) {
    const patch = diff(journal.latest, latest);
    if (!patch) return undefined;
    const room = journal.room - sizeOf(patch);
    if (room > 0 && number - journal.whole <= MOST_PATCHES) {
      return {
        key,
        step: { version: VERSION, data: { patch } },
        journal: { ...journal, latest, next: number + 1, room },
      };
    }
  }
  return {
    key,
    step: { version: VERSION, data: { whole: latest } },
    journal: { latest, next: number + 1, whole: number, room: sizeOf(latest) },
    obsoleteBefore: journal ? stepKey(prefix, journal.whole) : undefined,
  };
}
