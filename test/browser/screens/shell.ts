import { readFileSync } from 'node:fs';
import { longUseRecords } from '../../support/long-use.ts';
import type { App } from '../support/app.ts';
import { heading, inDialog, type See } from './steps.ts';

export async function pages(app: App, see: See) {
  for (const page of ['', 'daily', 'scores', 'help', 'about', 'paste', 'install', 'nowhere']) {
    await app.open(`#/${page}`);
    await app.page.locator({ daily: '.daily_calendar', about: 'summary' }[page] ?? 'h1').waitFor({ state: 'attached' });
    await see(page || 'home');
  }
  await app.open('#/wbrain?rows=99');
  await app.page.getByRole('alert').waitFor();
  await see('bad link');
}

export async function records(app: App, see: See) {
  await app.store(longUseRecords());
  await app.open();
  await app.page.getByRole('link', { name: /streak/ }).waitFor();
  await see('home');
  await app.open('#/daily');
  await app.button('Share the result in WBrain').waitFor();
  await see('daily');
  await app.open('#/scores/atomino');
  await app.page.getByRole('img', { name: /chart/ }).waitFor();
  await see('statistics');
  await app.open('#/settings');
  await heading(app, 'Your data');
  await see('settings');
  await inDialog(app, see, 'Erase all data');
  const buffer = readFileSync('test/samples/backup-1.json');
  await app.page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await app.page.getByRole('dialog').waitFor();
  await see('import');
}
