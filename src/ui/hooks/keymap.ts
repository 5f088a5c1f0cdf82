import { useMemo } from 'preact/hooks';
import type { KeyBindings, Keymap, KeyTable } from '../../input/keys.ts';
import { preferences } from '../../storage/preferences.ts';
import { useObservable } from './observe.ts';

export const FRAME_KEYS = { pause: ['p'], help: ['h', '?'] } as const;
export const HISTORY_KEYS = { 'Mod+z': 'undo', 'Mod+y': 'redo', 'Mod+Shift+z': 'redo' } as const;

/** The game's keys and the frame's, after the player's changes. */
export function keyTableOf({ usual }: Keymap, chosen: KeyTable = {}): KeyTable {
  const actions = Object.entries({ ...usual, ...FRAME_KEYS });
  // An action that a later release adds must not take a key that the player has given to another.
  const taken = Object.values(chosen).flat();
  const isFree = (key: string): boolean => !taken.includes(key);
  return Object.fromEntries(actions.map(([action, keys]) => [action, chosen[action] ?? keys.filter(isFree)]));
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
  const chosen = JSON.stringify(useObservable(preferences).keys[keymap.game] ?? {});
  return useMemo(() => keyTableOf(keymap, JSON.parse(chosen)), [keymap, chosen]);
}

/** For `useControls`. */
export function useKeys<Action extends string, Fixed extends string>(
  keymap: Keymap<Action, Fixed>,
): KeyBindings<Action | Fixed> {
  const table = useKeyTable(keymap);
  return useMemo(() => ({ ...keymap.fixed, ...bindingsOf(table, keymap.usual) }), [keymap, table]);
}
