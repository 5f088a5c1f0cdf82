import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../engine/numbers.ts';
import { useAnnouncer } from '../../../ui/announcer.tsx';
import { useCues } from '../../../ui/screen-hooks.ts';
import { useText } from '../../../ui/text.ts';
import type { Link } from '../rules/board.ts';
import { currentPiece } from '../rules/pit.ts';
import { PIT_WARNING } from '../rules/tuning.ts';
import { atominoText } from '../text.ts';
import { sideNames } from './names.ts';
import type { Props } from './props.ts';

/** Says what the canvas shows, for a screen reader. `choices` are those on the square aimed at. */
export function Commentary({ status, play, choices }: Props & { choices: Link[][] }): VNode {
  const text = useText(atominoText);
  const [region, say] = useAnnouncer();
  const [news, setNews] = useState({ words: '' });
  const current = text.current(text.piece(currentPiece(status)));
  const offer = choices.length > 1 ? text.wouldBond(sideNames(at(choices, status.turns % choices.length), text)) : '';

  useCues(play, (cue) => {
    if (status.showing === 'demo') return;
    if (cue.kind === 'moved')
      setNews({ words: cue.outcome.molecules.map(({ length }) => text.molecule(length)).join(' ') });
    if (cue.kind === 'undone' || cue.kind === 'redone') setNews({ words: '' });
    if (cue.kind === 'refused') say(text.refused);
    if (cue.kind === 'offered') say(text.extraRound);
    if (cue.kind === 'dropped' && cue.pitCount >= PIT_WARNING) say(text.pitHolds(cue.pitCount));
  });
  // The cue may come before the status with the next atom has been rendered, so the two are joined here.
  useEffect(() => {
    if (status.showing !== 'demo') say(`${news.words} ${current}`.trim());
  }, [news, current, status.showing, say]);
  // The choice of bonds has its own region, so that news of a move does not replace it.
  return (
    <>
      {region}
      <p class="unseen" role="status">
        {offer}
      </p>
    </>
  );
}
