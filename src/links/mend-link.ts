// Undoes what chat apps, mail programs and sentences do to a link.

/** Mail programs leave HTML's entities, and some trackers add their own `?` or `#` part. */
const SEPARATOR = /&(?:(?:amp|quot|gt|#\d+)(?:;|%3b))*|[?#]/i;
const ENCODED_EQUALS = /%(?:25){0,8}3d/i;
const ENCODED_PARAMETER = /%(?:25){0,8}26[\w;%]{1,40}?(?:=|%(?:25){0,8}3d)/i;
/** Punctuation of any script, spaces, invisible marks, and the signs that chat apps format with. */
const PUNCTUATION = /[\p{P}\p{Cf}\s<>|~`´^＜＞｜～]/u;
/** Our own words and numbers are ASCII, so the sentence has gone on, perhaps in a script that has no spaces. */
const AFTER_WORD = /(?<=\w)[\s.,]*(?:[)\]}>"!]|[^\0-\x7f\s]).*/su;
/** A seed may be in any script. Only one in ASCII is cut, and only at another script's comma, stop or bracket. */
const AFTER_SEED = /(?![ -~])(?<=^[ -~]+)[\p{Terminal_Punctuation}\p{Pe}].*/su;

function decodeOnce(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`run=${run}`).get('run') ?? run);
}

/** However often it was encoded. */
export function decodeFully(text: string): string {
  return decodeOnce(text.replace(/%(?:25)+(?=[\da-f]{2})/gi, '%'));
}

function withoutFinalPunctuation(text: string): string {
  const characters = [...text];
  return characters.slice(0, characters.findLastIndex((character) => !PUNCTUATION.test(character)) + 1).join('');
}

/** For a page's name, and any value but a seed. */
export function mendWord(word: string): string {
  return withoutFinalPunctuation(word.replace(/\p{Cf}/gu, '').replace(AFTER_WORD, ''));
}

function mendSeed(seed: string): string {
  return withoutFinalPunctuation(seed.replace(AFTER_SEED, ''));
}

function isSeed(parameter: string): boolean {
  return /^seed=/i.test(parameter);
}

/** Each is still encoded once, as `name=value`. */
function parametersOf(query: string): string[] {
  const parts = query.split(SEPARATOR).filter((part) => withoutFinalPunctuation(decodeFully(part)) !== '');
  return parts.flatMap((part, index) => {
    if (isSeed(part) && index < parts.length - 1) return part;
    const isEncoded = (part.includes('=') ? ENCODED_PARAMETER : ENCODED_EQUALS).test(part);
    return isEncoded ? parametersOf(decodeOnce(part)) : part;
  });
}

function mendParameter(parameter: string, isLast: boolean): string {
  const [, name, written] = /^([^=]*)=(.*)$/s.exec(parameter) ?? [];
  // Any text is a seed, so only at the link's end is its punctuation taken for a sentence's.
  if (written === undefined || (isSeed(parameter) && !isLast)) return parameter;
  const value = decodeFully(written.replaceAll('+', ' '));
  // A value that is all punctuation is meant, or else must be refused by name.
  const mended = (isSeed(parameter) ? mendSeed(value) : mendWord(value)) || value;
  return isSeed(parameter) && mended === value ? parameter : `${name}${new URLSearchParams({ '': mended })}`;
}

/** A query that is whole comes back with the same meaning. */
export function mendQuery(query: string): string {
  const parameters = parametersOf(query);
  return parameters.map((parameter, index) => mendParameter(parameter, index === parameters.length - 1)).join('&');
}

/** Adds an empty parameter to a route whose end a chat app, or `mendQuery`, might take for punctuation. */
export function withSafeEnd(route: string): string {
  return !route.includes('?') || /=[\w.-]*[a-z\d]$/i.test(route) ? route : `${route}&x`;
}
