import { LANGUAGES } from '../../src/i18n/language.ts';
import { TOURS } from '../browser/screens/index.ts';
import { findClipped } from '../browser/support/clipping.ts';
import { expect, test } from '../browser/support/fixtures.ts';
import { changeLook, USUAL } from '../browser/support/looks.ts';

const TIGHT_SPOTS = {
  'text at 200%': { ...USUAL, text: '200%' },
  'German with text at 200%': { ...USUAL, language: 'de', text: '200%' },
  'German sideways': { width: 568, height: 320, language: 'de' },
  ...Object.fromEntries(LANGUAGES.map((language) => [`${language} at 320 px`, { width: 320, height: 568, language }])),
};

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: axe finds nothing, light or dark, and no text is clipped`, async ({ app, page }) => {
    test.slow();
    const faults = [];
    await tour(app, async (screen) => {
      const note = (look, found) => faults.push(...found.map((fault) => `${screen}, ${look}: ${fault}`));
      for (const [look, spot] of Object.entries(TIGHT_SPOTS)) {
        await changeLook(app, spot);
        note(look, await page.evaluate(findClipped));
      }
      await changeLook(app, { ...USUAL, dark: true });
      // Nothing else depends on the theme.
      note('dark', await app.violations(['color-contrast', 'link-in-text-block']));
      await changeLook(app, USUAL);
      note('light', await app.violations());
    });
    expect(faults).toEqual([]);
  });
}
