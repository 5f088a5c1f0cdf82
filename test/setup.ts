import fc from 'fast-check';
import { beforeEach } from 'vitest';
import { loadCatalogues } from '../src/i18n/catalogue.ts';
import { LANGUAGES } from '../src/i18n/language.ts';

// Every run tries the same cases, so a failure can be repeated.
fc.configureGlobal({ seed: 1991 });

// Whatever a test file has imported can be read in any language.
beforeEach(async () => {
  await Promise.all(LANGUAGES.map(loadCatalogues));
});
