// One day's challenges side by side: what each holds, how it went against par, and all that as text to share.
import type { DailyPreview, Disk, Scoring } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { dayText, resultText } from '../../i18n/figures.ts';
import type { Day } from '../../lib/days.ts';
import type { Daily } from '../../storage/dailies.ts';
import { isBetter, isCaveat } from '../../storage/scores.ts';
import { dailyBoard, scoringOf } from '../challenge/link.ts';
import { remarksOf } from '../challenge/marks.ts';
import { directionOf } from '../challenge/share.ts';
import { dailyText } from '../text/index.ts';

/** Their shapes differ, as well as their colours. */
const SIGNS = { par: '⭐', finished: '✅', open: '▫️' } as const;

export interface Challenge {
  listing: Listing;
  disk: Disk;
  scoring: Scoring;
  preview: DailyPreview | undefined;
  done: Daily | undefined;
}

export function challengeOf(listing: Listing, disk: Disk, day: Day, done: Daily | undefined): Challenge {
  return { listing, disk, done, scoring: scoringOf(disk, dailyBoard(day)), preview: disk.starts.previewDaily?.(day) };
}

/** A hinted or unsolved result does not make par. */
export function outcomeOf({ scoring, preview, done }: Challenge): keyof typeof SIGNS {
  if (!done) return 'open';
  if (!preview || done.marks.some(isCaveat)) return 'finished';
  return isBetter(scoring.best, preview.par, done.value) ? 'finished' : 'par';
}

export function figureOf({ scoring, done }: Challenge): string {
  return done ? resultText(done.value, scoring.unit) : '–';
}

/** As `par 15, lower is better, with hints`. */
export function remarksOn({ disk, scoring, preview, done }: Challenge): string {
  const par = preview ? [dailyText.current.par(resultText(preview.par, scoring.unit))] : [];
  return [...par, ...directionOf(scoring), ...remarksOf(done?.marks ?? [], disk)].join(', ');
}

export function summaryOf(challenges: readonly Challenge[]): string {
  const outcomes = challenges.map(outcomeOf);
  const finished = outcomes.filter((outcome) => outcome !== 'open').length;
  const atPar = outcomes.filter((outcome) => outcome === 'par').length;
  return dailyText.current.summary(finished, challenges.length, atPar);
}

/** It tells how well, and nothing of how. */
export function dayAsText(day: Day, challenges: readonly Challenge[]): string {
  const lines = challenges.map((challenge) => {
    const line = `${SIGNS[outcomeOf(challenge)]} ${challenge.listing.title}`;
    return challenge.done ? `${line} ${figureOf(challenge)} (${remarksOn(challenge)})` : line;
  });
  return [`💾 Diskbox, ${dayText(day)}`, summaryOf(challenges), ...lines].join('\n');
}
