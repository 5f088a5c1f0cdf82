import type { App } from '../support/app.ts';
import { inDialog, type Scene, type See } from './steps.ts';

export const scenes: Record<string, Scene> = {
  plan: { steps: ['#/wolfclone/editor'], shows: '[role="application"]', field: '.wolfclone-editor_stage' },
};

export async function tour(app: App, see: See) {
  await app.open('#/wolfclone/editor');
  await app.page.getByRole('application').waitFor();
  await see('plan');
  for (const sheet of ['Your levels', 'Check', 'Level settings', 'Share', 'Help', 'All'])
    await inDialog(app, see, sheet);
  await app.page.getByRole('button', { name: 'Look', exact: true }).tap();
  await app.page.getByRole('application').tap();
  await app.page.getByRole('dialog').waitFor();
  await see('block');
}
