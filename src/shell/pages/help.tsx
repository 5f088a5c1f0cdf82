import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Listing } from '../../contract/listing.ts';
import { GAMES } from '../../games/index.ts';
import { Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { pageText } from '../text/index.ts';
import { GameHelp } from './game-help.tsx';
import { WithDisk } from './with-disk.tsx';

/** A game's code is loaded when its section is opened. */
function Fold({ listing }: { listing: Listing }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <img src={listing.label} alt="" width="80" height="36" />
        <h2>{listing.title}</h2>
        <Icon path={RIGHT} />
      </summary>
      {open && <WithDisk listing={listing}>{(disk) => <GameHelp disk={disk} />}</WithDisk>}
    </details>
  );
}

export function Help(): VNode {
  const text = useText(pageText);
  return (
    <>
      {GAMES.map((listing) => (
        <Fold key={listing.id} listing={listing} />
      ))}
      <h2>{text.everyGame}</h2>
      {text.generalHelp.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}
