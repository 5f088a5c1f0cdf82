import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MenuItem } from '../../../ui/buttons.tsx';
import { useText } from '../../../ui/text.ts';
import { TITLE } from '../deals.ts';
import { atominoText } from '../text.ts';
import type { Props } from './props.ts';

export function MenuItems({ status, play }: Props): VNode | null {
  const text = useText(atominoText);
  // An ended game cannot be taken back, so this asks twice.
  const [asked, setAsked] = useState(false);
  if (status.showing === 'title' || status.showing === 'demo') return null;
  return (
    <>
      <MenuItem name={text.titleScreen} onClick={() => play.start(TITLE)} />
      {status.begun && !status.over && status.mode !== 'zen' && (
        <MenuItem
          name={asked ? text.reallyAbort : text.abort}
          onClick={() => (asked ? play.send({ kind: 'abort' }) : setAsked(true))}
        />
      )}
    </>
  );
}
