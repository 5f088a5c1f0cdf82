// Installs the packages if they are missing, or are not the versions in the lock file. It needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

// No scripts, or `prepare` would run this file again and build. An npm that calls `prepare` hands its own settings down,
// and those of `npm install --global` or `npm pack --dry-run` would leave nothing to build with.
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-global --location=project --no-dry-run';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const file = `${folder}/package.json`;
  return existsSync(file) ? readJson(file).version === version : optional === true;
}

const packages = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!packages.every(isInstalled)) {
  console.log('Installing packages…');
  process.exit(spawnSync(INSTALL, { stdio: 'inherit', shell: true }).status ?? 1);
}
