import { notify } from './notice.ts';
import { inEveryLanguage } from './text.ts';
import { words } from './words.ts';

/** The full address of a route such as `#/wbrain?rows=5`, wherever the app is hosted. */
export function addressOf(route: string): string {
  return location.origin + location.pathname + route;
}

/** Offers a link through the share sheet, else copies it, else shows it. Call it straight from a tap. */
export async function shareLink(route: string, title: string): Promise<void> {
  const url = addressOf(route);
  try {
    await navigator.share({ title, url });
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(url);
    notify({ words: inEveryLanguage(words, (text) => text.linkCopied) });
  } catch {
    notify({ words: inEveryLanguage(words, (text) => `${text.copyThis} ${url}`), alert: true });
  }
}
