import type { BookmarkPlace } from '../../../ui/teaching/bookmark-key.tsx';
import type { Input } from '../rules/play.ts';
import type { Status } from '../rules/status.ts';

const MOVES = { none: 'bookmark', here: 'keep', behind: 'return' } as const;

export function bookmarkPlace({ bookmark, marks }: Status): BookmarkPlace {
  if (bookmark === null) return 'none';
  return bookmark === marks ? 'here' : 'behind';
}

/** What the bookmark's key does. */
export function bookmarkMove(status: Status): Input {
  return { kind: MOVES[bookmarkPlace(status)] };
}
