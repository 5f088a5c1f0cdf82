import type { VNode } from 'preact';
import type { OptionsProps } from '../../../ui/disk.ts';
import { Choice, Toggle } from '../../../ui/fields.tsx';
import { useText } from '../../../ui/text.ts';
import type { Options } from '../options.ts';
import { invadersText } from '../text.ts';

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
