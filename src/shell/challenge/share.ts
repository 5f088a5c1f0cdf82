import type { Entry } from '../../storage/scores.ts';
import type { Disk, Listing, Scoring } from '../../ui/disk.ts';
import { dayText, resultText } from '../../ui/figures.ts';
import { shareLink } from '../../ui/share.ts';
import { currentLanguage } from '../../ui/text.ts';
import { dayOfBoard, withToBeat } from './link.ts';
import { remarksOf } from './marks.ts';
import { challengeText } from './text.ts';

/** A result in the disk's own unit. */
export type Boast = Pick<Entry, 'value' | 'marks' | 'board'>;

/** As `14 points` or `1:05`. */
export function measureText(value: number, unit: Scoring['unit']): string {
  const figure = resultText(value, unit);
  return unit === 'points' ? challengeText[currentLanguage()].points(value, figure) : figure;
}

/** It tells how well, and nothing of how. */
export function lineOf(title: string, disk: Pick<Disk, 'text' | 'scoring'>, { value, marks, board }: Boast): string {
  const text = challengeText[currentLanguage()];
  const day = board && dayOfBoard(board);
  const remarks = remarksOf(marks, disk);
  return [
    `💾 ${day ? text.dailyOf(title, dayText(day)) : title}: `,
    measureText(value, disk.scoring.unit),
    remarks.length > 0 ? ` (${remarks.join(', ')})` : '',
    `. ${text.dare}`,
  ].join('');
}

export function shareResult({ id, title }: Listing, disk: Disk, boast: Boast): void {
  const route = boast.board ? `#/${id}?${withToBeat(boast.board, boast.value)}` : `#/${id}`;
  shareLink(route, title, lineOf(title, disk, boast));
}
