// What each block and thing is called. No name speaks of fighting, so kids mode needs no others.

import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import type { Style } from '../art/catalogue.ts';
import { isSecret } from '../level/blocks.ts';
import type { Level } from '../level/format.ts';
import { localize } from '../level/localize.ts';
import { storedOptions } from '../setup/options.ts';
import { fightText } from '../text/index.ts';
import { type Item, styleOf } from './palette.ts';
import type { Part } from './text/en.ts';
import { editorText, nameText } from './text/index.ts';

export function useStyleNames(): (style: Style) => string {
  const names = useText(nameText);
  return (style) => names.styles[style];
}

export function useNames(): (item: Item) => string {
  const names = useText(nameText);
  const { ammo } = useText(fightText(useStored(storedOptions).kids));
  return (item) => {
    if (item.kind === 'thing') return item.thing === 'ammo' ? ammo : names.things[item.thing];
    const style = styleOf(item.picture);
    const part = names.parts[(style ? item.picture.slice(style.length + 1) : item.picture) as Part];
    const name = style ? `${part} (${names.styles[style]})` : part;
    return isSecret(item) ? `${names.secret}: ${name}` : name;
  };
}

export function useTitles(): (level: Pick<Level, 'name'>) => string {
  const { untitled } = useText(editorText);
  return ({ name }) => localize(name).trim() || untitled;
}
