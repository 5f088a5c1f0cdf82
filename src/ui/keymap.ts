import { useMemo } from 'preact/hooks';
import type { KeyBindings } from '../input/keys.ts';
import { preferences } from '../storage/preferences.ts';
import type { Language } from './text.ts';
import { useWatched } from './watching.ts';

/** The keys of each action, named as in `KeyBindings`. */
export type KeyTable<Action extends string = string> = Readonly<Record<Action, readonly string[]>>;

/** A game's keys. The frame lists them in its help, and lets the player change them. */
export interface Keymap<Action extends string = string, Fixed extends string = string> {
  game: string;
  usual: KeyTable<Action>;
  names(language: Language): Readonly<Record<Action, string>>;
  /** Neither listed nor changed, such as Control with Z. */
  fixed?: KeyBindings<Action | Fixed>;
  /** The arrows and Enter belong to its board. */
  hasBoard?: boolean;
}

export const FRAME_KEYS = { pause: ['p'], help: ['h', '?'] } as const;
export const HISTORY_KEYS = { 'Mod+z': 'undo', 'Mod+y': 'redo', 'Mod+Shift+z': 'redo' } as const;

/** The game's keys and the frame's, after the player's changes. */
export function keyTableOf({ usual }: Keymap, chosen: KeyTable = {}): KeyTable {
  const actions = Object.entries({ ...usual, ...FRAME_KEYS });
  return Object.fromEntries(actions.map(([action, keys]) => [action, chosen[action] ?? keys]));
}

/** Every listener knows all the keys, so that one press never means two things. */
export function bindingsOf<Action extends string>(table: KeyTable, own: KeyTable<Action>): KeyBindings<Action> {
  const pairs = Object.entries(table).flatMap(([action, keys]) =>
    keys.map((key) => [key, action in own ? action : null]),
  );
  return Object.fromEntries(pairs);
}

export function useKeyTable(keymap: Keymap): KeyTable {
  // Each reading of the preferences makes new objects, and new bindings would let go of held keys.
  const chosen = JSON.stringify(useWatched(preferences).keys[keymap.game] ?? {});
  return useMemo(() => keyTableOf(keymap, JSON.parse(chosen)), [keymap, chosen]);
}

/** For `useControls`. */
export function useKeys<Action extends string, Fixed extends string>(
  keymap: Keymap<Action, Fixed>,
): KeyBindings<Action | Fixed> {
  const table = useKeyTable(keymap);
  return useMemo(() => ({ ...keymap.fixed, ...bindingsOf(table, keymap.usual) }), [keymap, table]);
}
