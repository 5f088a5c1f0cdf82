import type { Phrase } from '../../i18n/catalogue.ts';
import { Observable } from '../../lib/observable.ts';

const SHOWN_FOR_MS = 6000;

export interface Notice {
  message: Phrase;
  /** Something went wrong: it is read out at once, and stays until it is closed. */
  alert?: boolean;
  action?: { name: Phrase; run(): void };
}

/** The one message on show, over whichever screen is open. */
export const notice = new Observable<Notice | null>(null);

/** Uppermost last. A modal dialog covers the page and makes it inert, so a notice has to be shown inside it. */
export const openDialogs = new Observable<readonly HTMLElement[]>([]);

/** Returns how to withdraw it early. */
export function notify(shown: Notice): () => void {
  const withdraw = (): void => {
    if (notice.value === shown) notice.set(null);
  };
  // A passing remark must not wipe a warning that is still unread.
  if (shown.alert || !notice.value?.alert) notice.set(shown);
  if (!shown.alert) setTimeout(withdraw, SHOWN_FOR_MS);
  return withdraw;
}
