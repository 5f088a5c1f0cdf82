import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Shapes } from '../../engine/game.ts';
import { preferences } from '../../storage/preferences.ts';
import { scoresOf, withName } from '../../storage/scores.ts';
import { MenuItem } from '../../ui/buttons.tsx';
import type { ScreenProps } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';
import { AGAIN, Icon, PLUS, SHARE, SLIDERS, STACK } from '../../ui/icon.tsx';
import { useControls } from '../../ui/input-hooks.ts';
import { useText } from '../../ui/text.ts';
import { useWatched } from '../../ui/watching.ts';
import { words } from '../../ui/words.ts';
import { NameField } from '../scores/name-field.tsx';
import { ScoreTable } from '../scores/score-table.tsx';
import type { OpenGame } from './open-game.ts';
import { frameText } from './text.ts';
import type { Visit } from './visit.ts';

/** Lets the last explosion be seen, and thumbs that are still playing come off the glass. */
const SHOW_AFTER_MS = 1400;
const PAD = { start: 'again' } as const;

interface GameOverProps {
  visit: Visit;
  game: OpenGame;
  screen: ScreenProps<Shapes, unknown>;
}

export function GameOver({ visit, game, screen }: GameOverProps): VNode | null {
  const { listing, disk } = visit;
  const { play } = screen;
  const text = useText(frameText);
  const { id, status } = game;
  const isOwn = game.origin.kind === 'own';
  const playAgain = isOwn ? play.newGame : play.restart;
  const { shareResult } = useText(words);
  const diskText = useText(disk.text);
  const tables = useWatched(scoresOf(listing.id));
  const heading = useRef<HTMLHeadingElement>(null);
  const [shown, setShown] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setShown(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (shown) heading.current?.focus();
  }, [shown]);
  useControls({ enabled: shown, pad: PAD, onPress: playAgain });
  if (!shown) return null;

  const [result] = status.results;
  const table = tables.find((one) => one.table === result?.table);
  const place = (table?.entries.findIndex((entry) => entry.id === id) ?? -1) + 1;
  return (
    <div class="overlay">
      <div class="veil" />
      <section class="panel ending">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {status.won ? text.won : text.gameOver}
          </h2>
          {result && <p class="final-score">{resultText(result.value, result.unit)}</p>}
          {place > 0 && <NameEntry game={listing.id} id={id} place={place} />}
          <button type="button" class="button main large" onClick={playAgain}>
            <Icon path={AGAIN} />
            {text.playAgain}
          </button>
          <div class="menu-items">
            {result && result.value > 0 && <MenuItem icon={SHARE} name={shareResult} onClick={play.shareResult} />}
            {!isOwn && <MenuItem icon={PLUS} name={text.newGame} onClick={play.newGame} />}
            <MenuItem icon={STACK} name={text.sheets.games} onClick={() => play.openSheet('games')} />
            <MenuItem icon={SLIDERS} name={text.sheets.options} onClick={() => play.openSheet('options')} />
            {disk.MenuItems && <disk.MenuItems {...screen} />}
          </div>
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

/** The score is in the table already. The name is also offered at the next such ending. */
function NameEntry({ game, id, place }: { game: string; id: string; place: number }): VNode {
  const text = useText(frameText);

  function rename(name: string): void {
    scoresOf(game).update((tables) => withName(tables, id, name), 'name');
    preferences.update((before) => ({ ...before, name }), 'name');
  }

  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the field is its control
    <label class="name-entry">
      <b>{text.place(place)}</b> {text.yourName}
      <NameField initial={preferences.value.name} onName={rename} />
    </label>
  );
}
