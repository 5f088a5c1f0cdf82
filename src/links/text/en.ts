import { anyOf } from '../../i18n/grammar.ts';

export const texts = {
  /** The other entries are what `allowed` can be. */
  mustBe: (parameter: string, allowed: string): string => `In this link, “${parameter}” must be ${allowed}.`,
  wholeNumber: (least: number, most: number): string => `a whole number from ${least} to ${most}`,
  oneOf: (choices: readonly string[]): string => anyOf('en', choices),
  shortText: (longest: number): string => `at most ${longest} characters long`,
  givenOnce: 'given only once',
};

export type Texts = typeof texts;
