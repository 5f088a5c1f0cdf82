import type { Controls } from './controls.ts';
import { withListeners } from './listen.ts';

const INPUT_METHOD_KEY_CODE = 229;

/**
 * A key is named by its place (`KeyA`, `ArrowLeft`), which suits steering on any layout, or by what it types (`u`, `+`),
 * which suits an initial. `Mod+z` and `Mod+Shift+z` take Control or Command. Where both name one key, its place wins.
 * Null marks a key that another listener has.
 */
export type KeyBindings<Action extends string> = Readonly<Record<string, Action | null>>;

/** The keys of each action, named as in `KeyBindings`. */
export type KeyTable<Action extends string = string> = Readonly<Record<Action, readonly string[]>>;

/** A game's keys. The frame lists them in its help, and lets the player change them. */
export interface Keymap<Action extends string = string, Fixed extends string = string> {
  game: string;
  usual: KeyTable<Action>;
  /** In the language on show. */
  names(): Readonly<Record<Action, string>>;
  /** Neither listed nor changed, such as Control with Z. */
  fixed?: KeyBindings<Action | Fixed>;
  /** The arrows and Enter belong to its board. */
  hasBoard?: boolean;
}

export type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** An open dialog counts wherever the focus is, as it loses that when the focused button is disabled. */
export function isForFieldOrDialog(target: Element): boolean {
  return Boolean(target.closest('input, textarea, select') ?? document.querySelector('dialog[open]'));
}

/** Typing, dialogs and the keys that press a focused button are the page's own. A board shares its keys. */
function belongsToPage({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isForFieldOrDialog(target)) return true;
  const presses = code === 'Space' || code === 'Enter';
  return presses && target.closest('button, a') !== null && !target.closest('[data-board]');
}

/** The Enter that confirms an input method's word is not meant for the field. Safari tells it only by its key code. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === 'Enter' && !isComposing && keyCode !== INPUT_METHOD_KEY_CODE;
}

/** A Cyrillic or Greek keyboard types no initials of ours, but has QWERTY's printed beside its own. */
function typedBy({ key, code }: Keystroke): string {
  const isOtherScript = /^[^\P{L}\p{Script=Latin}]$/u.test(key);
  return (isOtherScript && code.startsWith('Key') ? code.slice('Key'.length) : key).toLowerCase();
}

export function namesOf(stroke: Keystroke): string[] {
  // Windows reports AltGr as Control with Alt.
  const hasMod = stroke.metaKey || (stroke.ctrlKey && !stroke.altKey);
  return hasMod ? [`Mod+${stroke.shiftKey ? 'Shift+' : ''}${typedBy(stroke)}`] : [stroke.code, typedBy(stroke)];
}

export function actionOf<Action extends string>(stroke: Keystroke, bindings: KeyBindings<Action>): Action | null {
  const name = namesOf(stroke).find((one) => Object.hasOwn(bindings, one));
  return name === undefined ? null : (bindings[name] ?? null);
}

export function watchKeys<Action extends string>(
  bindings: KeyBindings<Action>,
  controls: Controls<Action>,
): () => void {
  const down = new Map<string, Action>();

  function press(event: KeyboardEvent): void {
    const action = actionOf(event, bindings);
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

  return withListeners((options) => {
    addEventListener('keydown', press, options);
    addEventListener('keyup', release, options);
  });
}
