import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Shapes } from '../../engine/game.ts';
import { preferences } from '../../storage/preferences.ts';
import { LONGEST_NAME, scoresOf, withName } from '../../storage/scores.ts';
import type { Play } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';
import { AGAIN, Icon, PLUS, SHARE } from '../../ui/icon.tsx';
import { useControls } from '../../ui/input-hooks.ts';
import { useText } from '../../ui/text.ts';
import { useWatched } from '../../ui/watching.ts';
import { words } from '../../ui/words.ts';
import { isChallenge } from '../challenge/link.ts';
import { ScoreTable } from '../scores/score-table.tsx';
import type { OpenGame } from './open-game.ts';
import { frameText } from './text.ts';
import type { Visit } from './visit.ts';

/** Lets the last explosion be seen, and thumbs that are still playing come off the glass. */
const SHOW_AFTER_MS = 1400;
const PAD = { start: 'again' } as const;

export function GameOver({ visit, game, play }: { visit: Visit; game: OpenGame; play: Play<Shapes> }): VNode | null {
  const { listing, disk, dealer } = visit;
  const text = useText(frameText);
  const { id } = game.terms;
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
  useControls({ enabled: shown, pad: PAD, onPress: () => dealer.playAgain() });
  if (!shown) return null;

  const [result] = game.status.results;
  const table = tables.find((one) => one.table === result?.table);
  const place = (table?.entries.findIndex((entry) => entry.id === id) ?? -1) + 1;
  return (
    <div class="overlay">
      <div class="veil" />
      <section class="panel ending">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {text.gameOver}
          </h2>
          {result && <p class="final-score">{resultText(result.value, result.unit)}</p>}
          {place > 0 && <NameEntry game={listing.id} id={id} place={place} />}
          <button type="button" class="button main large" onClick={() => dealer.playAgain()}>
            <Icon path={AGAIN} />
            {text.playAgain}
          </button>
          <div class="menu-items">
            {result && (
              <button type="button" class="button" onClick={play.shareResult}>
                <Icon path={SHARE} />
                {shareResult}
              </button>
            )}
            {isChallenge(game.terms) && (
              <button type="button" class="button" onClick={play.newGame}>
                <Icon path={PLUS} />
                {text.newGame}
              </button>
            )}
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

/** The score is in the table already. Each letter typed is stored, so there is nothing to confirm or to lose. */
function NameEntry({ game, id, place }: { game: string; id: string; place: number }): VNode {
  const text = useText(frameText);
  const [typed, setTyped] = useState(preferences.value.name);

  function rename(value: string): void {
    const name = value.trim();
    setTyped(value);
    scoresOf(game).update((tables) => withName(tables, id, name), 'name');
    preferences.update((before) => ({ ...before, name }), 'name');
  }

  return (
    <label class="name-entry">
      <b>{text.place(place)}</b> {text.yourName}
      <input
        type="text"
        class="text-box"
        value={typed}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        onInput={(event) => rename(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
    </label>
  );
}
