import { Observable } from '../lib/observable.ts';

/** False from a failed read or write until every one has been made good. */
export const saving = new Observable(true);
/** The key of the record that was last set aside as unreadable. */
export const lastSetAside = new Observable<string | null>(null);
/** Some record was written by a later version of the app. */
export const outdated = new Observable(false);
/** False while some record that a screen wants has never been read, because reading failed. */
export const readable = new Observable(true);
/** Everything has been erased since this page opened. It can store nothing until it is loaded again. */
export const erased = new Observable(false);
