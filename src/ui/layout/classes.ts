/** Joins class names, leaving out those whose condition failed. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
