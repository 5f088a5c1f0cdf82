import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import type { MenuProps } from '../../contract/screen.ts';
import { swallowGhostClick } from '../../input/browser-defaults.ts';
import { MenuItem } from '../../ui/controls/buttons.tsx';
import { CUP, HELP, Icon, MAP, PLAY, PLUS, SLIDERS, SPEAKER, STACK } from '../../ui/controls/icon.tsx';
import { useGestures } from '../../ui/hooks/input.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { frameText } from '../text/index.ts';
import type { FrameController } from './frame-controller.ts';
import { type OpenGame, titleOf } from './open-game.ts';
import styles from './panel.module.css';

const SHEETS = [
  ['options', SLIDERS],
  ['help', HELP],
  ['scores', CUP],
  ['settings', SPEAKER],
] as const;

interface PauseMenuProps {
  controller: FrameController;
  game: OpenGame;
  screen: MenuProps<GameTypes, unknown>;
  timed: boolean;
}

/** Also what a game against the clock opens with. */
export function PauseMenu({ controller, game, screen, timed }: PauseMenuProps): VNode {
  const { listing, disk, session, launcher } = controller;
  const { origin, status } = game;
  const text = useText(frameText);
  const isFresh = origin.kind === 'own' && status.clock === 'race' && !status.begun;
  const offersNewGame = !isFresh && origin.kind !== 'test';
  const veil = useRef<HTMLDivElement>(null);
  const playButton = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    playButton.current?.focus({ preventScroll: true });
    return () => {
      // Only to a board: any other button would take Space from the game.
      if (opener instanceof HTMLElement && opener.closest('[data-board]')) queueMicrotask(() => opener.focus());
    };
  }, []);
  useGestures(veil, {
    tap(): void {
      swallowGhostClick();
      // A stray thumb must not restart a game that has just been paused in a tight spot.
      if (!(status.clock === 'race' && status.begun)) session.pauses.play();
    },
  });

  return (
    <div class={styles.overlay}>
      <div ref={veil} class={styles.veil} />
      <section class={styles.panel}>
        <header>
          <h2>{timed && status.begun ? text.paused : listing.title}</h2>
          {origin.kind !== 'demo' && <p class={styles.gameTitle}>{titleOf(origin, disk, session.snapshot?.state)}</p>}
        </header>
        <button
          ref={playButton}
          type="button"
          class={classes('button main', styles.large)}
          onClick={() => session.pauses.play()}
        >
          <Icon path={PLAY} />
          {timed ? text.play : text.backToGame}
        </button>
        <div class={styles.tiles}>
          {SHEETS.map(([sheet, icon]) => (
            <button key={sheet} type="button" onClick={() => session.pauses.showSheet(sheet)}>
              <Icon path={icon} />
              {text.sheets[sheet]}
            </button>
          ))}
        </div>
        <div class={styles.menuItems}>
          {disk.screens.Modes && (
            <MenuItem icon={MAP} name={text.sheets.modes} onClick={() => session.pauses.showSheet('modes')} />
          )}
          {offersNewGame && (
            <button type="button" class="button" onClick={() => launcher.start()}>
              <Icon path={PLUS} />
              {text.newGame}
            </button>
          )}
          <MenuItem icon={STACK} name={text.sheets.games} onClick={() => session.pauses.showSheet('games')} />
          {disk.screens.MenuItems && <disk.screens.MenuItems {...screen} />}
        </div>
      </section>
    </div>
  );
}
