import { phrase } from '../../i18n/catalogue.ts';
import { sentences } from '../../i18n/figures.ts';
import { withSafeEnd } from '../../links/mend-link.ts';
import { uiText } from '../text/index.ts';
import { notify } from './notice.ts';

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;
const DOUBLE_TAP_MS = 600;
/** Discord's limit for a message, the strictest among the common chat apps. */
const LONG_MESSAGE = 2000;

let isSheetOpen = false;
let lastDownload = { name: '', time: 0 };

/** The full address of a route such as `#/wbrain?rows=5`, wherever the app is hosted. */
export function addressOf(route: string): string {
  return location.origin + location.pathname + withSafeEnd(route);
}

export function isLongForChat(message: string): boolean {
  return message.length >= LONG_MESSAGE;
}

/** Offers a link, after any `line`, through the share sheet, else copies it, else shows it. Call it straight from a tap. */
export async function shareLink(route: string, title: string, line?: string): Promise<void> {
  const url = addressOf(route);
  const message = line ? `${line}\n${url}` : url;
  const isLong = isLongForChat(message);
  if (isLong) notify({ message: phrase(uiText, (text) => text.longLink), alert: true });
  // Given both a text and a url, iOS's Copy keeps only the text.
  if (await offerInSheet(line ? { title, text: message } : { title, url })) return;
  try {
    await navigator.clipboard.writeText(message);
    const copied = phrase(uiText, (text) =>
      sentences(line ? text.resultCopied : text.linkCopied, isLong ? text.longLink : undefined),
    );
    notify({ message: copied, alert: isLong });
  } catch {
    notify({ message: phrase(uiText, (text) => `${text.copyRefused} ${message}`), alert: true });
  }
}

/** Offers a file of text through the share sheet where that takes files, and else as a download. */
export async function shareFile(file: File): Promise<void> {
  // Android's sheet refuses `.json` only once it has used up the tap, so there is no second try.
  const plain = new File([file], file.name.replace(/\.json$/, '.txt'), { type: 'text/plain' });
  if (!(await offerInSheet({ files: [plain] }))) download(file);
}

/** Offers a picture with a link through the share sheet, and else as a download. */
export async function sharePicture(picture: File, route: string): Promise<void> {
  if (!(await offerInSheet({ files: [picture], text: addressOf(route) }))) download(picture);
}

/** Returns false if the player got no sheet. */
async function offerInSheet(data: ShareData): Promise<boolean> {
  if (isSheetOpen) return true;
  isSheetOpen = true;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player has declined, or an earlier sheet is still open.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  } finally {
    isSheetOpen = false;
  }
}

function download(file: File): void {
  const { name } = file;
  const time = performance.now();
  if (name === lastDownload.name && time - lastDownload.time < DOUBLE_TAP_MS) return;
  lastDownload = { name, time };
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_STARTS_WITHIN_MS);
  notify({ message: phrase(uiText, (text) => text.downloaded(name)) });
}
