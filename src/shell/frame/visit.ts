import type { Disk, Listing } from '../../ui/disk.ts';
import type { Dealer } from './dealer.ts';
import type { Session } from './session.ts';

/** What the parts of the frame share, from entering a game's route to leaving it. */
export interface Visit {
  listing: Listing;
  disk: Disk;
  session: Session;
  dealer: Dealer;
}
