/** Joins sentences, leaving out whatever is empty or false. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
