import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { sentences } from '../../../i18n/figures.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { useCommentary } from '../../../ui/layout/announcer.tsx';
import { atominoText } from '../text/index.ts';
import { announcementOf, pitAnnouncement } from './announcements.ts';
import { previewWords } from './names.ts';
import type { Props } from './screen.tsx';

/** Says what the canvas shows, for a screen reader. `cursor` is the square aimed at. */
export function Commentary({ status, play, cursor }: Props & { cursor: number | null }): VNode {
  const text = useText(atominoText);
  const isPlayers = status.showing !== 'demo';
  const [region, say] = useCommentary(play, (cue) => {
    const offer = cue.kind === 'rotated' && cursor !== null && previewWords(status, cursor, text);
    return isPlayers ? sentences(announcementOf(cue, status, text), offer) : undefined;
  });
  // Only as the game opens: from then on, each move's news ends with the pit.
  useEffect(() => {
    if (isPlayers) say(pitAnnouncement(status, text));
  }, []);
  return region;
}
