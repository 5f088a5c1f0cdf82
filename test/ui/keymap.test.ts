import { expect, it } from 'vitest';
import { keyTableOf } from '../../src/ui/hooks/keymap.ts';

it("a new action's usual key yields to a key that the player has chosen", () => {
  const table = keyTableOf({ usual: { left: ['KeyA'], weapon: ['KeyQ', 'Tab'] } }, { left: ['KeyQ'] });
  expect(table).toMatchObject({ left: ['KeyQ'], weapon: ['Tab'] });
});
