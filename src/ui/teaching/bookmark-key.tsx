import type { VNode } from 'preact';
import { Key } from '../controls/buttons.tsx';
import { BOOKMARK } from '../controls/icon.tsx';
import { useText } from '../hooks/text.ts';
import { uiText } from '../text/index.ts';

/** Where a puzzle's bookmark lies, seen from the position on the board. */
export type BookmarkPlace = 'none' | 'here' | 'behind';

interface BookmarkKeyProps {
  place: BookmarkPlace;
  /** Sets the bookmark, takes it away, or goes back to it, by its place. */
  onPress(): void;
  disabled?: boolean;
  class?: string;
}

export function BookmarkKey({ place, ...key }: BookmarkKeyProps): VNode {
  const { bookmark } = useText(uiText);
  if (place === 'behind') return <Key icon={BOOKMARK} name={bookmark.back} variant="main" {...key} />;
  return <Key icon={BOOKMARK} name={bookmark.set} pressed={place === 'here'} {...key} />;
}
