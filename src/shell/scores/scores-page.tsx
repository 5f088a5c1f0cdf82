import type { VNode } from 'preact';
import { GAMES } from '../../games/index.ts';
import { scoresOf } from '../../storage/scores.ts';
import type { Listing } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';
import { useText } from '../../ui/text.ts';
import { useStored } from '../../ui/watching.ts';
import { GameRow } from '../pages/game-row.tsx';
import { WithDisk } from '../pages/with-disk.tsx';
import { Statistics } from './statistics.tsx';
import { scoresText } from './text.ts';

function Row({ listing }: { listing: Listing }): VNode {
  const text = useText(scoresText);
  const [table] = useStored(scoresOf(listing.id));
  const entry = table?.entries[0];
  const note = entry ? `${text.best} ${resultText(entry.value, table.unit)}` : text.notPlayed;
  return <GameRow listing={listing} href={`#/scores/${listing.id}`} note={note} />;
}

export function Scores(): VNode {
  return (
    <ul class="game-rows">
      {GAMES.map((listing) => (
        <Row key={listing.id} listing={listing} />
      ))}
    </ul>
  );
}

export function GameScores({ listing }: { listing: Listing }): VNode {
  return <WithDisk listing={listing}>{(disk) => <Statistics listing={listing} disk={disk} />}</WithDisk>;
}
