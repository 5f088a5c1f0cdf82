import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MenuProps, OptionsProps } from '../../../contract/screen.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { Choice, Toggle } from '../../../ui/controls/fields.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import type { Options } from '../setup/options.ts';
import { atominoText } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import { LevelChooser } from './level-chooser.tsx';

export function MenuItems({ status, play }: MenuProps<Atomino, Options>): VNode | null {
  const text = useText(atominoText);
  // An ended game cannot be taken back, so this asks twice.
  const [asked, setAsked] = useState(false);
  if (status.showing === 'title' || status.showing === 'demo') return null;
  return (
    <>
      <MenuItem name={text.titleScreen} onClick={() => play.start({ mode: 'title' })} />
      {status.begun && !status.ending && status.mode !== 'zen' && (
        <MenuItem
          name={asked ? text.reallyAbort : text.abort}
          onClick={() => (asked ? play.send({ kind: 'abort' }) : setAsked(true))}
        />
      )}
    </>
  );
}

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
