// Follows docs/adding-a-game.md in a copy of the project, so that neither that page nor its example can go stale.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { hostSite } from './support/site.ts';

const PROJECT = ['src', 'scripts', 'public', 'index.html', 'manifest.webmanifest', 'package.json', 'LICENSE'];
const SETTINGS = ['vite.config.ts', 'tsconfig.json', 'tsconfig.worker.json', 'biome.json'];
/** The presses that put out the board of the seed `abc`. */
const SOLUTION = ['Row 1, column 1', 'Row 1, column 2', 'Row 1, column 3'];

function projectWithLights(folder: string) {
  for (const path of [...PROJECT, ...SETTINGS]) cpSync(path, `${folder}/${path}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${folder}/node_modules`, 'junction');
  cpSync('test/example/lights', `${folder}/src/games/lights`, { recursive: true });

  const [, label, listing] = readFileSync('docs/adding-a-game.md', 'utf8').match(/```ts\s+(import .*)\s+([^`]*)```/);
  const index = `${folder}/src/games/index.ts`;
  writeFileSync(index, `${label}\n${readFileSync(index, 'utf8').replace(/\];\s*$/, `${listing}];`)}`);
  execSync('npx biome lint --error-on-warnings --vcs-enabled=false src/games/lights', { cwd: folder });
  execSync('npx tsc && npx tsc -p tsconfig.worker.json && npx vite build --logLevel error', { cwd: folder });
}

test('the example game builds as the docs say, and is saved, resumed and scored', async ({ page }) => {
  test.slow();
  const folder = test.info().outputPath('project');
  projectWithLights(folder);
  const server = await hostSite(`${folder}/dist`);
  const app = new App(page, server.url);

  await app.open('#/lights?seed=abc');
  await app.button(SOLUTION[0]).tap();
  await expect.poll(async () => (await app.saved('lights'))?.presses).toBe(1);

  await app.openTitle('lights');
  await app.button('Continue').tap();
  await expect(app.readout('Presses')).toHaveText('1');
  await expect(app.readout('Presses')).toHaveCSS('color', 'rgb(242, 244, 255)');
  for (const square of SOLUTION.slice(1)) await app.button(square).tap();
  await expect(page.getByRole('table', { name: 'Fewest presses' })).toContainText('3');
  await server.stop();
  // The linter would take the copy's settings for a second project.
  rmSync(folder, { recursive: true });
});
