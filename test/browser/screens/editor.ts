import type { App } from '../support/app.ts';
import { heading, inDialog, type Scene, type See } from './steps.ts';

export const scenes: Record<string, Scene> = {
  plan: { steps: ['#/wolfclone/editor'], shows: '[role="application"]', field: '.wolfclone-editor_stage' },
  area: { steps: ['Area'], shows: '.wolfclone-editor_actions', field: '.wolfclone-editor_stage' },
  levels: { steps: ['#/wolfclone/levels'], shows: 'main h2', field: null },
  arranging: { steps: ['#/wolfclone?level=1', 'Options', 'Arrange the buttons'], shows: 'dialog dialog', field: null },
};

export async function tour(app: App, see: See) {
  await app.open('#/wolfclone/editor');
  await app.page.getByRole('application').waitFor();
  await see('plan');
  for (const sheet of ['Your levels', 'Check', 'Level settings', 'Share', 'Help', 'All', 'Stamp a room'])
    await inDialog(app, see, sheet);
  await app.page.getByRole('button', { name: 'Look', exact: true }).tap();
  await app.page.getByRole('application').tap();
  await app.page.getByRole('dialog').waitFor();
  await see('block');
  await app.button('Add a trigger here').tap();
  await app.button('Add a later step').tap();
  await see('trigger');
  await app.button('Close').tap();
  await app.button('Area').tap();
  await app.page.getByRole('application').tap();
  await see('area');

  await app.open('#/wolfclone/levels');
  await heading(app, 'Your levels');
  await see('levels');
  await inDialog(app, see, 'Generate');

  await app.open('#/wolfclone?level=1');
  await app.button('Options').tap();
  await app.button('Arrange the buttons').tap();
  await app.button('Move: Fire').waitFor();
  await see('arranging');
}
