// The parts of every game's sheet of modes: a button for each mode, and the boards of one that has many.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import type { Choice, Play } from '../../contract/screen.ts';
import { range } from '../../lib/numbers.ts';
import { MOST_STARS } from '../../lib/stars.ts';
import { countStars, earnedOn, nextBoard, starsOf } from '../../storage/stars.ts';
import { Icon, LOCK, RIGHT } from '../controls/icon.tsx';
import { useStored } from '../hooks/observe.ts';
import { useText } from '../hooks/text.ts';
import { classes } from '../layout/classes.ts';
import { uiText } from '../text/index.ts';
import styles from './mode-list.module.css';
import { StarCount, Stars } from './stars.tsx';

export function ModeList({ children }: { children: ComponentChildren }): VNode {
  return <div class={styles.modes}>{children}</div>;
}

interface ModeButtonProps<G extends GameTypes> {
  icon: string;
  name: string;
  /** One line on what it is. */
  about: string;
  play: Play<G>;
  choice: Choice<G>;
  /** Called just before the mode is entered. */
  onChoose?(): void;
}

/** Resumes a mode's latest game, and then says how far that is, or else starts one. */
export function ModeButton<G extends GameTypes>(props: ModeButtonProps<G>): VNode {
  const { icon, name, about, play, choice, onChoose } = props;
  const text = useText(uiText);
  const [progress, setProgress] = useState<string>();
  useEffect(() => {
    play.progressOf(choice).then(setProgress);
  }, [play, choice.mode, choice.board]);

  function enter(): void {
    onChoose?.();
    play.resume(choice);
  }

  return (
    <button type="button" class={styles.mode} onClick={enter}>
      <b>
        <Icon path={icon} />
        {name}
      </b>{' '}
      <small>{about}</small> {progress && <small class={styles.waiting}>{text.labelled(text.resume, progress)}</small>}
    </button>
  );
}

export interface Chapter {
  /** Left out where the boards are one plain list, which does not fold. */
  name?: string;
  about?: string;
  /** How many it has. They are numbered on from the chapter before. */
  boards: number;
}

interface BoardChooserProps {
  /** The game's id, and the mode that its awards name. */
  game: string;
  mode: string;
  title: string;
  /** One line below the title, such as what the stars need. */
  about?: string;
  chapters: readonly Chapter[];
  /** The board on screen. Without one, the next to be played stands out. */
  current?: number;
  /** Only the chapter of that board is unfolded, and with this not even that one. */
  isFolded?: boolean;
  /** Gives a board words on its button. Without it, a board shows its number. */
  describe?(board: number, best: number | undefined): { name: string; about?: string };
  isLocked?(board: number): boolean;
  onChoose(board: number): void;
}

function boardsIn(chapters: readonly Chapter[]): number {
  return chapters.reduce((sum, { boards }) => sum + boards, 0);
}

/** Every numbered board of a mode, with its stars. */
export function BoardChooser(props: BoardChooserProps): VNode {
  const { game, mode, title, about, chapters, current, isFolded, describe, isLocked, onChoose } = props;
  const text = useText(uiText);
  const earned = useStored(starsOf(game));
  const boards = boardsIn(chapters);
  const marked = current ?? nextBoard(earned, mode, boards);

  function boardButton(board: number): VNode {
    const { stars = 0, best } = earnedOn(earned, mode, board) ?? {};
    const words = describe?.(board, best?.value);
    const locked = isLocked?.(board) === true;
    const standing = locked ? text.locked : text.stars(stars, MOST_STARS);
    return (
      <button
        key={board}
        type="button"
        aria-label={[words?.name ?? text.board(board), words?.about, standing].filter(Boolean).join(', ')}
        aria-current={board === marked}
        disabled={locked}
        onClick={() => onChoose(board)}
      >
        <b>{words?.name ?? board}</b>
        {locked ? <Icon path={LOCK} /> : <Stars earned={stars} />}
        {words?.about && <small>{words.about}</small>}
      </button>
    );
  }

  function chapterSection(chapter: Chapter, index: number): VNode {
    const first = boardsIn(chapters.slice(0, index)) + 1;
    const own = range(chapter.boards).map((step) => first + step);
    const contents = (
      <>
        {chapter.about && <p>{chapter.about}</p>}
        <div class={classes(styles.boards, describe && styles.described)}>{own.map(boardButton)}</div>
      </>
    );
    if (!chapter.name) return <div key={first}>{contents}</div>;
    const stars = countStars(
      earned.filter(({ board }) => own.includes(board)),
      mode,
    );
    return (
      <details key={first} open={!isFolded && own.some((board) => board === marked)}>
        <summary>
          <Icon path={RIGHT} />
          <b>{chapter.name}</b> <StarCount earned={stars} most={chapter.boards * MOST_STARS} />
        </summary>
        {contents}
      </details>
    );
  }

  return (
    <section class={styles.chooser}>
      <h3>
        {title} <StarCount earned={countStars(earned, mode)} most={boards * MOST_STARS} />
      </h3>
      {about && <p>{about}</p>}
      {chapters.map(chapterSection)}
    </section>
  );
}
