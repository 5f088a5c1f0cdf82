import { dealChapter } from '../deals.ts';
import type { Props } from './props.ts';

/** A level of the campaign is dealt anew, so that the frame can offer to take that back. */
export function restart({ status, options, play }: Props): void {
  if (status.chapter === null) play.send({ kind: 'restart', difficulty: options.difficulty });
  else play.start(dealChapter(status.chapter, options.difficulty, false));
}
