import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Listing } from '../../contract/listing.ts';
import { withText } from '../../i18n/catalogue.ts';
import { Icon, PENCIL } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { appearance } from '../appearance.ts';
import styles from './home.module.css';
import type { LabelNotes } from './notes.tsx';
import { homeText, taglineOf } from './text/index.ts';

const SLIDE_MS = 420;

/** Brings the disk to the drive's mouth and pushes it in, cutting off the part that is inside. */
function slideIn(disk: HTMLElement, slot: HTMLElement): Promise<unknown> {
  const from = disk.getBoundingClientRect();
  const to = slot.getBoundingClientRect();
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const up = to.y + to.height / 2 - from.y;
  const frames = [
    { zIndex: 2, clipPath: 'inset(0)', easing: 'ease-out' },
    { zIndex: 2, clipPath: 'inset(0)', translate: `${across}px ${up}px`, easing: 'ease-in' },
    { zIndex: 2, clipPath: 'inset(100% 0 0)', translate: `${across}px ${up - from.height}px` },
  ];
  return disk.animate(frames, { duration: SLIDE_MS, fill: 'forwards' }).finished;
}

export function Floppy({ listing, slot }: { listing: Listing; slot: RefObject<HTMLElement | null> }): VNode {
  const { id, title, plastic, label } = listing;
  const text = useText(homeText);
  const [notes, setNotes] = useState<LabelNotes>();
  const playSound = useRef<() => void>(null);

  useEffect(() => {
    import('./notes.tsx').then(({ labelNotesOf }) => labelNotesOf(listing)).then(setNotes, console.error);
  }, [listing, text]);
  // The first screen has no room for sound, and a tap cannot wait for it.
  useEffect(() => {
    import('./drive-sound.ts').then(({ playDiskGoingIn }) => {
      playSound.current = playDiskGoingIn;
    }, console.error);
  }, []);

  function choose(event: MouseEvent): void {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsNewTab) return;
    playSound.current?.();
    if (appearance.value.calm || !slot.current) return;
    event.preventDefault();
    const disk = event.currentTarget as HTMLAnchorElement;
    // The game loads while its disk slides. If that fails, the route tries again and says so.
    withText(Promise.all([listing.load(), import('../frame/game.tsx')])).catch(() => {});
    slideIn(disk, slot.current).then(() => disk.isConnected && location.assign(disk.href));
  }

  return (
    <a
      class={styles.floppy}
      href={`#/${id}`}
      style={{ '--plastic': plastic, '--shutter': notes?.shutter }}
      onClick={choose}
    >
      <span class={styles.floppyLabel}>
        <img src={label} alt="" width="160" height="72" draggable={false} />
        <b>{title}</b>
        <small>{notes?.best ? `${text.best} ${notes.best.result}` : taglineOf(id, text)}</small>
        {notes?.best && <small class={styles.floppyTable}>{notes.best.table}</small>}
      </span>
      {notes?.stars}
      {notes?.inProgress && <span class={styles.floppySticker}>{text.resume}</span>}
    </a>
  );
}

/** The last place in the box leads to the level editor. */
export function BlankFloppy(): VNode {
  const text = useText(homeText);
  return (
    <a class={`${styles.floppy} ${styles.blank}`} href="#/wolfclone/levels">
      <span class={styles.floppyLabel}>
        <span class={styles.ruled}>
          <Icon path={PENCIL} />
        </span>
        <b>{text.makeLevel}</b> <small>{text.forWolfClone}</small>
      </span>
    </a>
  );
}
