import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { resultText } from '../../i18n/figures.ts';
import { preferences } from '../../storage/preferences.ts';
import { scoresOf, withName } from '../../storage/scores.ts';
import { MenuItem } from '../../ui/controls/buttons.tsx';
import { AGAIN, Icon, PLUS, SHARE, SLIDERS } from '../../ui/controls/icon.tsx';
import { useControls } from '../../ui/hooks/input.ts';
import { useObservable } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { uiText } from '../../ui/text/index.ts';
import { NameField } from '../scores/name-field.tsx';
import { ScoreTable } from '../scores/score-table.tsx';
import { dailyText, frameText } from '../text/index.ts';
import { type CardProps, OtherGames } from './menu-panel.tsx';
import { NextDaily } from './next-daily.tsx';
import { finishedDayOf, type OpenGame } from './open-game.ts';
import styles from './panel.module.css';

/** Lets the last explosion be seen, and thumbs that are still playing come off the glass. */
const SHOW_AFTER_MS = 1400;
const PAD = { start: 'again' } as const;

/** A daily against the clock needs points to count, in this try or an earlier one. */
function needsPoints(game: OpenGame): boolean {
  const [result] = game.status.ending?.results ?? [];
  return game.origin.kind === 'daily' && result?.value === 0 && !game.standing?.value;
}

export function ScoreCard({ controller, game, screen }: CardProps): VNode | null {
  const { listing, disk } = controller;
  const text = useText(frameText);
  const { id, status } = game;
  const day = finishedDayOf(game);
  const par = day && disk.starts.previewDaily?.(day).par;
  const daily = useText(dailyText);
  const diskText = useText(disk.text);
  const tables = useObservable(scoresOf(listing.id));
  const { held } = useObservable(controller.session.pauses);
  const heading = useRef<HTMLHeadingElement>(null);
  const [shown, setShown] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setShown(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (shown) heading.current?.focus();
  }, [shown]);
  if (!shown || held) return null;

  const [result] = status.ending?.results ?? [];
  const table = tables.find((one) => one.table === result?.table);
  const place = (table?.entries.findIndex((entry) => entry.id === id) ?? -1) + 1;
  return (
    <div class={styles.overlay}>
      <div class={styles.veil} />
      <section class={classes(styles.panel, styles.ending)}>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {status.ending?.won ? text.won : text.gameOver}
          </h2>
          {result && <p class={styles.finalScore}>{resultText(result.value, result.unit)}</p>}
          {result && par && <p class={styles.gameTitle}>{daily.par(resultText(par, result.unit))}</p>}
          {needsPoints(game) && <p class={styles.gameTitle}>{daily.needsPoints}</p>}
          {disk.screens.Summary && <disk.screens.Summary {...screen} />}
        </div>
        <div class={styles.waysOn}>
          {place > 0 && <NameEntry game={listing.id} id={id} place={place} />}
          <WaysOn controller={controller} game={game} screen={screen} />
        </div>
        {table && (
          <ScoreTable
            caption={diskText.tableName(table.table)}
            disk={disk}
            unit={table.unit}
            entries={table.entries}
            current={id}
          />
        )}
      </section>
    </div>
  );
}

/** The obvious next thing, which after a daily that counts is the next of its day, and then all the others. */
function WaysOn({ controller, game, screen }: CardProps): VNode {
  const { listing, disk } = controller;
  const { play } = screen;
  const { kind } = game.origin;
  const text = useText(frameText);
  const { shareResult } = useText(uiText);
  const [result] = game.status.ending?.results ?? [];
  const day = needsPoints(game) ? undefined : finishedDayOf(game);
  const playAgain = kind === 'own' ? () => play.start() : play.restart;
  const main = classes('button main', styles.large);
  useControls({ enabled: true, pad: PAD, onPress: playAgain });

  return (
    <>
      {day ? (
        <NextDaily game={listing.id} day={day} class={main} />
      ) : (
        <button type="button" class={main} onClick={playAgain}>
          <Icon path={AGAIN} />
          {text.playAgain}
        </button>
      )}
      <div class={styles.menuItems}>
        {day && <MenuItem icon={AGAIN} name={text.playAgain} onClick={playAgain} />}
        {result && result.value > 0 && <MenuItem icon={SHARE} name={shareResult} onClick={play.share} />}
        {kind !== 'own' && kind !== 'daily' && (
          <MenuItem icon={PLUS} name={text.newGame} onClick={() => play.start()} />
        )}
        <OtherGames controller={controller} screen={screen} />
        <MenuItem icon={SLIDERS} name={text.sheets.options} onClick={() => play.open('options')} />
        {disk.screens.MenuItems && <disk.screens.MenuItems {...screen} />}
      </div>
    </>
  );
}

/** The score is in the table already. The name is also offered at the next such ending. */
function NameEntry({ game, id, place }: { game: string; id: string; place: number }): VNode {
  const text = useText(frameText);

  function rename(name: string): void {
    scoresOf(game).update((tables) => withName(tables, id, name), 'name');
    preferences.update((before) => ({ ...before, name }), 'name');
  }

  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the field is its control
    <label class={styles.nameEntry}>
      <b>{text.place(place)}</b> {text.yourName}
      <NameField initial={preferences.value.name} onName={rename} />
    </label>
  );
}
