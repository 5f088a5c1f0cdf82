import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from '../../../links/link.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { BOOKMARK, Icon } from '../../../ui/controls/icon.tsx';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import type { Level } from '../level/format.ts';
import { controlsText } from '../screen/controls/text/index.ts';
import styles from './keep-level.module.css';
import { sharedLevel } from './links.ts';
import { friendsIdOf, keepFriendsLevel, savedLevels } from './saved-levels.ts';

/** For the tally of a friend's level. `board` is the parameters of a link to it. Any other game gets nothing. */
export function KeepLevel({ board = '' }: { board: string | undefined }): VNode | null {
  const [level, setLevel] = useState<Level>();
  useEffect(() => {
    sharedLevel(new Link(board)).then(setLevel, () => setLevel(undefined));
  }, [board]);
  return level ? <Offer level={level} /> : null;
}

function Offer({ level }: { level: Level }): VNode {
  const text = useText(controlsText);
  const [id] = useState(() => friendsIdOf(level));
  const isKept = useStored(savedLevels(id)) !== null;

  function keep(): void {
    keepFriendsLevel(level);
    askToPersist();
  }

  // One element for both, so that the focus stays on it.
  return (
    <button
      type="button"
      class={isKept ? styles.kept : 'button'}
      aria-live="polite"
      aria-disabled={isKept}
      onClick={keep}
    >
      <Icon path={BOOKMARK} />
      {isKept ? text.kept : text.keep}
    </button>
  );
}
