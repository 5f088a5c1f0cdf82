import type { ComponentChildren, VNode } from 'preact';
import type { Listing } from '../../contract/listing.ts';
import { Icon, RIGHT } from '../../ui/controls/icon.tsx';
import styles from './page.module.css';

interface GameRowProps {
  listing: Listing;
  href: string;
  note: string;
  isDone?: boolean;
  /** A button of its own, in place of the arrow. */
  children?: ComponentChildren;
}

/** A game in a list of games, as a link. */
export function GameRow({ listing, href, note, isDone, children }: GameRowProps): VNode {
  return (
    <li class={styles.gameRow} data-done={isDone}>
      <a href={href}>
        <img src={listing.label} alt="" width="80" height="36" />
        <span>
          <b>{listing.title}</b> <small>{note}</small>
        </span>
        {!children && <Icon path={RIGHT} />}
      </a>
      {children}
    </li>
  );
}
