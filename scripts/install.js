// Installs the packages if they are missing, or are not the versions in the lock file. It needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const file = `${folder}/package.json`;
  return existsSync(file) ? readJson(file).version === version : optional === true;
}

const packages = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!packages.every(isInstalled)) {
  console.log('Installing packages…');
  process.exit(spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true }).status ?? 1);
}
