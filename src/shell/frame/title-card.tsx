import type { VNode } from 'preact';
import type { Listing } from '../../contract/listing.ts';
import type { Origin } from '../../contract/origin.ts';
import { MOST_STARS } from '../../lib/stars.ts';
import { countStars, type Earned, starsOf } from '../../storage/stars.ts';
import { useStored } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { StarCount } from '../../ui/modes/stars.tsx';
import { homeText, taglineOf } from '../home/text/index.ts';
import { frameText } from '../text/index.ts';
import { type CardProps, MenuPanel, OtherGames, PlayButton, SheetTiles } from './menu-panel.tsx';
import { titleOf } from './open-game.ts';
import panelStyles from './panel.module.css';
import styles from './title-card.module.css';

/** A fresh board is still something to continue, if it follows on from boards that are done. */
function followsOn(origin: Origin, earned: readonly Earned[]): boolean {
  return countStars(earned, origin.kind === 'own' ? origin.mode : origin.kind) > 0;
}

function Label({ listing, stars }: { listing: Listing; stars: number }): VNode {
  const { id, title, plastic, label, boards } = listing;
  const text = useText(homeText);
  return (
    <header class={styles.label} style={{ '--plastic': plastic }}>
      <img src={label} alt="" width="160" height="72" draggable={false} />
      <div>
        <h2>{title}</h2>
        <p>{taglineOf(id, text)}</p>
        {boards && <StarCount earned={stars} most={boards * MOST_STARS} />}
      </div>
    </header>
  );
}

/** What every disk opens with: the one obvious game, and the way to all the others. */
export function TitleCard({ controller, game, screen }: CardProps): VNode {
  const { listing, disk, session } = controller;
  const { briefing } = disk.screens;
  const { play } = screen;
  const text = useText(frameText);
  const earned = useStored(starsOf(listing.id));
  const state = session.snapshot?.state;
  const isUnderWay = session.isKept && game.status.begun;
  const continues = session.isKept || followsOn(game.origin, earned);
  const Briefing = briefing?.isDue(game.status) && briefing.Contents;

  return (
    <MenuPanel controller={controller} game={game} class={classes(styles.card, Briefing && styles.briefed)}>
      <Label listing={listing} stars={countStars(earned)} />
      {Briefing && (
        <div class={styles.briefing}>
          <Briefing {...screen} />
        </div>
      )}
      <div class={styles.ways}>
        <hgroup>
          <h3>{titleOf(game.origin, disk, state)}</h3>
          {isUnderWay && <p>{disk.saves.describe(state).progress}</p>}
        </hgroup>
        <PlayButton controller={controller} name={continues ? text.resume : text.play} />
        <div class={panelStyles.menuItems}>
          <OtherGames controller={controller} screen={screen} />
        </div>
        <SheetTiles play={play} />
      </div>
    </MenuPanel>
  );
}
