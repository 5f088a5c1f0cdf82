// npm run bench -- [name]... [--json]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Figure } from './support/figures.ts';
import { stolenSeconds } from './support/steal.ts';

const SUFFIX = '.bench.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: 'boolean' } } });
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

const rounded = (figure: Figure): number => Number(figure.value.toFixed(3));
const isMissed = ({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean =>
  !(value <= atMost && value >= atLeast);

function describe(figure: Figure): string {
  const bounds = [
    figure.atLeast === undefined ? '' : ` (at least ${figure.atLeast})`,
    figure.atMost === undefined ? '' : ` (at most ${figure.atMost})`,
  ];
  return `  ${isMissed(figure) ? 'MISSED ' : ''}${figure.name}: ${rounded(figure)} ${figure.unit}${bounds.join('')}`;
}

const figures: Figure[] = [];
for (const name of positionals.length > 0 ? positionals : known) {
  const benchmark = await import(`./${name}${SUFFIX}`);
  console.log(`\n${name}\n  Method: ${benchmark.method}`);
  const stolenBefore = stolenSeconds() ?? 0;
  const measured: Figure[] = await benchmark.measure();
  console.log(measured.map(describe).join('\n'));
  const stolen = (stolenSeconds() ?? 0) - stolenBefore;
  if (stolen >= 0.1) console.log(`  The host withheld this machine's cores for ${stolen.toFixed(1)} s of the run.`);
  figures.push(...measured);
}

if (values.json) {
  const keyed = figures.filter((figure) => figure.key).map((figure) => [figure.key, rounded(figure)]);
  console.log(JSON.stringify(Object.fromEntries(keyed)));
}
// The channel between tabs, which storage opens on import, would keep Node running.
process.exit(!values.json && figures.some(isMissed) ? 1 : 0);
