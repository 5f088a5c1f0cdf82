import type { VNode } from 'preact';
import type { Listing } from '../../contract/listing.ts';
import { GAMES } from '../../games/index.ts';
import { scoresOf } from '../../storage/scores.ts';
import { useObservable, useStored } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { useLoaded } from '../loading.ts';
import { GameRow } from '../pages/game-row.tsx';
import pageStyles from '../pages/page.module.css';
import { WithDisk } from '../pages/with-disk.tsx';
import { scoresText } from '../text/index.ts';
import { bestOf } from './best.ts';
import { Statistics, useStarsText } from './statistics.tsx';

function Row({ listing }: { listing: Listing }): VNode {
  const text = useText(scoresText);
  const tables = useStored(scoresOf(listing.id));
  const diskText = useLoaded(listing.loadText)?.current;
  const best = diskText && bestOf(tables, diskText);
  const status = useObservable(scoresOf(listing.id).status);
  const unplayed = { waiting: '', failed: text.unread, read: tables.length === 0 ? text.notPlayed : '' }[status];
  const stars = useStarsText(listing);
  const note = [best && `${text.best} ${best.result} · ${best.table}`, stars].filter(Boolean).join(' · ') || unplayed;
  return <GameRow listing={listing} href={`#/scores/${listing.id}`} note={note} />;
}

export function Scores(): VNode {
  return (
    <ul class={pageStyles.gameRows}>
      {GAMES.map((listing) => (
        <Row key={listing.id} listing={listing} />
      ))}
    </ul>
  );
}

export function GameScores({ listing }: { listing: Listing }): VNode {
  return <WithDisk listing={listing}>{(disk) => <Statistics listing={listing} disk={disk} />}</WithDisk>;
}
