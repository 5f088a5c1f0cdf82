import type { Controls } from './controls.ts';
import { listening } from './listen.ts';

/**
 * A key is named by its place (`KeyA`, `ArrowLeft`), which suits steering on any layout, or by what it types (`u`, `+`),
 * which suits an initial. `Mod+z` and `Mod+Shift+z` take Control or Command.
 */
export type KeyBindings<Action extends string> = Readonly<Record<string, Action>>;

/** Typing, dialogs and the keys that press a focused button are the page's own. A board shares its keys. */
function belongsToPage({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select, dialog')) return true;
  const presses = code === 'Space' || code === 'Enter';
  return presses && target.closest('button, a') !== null && !target.closest('[data-board]');
}

function namesOf(event: KeyboardEvent): string[] {
  const typed = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return [`Mod+${event.shiftKey ? 'Shift+' : ''}${typed}`];
  return [event.code, typed];
}

export function watchKeys<Action extends string>(
  bindings: KeyBindings<Action>,
  controls: Controls<Action>,
): () => void {
  const down = new Map<string, Action>();

  function press(event: KeyboardEvent): void {
    const action = namesOf(event)
      .map((name) => bindings[name])
      .find(Boolean);
    if (!action || belongsToPage(event)) return;
    event.preventDefault();
    down.set(event.code, action);
    controls.set(event.code, action, 1);
    // macOS reports no key-up while Command is down.
    if (event.ctrlKey || event.metaKey) release(event);
  }

  function release(event: KeyboardEvent): void {
    const action = down.get(event.code);
    if (!action) return;
    event.preventDefault();
    down.delete(event.code);
    controls.set(event.code, action, 0);
  }

  return listening((options) => {
    addEventListener('keydown', press, options);
    addEventListener('keyup', release, options);
  });
}
