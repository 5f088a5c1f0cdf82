import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { useText } from '../../ui/text.ts';
import { replaceRoute } from '../navigation.ts';
import { readRoute, routeInText } from '../route.ts';
import { pageText } from './text.ts';
import '../../ui/fields.css';

/** iOS opens links in Safari, never in the installed app, so they have to be carried over by hand. */
export function Paste(): VNode {
  const { pasting } = useText(pageText);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);

  function open(text: string): void {
    const found = routeInText(text);
    const leadsToGame = found !== null && GAMES.some(({ id }) => id === readRoute(found).place);
    setTyped(text);
    setRefused(!leadsToGame);
    if (leadsToGame) replaceRoute(found);
  }

  function submit(event: Event): void {
    event.preventDefault();
    open(typed);
  }

  function readClipboard(): void {
    // If the player declines, the box is still there to paste into.
    navigator.clipboard.readText().then(open, () => {});
  }

  return (
    <form onSubmit={submit}>
      <p>{pasting.why}</p>
      <label>
        {pasting.label}
        <input
          type="text"
          class="text-box"
          inputMode="url"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {refused && (
        <p role="alert" class="refusal">
          {pasting.refused}
        </p>
      )}
      <div class="button-row">
        {navigator.clipboard && 'readText' in navigator.clipboard && (
          <button type="button" class="button" onClick={readClipboard}>
            {pasting.fromClipboard}
          </button>
        )}
        <button type="submit" class="button main">
          {pasting.open}
        </button>
      </div>
    </form>
  );
}
