import type { ComponentChildren } from 'preact';
import type { Disk } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { useLoaded } from '../loading.ts';

interface WithDiskProps {
  listing: Listing;
  children(disk: Disk): ComponentChildren;
}

/** Shows something that needs a game's code, once that has loaded. */
export function WithDisk({ listing, children }: WithDiskProps): ComponentChildren {
  const loaded = useLoaded(listing.load);
  return loaded && children(loaded.disk);
}
