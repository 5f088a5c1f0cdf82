import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import { restore } from '../../contract/restore.ts';
import type { Choice } from '../../contract/screen.ts';
import { momentText } from '../../i18n/figures.ts';
import { Icon, TRASH, UNDO } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import type { WholeGame } from '../saves/merge.ts';
import { GAMES_KEPT, type SavedGame } from '../saves/saved-game.ts';
import { frameText } from '../text/index.ts';
import type { FrameController } from './frame-controller.ts';
import { titleOf } from './open-game.ts';
import styles from './your-games.module.css';

interface Listed extends SavedGame {
  title: string;
  /** Undefined if its state cannot be read. */
  progress: string | undefined;
}

async function describe({ store, disk }: FrameController, game: SavedGame): Promise<Listed> {
  const snapshots = (await store.read(game.id).catch(() => undefined))?.snapshots ?? [];
  for (const snapshot of snapshots) {
    const opened = restore(disk.saves.format, snapshot);
    if (!('state' in opened)) continue;
    return {
      ...game,
      title: titleOf(game.origin, disk, opened.state),
      progress: disk.saves.describe(opened.state).progress,
    };
  }
  return { ...game, title: titleOf(game.origin, disk), progress: undefined };
}

async function listGames(controller: FrameController): Promise<{ games: Listed[]; isWhole: boolean }> {
  // The game on screen has been paused for this sheet, and its last snapshot may be on its way.
  await controller.session.worker.pause();
  const { games, isWhole } = await controller.store.list();
  return { games: await Promise.all(games.map((game) => describe(controller, game))), isWhole };
}

export async function progressOf(controller: FrameController, choice: Choice<GameTypes>): Promise<string | undefined> {
  const { games } = await controller.store.list();
  const latest = games.find(controller.launcher.gamesOf(choice));
  return latest && (await describe(controller, latest)).progress;
}

/** The disk's unfinished games, the latest first. */
export function YourGames({ controller, current }: { controller: FrameController; current: string }): VNode {
  const text = useText(frameText).games;
  const [list, setList] = useState<{ games: Listed[]; isWhole: boolean }>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    listGames(controller).then(setList);
  }, [controller]);

  return (
    <div class={styles.yourGames} aria-busy={!list}>
      {list && !list.isWhole && <p role="alert">{text.notRead}</p>}
      {hasFailed && <p role="alert">{text.notChanged}</p>}
      {list?.isWhole && list.games.length === 0 && <p>{text.none}</p>}
      <ul>
        {list?.games.map((game) => (
          <Row
            key={game.id}
            controller={controller}
            game={game}
            isCurrent={game.id === current}
            onDone={(ok) => setFailed(!ok)}
          />
        ))}
      </ul>
      {list && <small>{text.limit(GAMES_KEPT)}</small>}
    </div>
  );
}

interface RowProps {
  controller: FrameController;
  game: Listed;
  isCurrent: boolean;
  onDone(succeeded: boolean): void;
}

function Row({ controller, game, isCurrent, onDone }: RowProps): VNode {
  const { store, session, launcher } = controller;
  const text = useText(frameText).games;
  const [deleted, setDeleted] = useState<WholeGame>();
  const { id, title, progress = text.cannotRead, time } = game;

  function resume(): void {
    session.pauses.showSheet(null);
    if (isCurrent) controller.play();
    else launcher.resume(id);
  }

  async function change(work: () => Promise<WholeGame | undefined>): Promise<void> {
    try {
      setDeleted(await work());
      onDone(true);
    } catch {
      onDone(false);
    }
  }

  async function undo(): Promise<undefined> {
    if (deleted) await store.restore(deleted);
  }

  // The last button is the same element either way, and so keeps the focus.
  return (
    <li aria-current={isCurrent} data-deleted={deleted !== undefined}>
      {deleted ? (
        <p role="status">{text.deleted(title)}</p>
      ) : (
        <button key="resume" type="button" class={styles.resume} onClick={resume}>
          <b>{title}</b> <small>{`${progress} · ${isCurrent ? text.onScreen : momentText(time, Date.now())}`}</small>
        </button>
      )}
      {!isCurrent && (
        <button
          key="delete"
          type="button"
          class={deleted ? 'button' : classes('round', styles.delete)}
          aria-label={deleted ? undefined : text.delete(title)}
          onClick={() => change(deleted ? undo : () => store.delete(id))}
        >
          <Icon path={deleted ? UNDO : TRASH} />
          {deleted && text.undo}
        </button>
      )}
    </li>
  );
}
