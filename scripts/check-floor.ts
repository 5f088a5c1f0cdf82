// Part of the lint: fails if the source uses what a supported browser lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { checkScript, checkStyles, type Finding } from './browser-floor.ts';

/** A browser that lacks one of these skips it, and loses only polish. */
const OPTIONAL = /^(-webkit-tap-highlight-color|-webkit-touch-callout|cursor|scrollbar-width|text-wrap)(:|$)/;

function check(file: string): Finding[] {
  if (file.endsWith('.css')) return checkStyles(readFileSync(file, 'utf8'));
  return /\.tsx?$/.test(file) ? checkScript(readFileSync(file, 'utf8')) : [];
}

for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  const file = `src/${name}`;
  for (const { line, feature, lackedBy } of check(file).filter((finding) => !OPTIONAL.test(finding.feature))) {
    console.error(`${file}:${line}: ${feature} is missing from ${lackedBy.join(', ')}`);
    process.exitCode = 1;
  }
}
