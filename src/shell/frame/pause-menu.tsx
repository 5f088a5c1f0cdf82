import type { VNode } from 'preact';
import { dayOf } from '../../contract/origin.ts';
import { MenuItem } from '../../ui/controls/buttons.tsx';
import { PLUS } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { frameText } from '../text/index.ts';
import { type CardProps, MenuPanel, OtherGames, PlayButton, SheetTiles } from './menu-panel.tsx';
import { NextDaily } from './next-daily.tsx';
import { titleOf } from './open-game.ts';
import styles from './panel.module.css';

/** Also what a link to a game against the clock opens with. */
export function PauseMenu({ controller, game, screen, timed }: CardProps & { timed: boolean }): VNode {
  const { listing, disk, session } = controller;
  const { origin, status } = game;
  const { play } = screen;
  const text = useText(frameText);
  // Before a daily has begun, New game would seem to be the way to begin it.
  const isFresh = ['own', 'daily'].includes(origin.kind) && status.clock === 'race' && !status.begun;
  const offersNewGame = !isFresh && origin.kind !== 'test';
  // A reload on a daily's result opens another try, which must not end the day.
  const doneDay = game.standing && !status.begun ? dayOf(origin) : undefined;

  return (
    <MenuPanel controller={controller} game={game}>
      <header>
        <h2>{timed && status.begun ? text.paused : listing.title}</h2>
        <p class={styles.gameTitle}>{titleOf(origin, disk, session.snapshot?.state)}</p>
      </header>
      <PlayButton controller={controller} name={timed ? text.play : text.backToGame} />
      <div class={styles.menuItems}>
        <OtherGames controller={controller} screen={screen} />
        {doneDay && <NextDaily game={listing.id} day={doneDay} class="button" />}
        {offersNewGame && <MenuItem icon={PLUS} name={text.newGame} onClick={() => play.start()} />}
        {disk.screens.MenuItems && <disk.screens.MenuItems {...screen} />}
      </div>
      <SheetTiles play={play} />
    </MenuPanel>
  );
}
