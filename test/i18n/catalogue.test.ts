import { beforeEach, expect, it, vi } from 'vitest';

let Catalogue, phrase, switchLanguage, withText, language;

beforeEach(async () => {
  vi.resetModules();
  ({ Catalogue, phrase, switchLanguage, withText } = await import('../../src/i18n/catalogue.ts'));
  ({ language } = await import('../../src/i18n/language.ts'));
});

const FILES = { en: { yes: 'Yes' }, de: { yes: 'Ja' } };
const atOnce = async (wanted) => ({ texts: FILES[wanted] });

/** A catalogue whose German comes only when it is let through. */
function slowCatalogue() {
  let arrive;
  const german = new Promise((resolve) => {
    arrive = () => resolve({ texts: FILES.de });
  });
  return { catalogue: new Catalogue(() => german, FILES.en), arrive };
}

it('loads only the language in use, and only once', async () => {
  await switchLanguage('de');
  const importFile = vi.fn(atOnce);
  const catalogue = await withText(Promise.resolve().then(() => new Catalogue(importFile)));
  await withText(Promise.resolve());
  expect(catalogue.part('yes').current).toBe('Ja');
  expect(importFile.mock.calls).toEqual([['de']]);
});

it('switches once every catalogue has the language, also one that came meanwhile', async () => {
  const { catalogue, arrive } = slowCatalogue();
  const yes = phrase(catalogue, (text) => text.yes);
  const switching = switchLanguage('de');
  const late = await withText(Promise.resolve(new Catalogue(atOnce)));
  expect([yes(), late.current.yes]).toEqual(['Yes', 'Yes']);
  arrive();
  await switching;
  expect([yes(), late.current.yes]).toEqual(['Ja', 'Ja']);
});

it('shows the language that was asked for last', async () => {
  const { arrive } = slowCatalogue();
  const switching = switchLanguage('de');
  await switchLanguage('en');
  arrive();
  await switching;
  expect(language.value).toBe('en');
});

it('keeps the language when a file will not load, and tries again when asked', async () => {
  const catalogue = new Catalogue(vi.fn(atOnce).mockRejectedValueOnce(new Error('offline')), FILES.en);
  await expect(switchLanguage('de')).rejects.toThrow('offline');
  expect(catalogue.current.yes).toBe('Yes');
  await switchLanguage('de');
  expect(catalogue.current.yes).toBe('Ja');
});
