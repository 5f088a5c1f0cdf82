import type { VNode } from 'preact';
import type { OptionsProps } from '../../../contract/screen.ts';
import { Choice, Toggle } from '../../../ui/controls/fields.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import type { Options } from '../setup/options.ts';
import { invadersText } from '../text/index.ts';

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const text = useText(invadersText);
  return (
    <>
      <Choice
        label={text.scheme}
        note={text.schemeHints[options.scheme]}
        choices={text.schemes}
        value={options.scheme}
        onChange={(scheme) => change({ scheme })}
      />
      <Choice
        label={text.palette}
        choices={text.palettes}
        value={options.palette}
        onChange={(palette) => change({ palette })}
      />
      <Toggle
        label={text.bunkers}
        note={text.bunkersNote}
        value={options.withBunkers}
        onChange={(withBunkers) => change({ withBunkers })}
      />
    </>
  );
}
