import type { TextSource } from '../i18n/catalogue.ts';
import type { Day } from '../lib/days.ts';
import type { Disk, DiskText, Found } from './disk.ts';
import type { GameTypes } from './game.ts';

/** A game as the home screen knows it, before any of its code is loaded. */
export interface Listing<G extends GameTypes = GameTypes, Options = unknown> {
  /** Its route, its folder, and the key of what it stores. */
  id: string;
  title: string;
  /** The colour of its disk, and the address of the picture on the label. */
  plastic: string;
  label: string;
  /** How many of its boards earn stars. */
  boards?: number;
  load(): Promise<{ disk: Disk<G, Options> }>;
  /** Its words alone, so that home can name a score table. */
  loadText(): Promise<TextSource<DiskText>>;
  /** A date's board: the same for everyone, in every release. It is here so that the calendar need load no game. */
  daily?(day: Day): Found<NoInfer<G['setup']>>;
}

/**
 * Checks a listing against its game's own types, and then forgets them. That is safe, since the shell only ever hands
 * a game's data back to the same game.
 */
export function listed<G extends GameTypes, Options>(listing: Listing<G, Options>): Listing {
  return listing as unknown as Listing;
}
