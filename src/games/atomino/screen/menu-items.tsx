import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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
      <button type="button" class="button" onClick={() => play.start(TITLE)}>
        {text.titleScreen}
      </button>
      {status.begun && status.mode !== 'zen' && (
        <button type="button" class="button" onClick={() => (asked ? play.send({ kind: 'abort' }) : setAsked(true))}>
          {asked ? text.reallyAbort : text.abort}
        </button>
      )}
    </>
  );
}
