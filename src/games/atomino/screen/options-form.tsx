import type { VNode } from 'preact';
import type { OptionsProps } from '../../../ui/disk.ts';
import { Choice, Toggle } from '../../../ui/fields.tsx';
import { useText } from '../../../ui/text.ts';
import type { Options } from '../options.ts';
import { atominoText } from '../text.ts';
import { LevelChooser } from './level-chooser.tsx';

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const text = useText(atominoText);
  return (
    <>
      <Toggle label={text.music} value={options.music} onChange={(music) => change({ music })} />
      <Toggle label={text.effects} value={options.effects} onChange={(effects) => change({ effects })} />
      <Choice
        label={text.colours}
        choices={text.colourSets}
        value={options.colours}
        onChange={(colours) => change({ colours })}
      />
      <Choice
        label={text.mode}
        note={text.modeNote}
        choices={text.modes}
        value={options.mode}
        onChange={(mode) => change({ mode })}
      />
      <LevelChooser chosen={options.level} onChoose={(level) => change({ mode: 'a', level })} />
    </>
  );
}
