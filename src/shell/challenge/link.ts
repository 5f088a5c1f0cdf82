// The parameters that the frame adds to every game's links: `daily` and `beat`.

import type { Disk, Scoring } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { phrase } from '../../i18n/catalogue.ts';
import { type Day, isDay, localDay, newestDay } from '../../lib/days.ts';
import { BadLink, Link, queryOf } from '../../links/link.ts';
import { challengeText } from '../text/index.ts';

const HIGHEST_RESULT = 999_999_999;

export interface Challenge {
  day: Day | undefined;
  toBeat: number | undefined;
}

/** Throws `BadLink`. */
export function readChallenge(link: Link, { daily }: Pick<Listing, 'daily'>, now: number): Challenge {
  return { day: daily && readDay(link, now), toBeat: link.whole('beat', 0, HIGHEST_RESULT) };
}

/** Throws `BadLink`. */
export function readDay(link: Link, now: number): Day | undefined {
  const written = link.exact('daily')?.toLowerCase();
  if (written === undefined) return undefined;
  if (written === 'today') return localDay(now);
  // A friend to the east may be a day ahead.
  if (isDay(written) && written <= newestDay(now)) return written;
  throw BadLink.mustBe(
    'daily',
    phrase(challengeText, (text) => text.allowedDays(localDay(now))),
  );
}

export function dailyBoard(day: Day): string {
  return queryOf({ daily: day });
}

export function withToBeat(board: string, toBeat: number | undefined): string {
  return toBeat === undefined ? board : `${board}&${queryOf({ beat: toBeat })}`;
}

export function dayOfBoard(board: string): Day | undefined {
  const written = new URLSearchParams(board).get('daily');
  return written !== null && isDay(written) ? written : undefined;
}

/** How a result is measured on the board that these parameters lead to. */
export function scoringOf(disk: Pick<Disk, 'scoring' | 'scoringOn'>, board = ''): Scoring {
  return disk.scoringOn?.(new Link(board)) ?? disk.scoring;
}
