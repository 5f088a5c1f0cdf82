import type { ScreenProps } from '../../../ui/disk.ts';
import { dealChapter } from '../deals.ts';
import type { Options } from '../options.ts';
import type { WolfClone } from '../shapes.ts';

export type Props = ScreenProps<WolfClone, Options>;

/** A level of the campaign is dealt anew, so that the frame can offer to take that back. */
export function restart({ status, options, play }: Props): void {
  if (status.chapter === null) play.send({ kind: 'restart', difficulty: options.difficulty });
  else play.start(dealChapter(status.chapter, options.difficulty, false));
}
