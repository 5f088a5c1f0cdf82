import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { scoresOf } from '../../storage/scores.ts';
import type { Disk, Listing } from '../../ui/disk.ts';
import { KeyList } from '../../ui/help.tsx';
import { Icon, RIGHT } from '../../ui/icon.tsx';
import { useText } from '../../ui/text.ts';
import { useKept } from '../../ui/watching.ts';
import { useLoaded } from '../loading.ts';
import { GameHelp } from './game-help.tsx';
import { GameScores } from './score-table.tsx';
import { pageText } from './text.ts';

interface WithDiskProps {
  listing: Listing;
  children(disk: Disk): ComponentChildren;
}

export function WithDisk({ listing, children }: WithDiskProps): ComponentChildren {
  const loaded = useLoaded(listing.load);
  return loaded && children(loaded.disk as Disk);
}

/** A game's section of a page. Its code is loaded when the section is opened. */
function Fold({ listing, startsOpen = false, children }: WithDiskProps & { startsOpen?: boolean }): VNode {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? startsOpen;
  return (
    <details open={open} onToggle={(event) => setChosen(event.currentTarget.open)}>
      <summary>
        <img src={listing.label} alt="" width="80" height="36" />
        <h2>{listing.title}</h2>
        <Icon path={RIGHT} />
      </summary>
      {open && <WithDisk listing={listing}>{children}</WithDisk>}
    </details>
  );
}

function ScoresFold({ listing }: { listing: Listing }): VNode {
  const tables = useKept(scoresOf(listing.id));
  return (
    <Fold listing={listing} startsOpen={tables.length > 0}>
      {(disk) => <GameScores game={listing.id} disk={disk} />}
    </Fold>
  );
}

export function Scores(): VNode {
  return (
    <div>
      {GAMES.map((listing) => (
        <ScoresFold key={listing.id} listing={listing} />
      ))}
    </div>
  );
}

export function Help(): VNode {
  const text = useText(pageText);
  return (
    <>
      {GAMES.map((listing) => (
        <Fold key={listing.id} listing={listing}>
          {(disk) => <GameHelp disk={disk} />}
        </Fold>
      ))}
      <h2>{text.everyGame}</h2>
      {text.generalHelp.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <KeyList rows={text.generalKeys} />
    </>
  );
}
