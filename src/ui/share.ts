import { notify } from './notice.ts';
import { inEveryLanguage } from './text.ts';
import { words } from './words.ts';

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** The full address of a route such as `#/wbrain?rows=5`, wherever the app is hosted. */
export function addressOf(route: string): string {
  return location.origin + location.pathname + route;
}

/** Offers a link, after any `line`, through the share sheet, else copies it, else shows it. Call it straight from a tap. */
export async function shareLink(route: string, title: string, line?: string): Promise<void> {
  const url = addressOf(route);
  const message = line ? `${line}\n${url}` : url;
  try {
    await navigator.share({ title, text: line, url });
    return;
  } catch (error) {
    if (wasDeclined(error)) return;
  }
  try {
    await navigator.clipboard.writeText(message);
    notify({ words: inEveryLanguage(words, (text) => (line ? text.resultCopied : text.linkCopied)) });
  } catch {
    notify({ words: inEveryLanguage(words, (text) => `${text.copyThis} ${message}`), alert: true });
  }
}

/** Offers a file through the share sheet where that takes files, and else as a download. */
export async function shareFile(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
    return;
  } catch (error) {
    if (wasDeclined(error)) return;
  }
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_STARTS_WITHIN_MS);
}

function wasDeclined(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
