// For the language files, each of which names its own language.

/** A word in each of the forms that its language has. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function pluralIn(language: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => forms[rules.select(count)] ?? forms.other;
}

/** As `a, b, or c`. */
export function anyOf(language: string, choices: readonly string[]): string {
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(choices);
}
