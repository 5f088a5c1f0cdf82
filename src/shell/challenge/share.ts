import type { Disk, Scoring } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { dayText, resultText } from '../../i18n/figures.ts';
import type { Entry } from '../../storage/scores.ts';
import { shareLink } from '../../ui/dialogs/share.ts';
import { challengeText } from '../text/index.ts';
import { dayOfBoard, scoringOf, withToBeat } from './link.ts';
import { remarksOf } from './marks.ts';

/** A result in the disk's own unit. */
export type SharedResult = Pick<Entry, 'value' | 'marks' | 'board'>;

/** As `14 points` or `1:05`. */
export function measureText(value: number, unit: Scoring['unit']): string {
  const figure = resultText(value, unit);
  return unit === 'points' ? challengeText.current.points(value, figure) : figure;
}

/** Everyone knows that a time is better low, but not that points can be. */
export function directionOf({ unit, best }: Scoring): string[] {
  return best === 'lowest' && unit !== 'seconds' ? [challengeText.current.lowerIsBetter] : [];
}

/** It tells how well, and nothing of how. */
export function lineOf(
  title: string,
  disk: Pick<Disk, 'text' | 'scoring' | 'scoringOn'>,
  { value, marks, board }: SharedResult,
): string {
  const text = challengeText.current;
  const day = board && dayOfBoard(board);
  const scoring = scoringOf(disk, board);
  const remarks = [...remarksOf(marks, disk), ...directionOf(scoring)];
  return [
    `💾 ${day ? text.dailyOf(title, dayText(day)) : title}: `,
    measureText(value, scoring.unit),
    remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
    `. ${text.dare}`,
  ].join('');
}

export function shareResult({ id, title }: Listing, disk: Disk, shared: SharedResult): void {
  const route = shared.board ? `#/${id}?${withToBeat(shared.board, shared.value)}` : `#/${id}`;
  shareLink(route, title, lineOf(title, disk, shared));
}
