import { Watched } from './watched.ts';

/** False from a failed read or write until every one has been made good. */
export const saving = new Watched(true);
/** The key of the record that was last set aside as unreadable. */
export const lastSetAside = new Watched<string | null>(null);
/** Some record was written by a later version of the app. */
export const outdated = new Watched(false);
