import { seededChance } from './chance.ts';

/** A short key for a text of any length, such as a link that carries a whole level. Stored, so it must never change. */
export function fingerprint(text: string): string {
  const backwards = [...text].reverse().join('');
  return [text, backwards].map((each) => (seededChance(each).position >>> 0).toString(36)).join('-');
}
