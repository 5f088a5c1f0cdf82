import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MenuProps, OptionsProps } from '../../../contract/screen.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { Choice, Toggle } from '../../../ui/controls/fields.tsx';
import { AGAIN } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { uiText } from '../../../ui/text/index.ts';
import { isUntimed } from '../rules/position.ts';
import type { Options } from '../setup/options.ts';
import { atominoText } from '../text/index.ts';
import type { Atomino } from '../types.ts';

export function MenuItems({ status, origin, play }: MenuProps<Atomino, Options>): VNode {
  const text = useText(atominoText);
  const { tryAgain, skipLesson } = useText(uiText);
  // An ended game cannot be taken back, so this asks twice.
  const [asked, setAsked] = useState(false);
  const isUnderWay = status.begun && !status.ending;
  return (
    <>
      {status.puzzle && isUnderWay && <MenuItem icon={AGAIN} name={tryAgain} onClick={play.restart} />}
      {/* Only a save of the first release is a lesson. */}
      {origin.kind === 'lesson' && <MenuItem name={skipLesson} onClick={play.leave} />}
      {isUnderWay && !isUntimed(status.mode) && (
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
    </>
  );
}
