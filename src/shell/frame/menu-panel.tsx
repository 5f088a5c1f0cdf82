// The parts that the title card, the pause menu and the score card share.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import type { MenuProps } from '../../contract/screen.ts';
import { swallowGhostClick } from '../../input/browser-defaults.ts';
import { MenuItem } from '../../ui/controls/buttons.tsx';
import { COG, CUP, HELP, Icon, MAP, PLAY, SLIDERS, STACK } from '../../ui/controls/icon.tsx';
import { useGestures } from '../../ui/hooks/input.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { frameText } from '../text/index.ts';
import type { FrameController } from './frame-controller.ts';
import type { OpenGame } from './open-game.ts';
import styles from './panel.module.css';

const SHEETS = [
  ['options', SLIDERS],
  ['help', HELP],
  ['scores', CUP],
  ['settings', COG],
] as const;

/** What the frame gives to each of its cards. */
export interface CardProps {
  controller: FrameController;
  game: OpenGame;
  screen: MenuProps<GameTypes, unknown>;
}

interface MenuPanelProps extends Omit<CardProps, 'screen'> {
  class?: string;
  children: ComponentChildren;
}

/** Lies over a game that waits. A tap beside it plays on. */
export function MenuPanel({ controller, game: { status }, class: own, children }: MenuPanelProps): VNode {
  const veil = useRef<HTMLDivElement>(null);
  useGestures(veil, {
    tap(): void {
      swallowGhostClick();
      // A stray thumb must not restart a game that has just been paused in a tight spot.
      if (!(status.clock === 'race' && status.begun)) controller.play();
    },
  });

  return (
    <div class={styles.overlay}>
      <div ref={veil} class={styles.veil} />
      <section class={classes(styles.panel, own)}>{children}</section>
    </div>
  );
}

/** It has the focus for as long as its panel is up. */
export function PlayButton({ controller, name }: { controller: FrameController; name: string }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    button.current?.focus({ preventScroll: true });
    return () => {
      // Only to a board: any other button would take Space from the game.
      if (opener instanceof HTMLElement && opener.closest('[data-board]')) queueMicrotask(() => opener.focus());
    };
  }, []);

  return (
    <button ref={button} type="button" class={classes('button main', styles.large)} onClick={() => controller.play()}>
      <Icon path={PLAY} />
      {name}
    </button>
  );
}

/** The two ways to another game of this disk. */
export function OtherGames({ controller: { disk }, screen: { play } }: Omit<CardProps, 'game'>): VNode {
  const { sheets } = useText(frameText);
  return (
    <>
      {disk.screens.Modes && <MenuItem icon={MAP} name={sheets.modes} onClick={() => play.open('modes')} />}
      <MenuItem icon={STACK} name={sheets.games} onClick={() => play.open('games')} />
    </>
  );
}

export function SheetTiles({ play }: Pick<CardProps['screen'], 'play'>): VNode {
  const { sheets } = useText(frameText);
  return (
    <div class={styles.tiles}>
      {SHEETS.map(([sheet, icon]) => (
        <button key={sheet} type="button" onClick={() => play.open(sheet)}>
          <Icon path={icon} />
          {sheets[sheet]}
        </button>
      ))}
    </div>
  );
}
