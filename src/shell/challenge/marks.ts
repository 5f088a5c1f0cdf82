// The marks that the frame adds to a game's own.

import type { Disk } from '../../contract/disk.ts';
import type { Origin } from '../../contract/origin.ts';
import { DAILY_MARK } from '../../storage/results.ts';
import { challengeText } from '../text/index.ts';

const SPEED_MARK = 'speed-';

export function marksOf({ origin, slowed }: { origin: Origin; slowed?: number }): string[] {
  return [...(origin.kind === 'daily' ? [DAILY_MARK] : []), ...(slowed ? [SPEED_MARK + slowed] : [])];
}

export function markName(mark: string, disk: Pick<Disk, 'text'>): string {
  const { marks } = challengeText.current;
  if (mark === DAILY_MARK) return marks.daily;
  if (mark.startsWith(SPEED_MARK)) return marks.speed(mark.slice(SPEED_MARK.length));
  return disk.text.current.markName(mark);
}

/** For a place that already names the day. */
export function remarksOf(marks: string[], disk: Pick<Disk, 'text'>): string[] {
  return marks.filter((mark) => mark !== DAILY_MARK).map((mark) => markName(mark, disk));
}
