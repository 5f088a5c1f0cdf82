import type { Disk } from '../../contract/disk.ts';
import type { BaseStatus } from '../../contract/game.ts';
import type { Snapshot } from '../../contract/messages.ts';
import type { Origin } from '../../contract/origin.ts';
import { dayOf } from '../../contract/origin.ts';
import { dayText } from '../../i18n/figures.ts';
import type { Day } from '../../lib/days.ts';
import type { StandingResult } from '../../storage/standings.ts';
import { frameText } from '../text/index.ts';

/** Which game this is, and on what terms it is played. */
export interface GameInfo {
  id: string;
  origin: Origin;
  /** The lowest speed at which any of it was played, in per cent, if below full. */
  slowed?: number;
}

export interface OpenGame extends GameInfo {
  /** Goes up with each opening, also of the same game again. */
  openCount: number;
  status: BaseStatus;
  /** The parameters of a link to its board, if it can be shared. */
  board: string | undefined;
  /** The result that stands on this puzzle, daily or challenge. It may be this game's own. */
  standing: StandingResult | undefined;
  /** Its results have been entered wherever they count. */
  isRecorded: boolean;
}

const SHORT_DATE = { day: 'numeric', month: 'short' } as const;

export function shortDate(day: string): string {
  return dayText(day, SHORT_DATE);
}

/** The answer was known before this try, which therefore counts for nothing. */
export function isPractice({ id, standing }: Pick<OpenGame, 'id' | 'standing'>): boolean {
  return standing?.counts === 'first' && standing.id !== id;
}

function sourceOf(origin: Origin): string {
  const text = frameText.current;
  if (origin.kind === 'daily') return text.daily(shortDate(origin.day));
  return origin.kind === 'journey' ? text.journey(origin.board) : text.origins[origin.kind];
}

/** As `Daily, 6 Jan · 5 × 5, level 0`. Without a state that can be read, it tells only where the game came from. */
export function titleOf(origin: Origin, disk: Disk, state?: Snapshot['state']): string {
  const name = state === undefined ? undefined : disk.saves.describe(state).name;
  if (origin.kind === 'own') return name ?? sourceOf(origin);
  const source = sourceOf(origin);
  return name === undefined || origin.kind === 'lesson' ? source : `${source} · ${name}`;
}

/** The day of a daily that is over. */
export function finishedDayOf({ status, origin }: OpenGame): Day | undefined {
  return status.ending ? dayOf(origin) : undefined;
}
