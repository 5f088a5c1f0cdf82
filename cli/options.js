import { parseArgs } from 'node:util';
import { UsageProblem } from './problem.js';

/** @typedef {{ port: number, host: boolean, help: boolean, version: boolean }} Options */

const DEFAULT_PORT = 4173;
const LAST_PORT = 65535;

const FLAGS = /** @type {const} */ ({
  port: { type: 'string' },
  host: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
});

export const HELP = `Usage: diskbox [--port N] [--host]

Serves Diskbox to this computer's browser.

  --port N       Listen on port N instead of ${DEFAULT_PORT}. With 0, on any free port.
  --host         Serve your whole network too, and show a QR code for a phone.
  -h, --help     Show this help.
  -v, --version  Show the version.`;

/**
 * @param {string | undefined} text
 * @returns {number}
 */
function readPort(text) {
  if (text !== undefined && /^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  const given = text === undefined ? '' : `, not ${JSON.stringify(text)}`;
  throw new UsageProblem(`--port needs a whole number from 0 to ${LAST_PORT}${given}.`);
}

/**
 * @param {string[]} args
 * @returns {Options}
 */
export function readOptions(args) {
  const options = { port: DEFAULT_PORT, host: false, help: false, version: false };
  // Not strict, because Node's own messages run to several lines and differ between versions.
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') throw new UsageProblem(`Unexpected argument ${JSON.stringify(token.value)}.`);

    const { name, rawName, value } = token;
    if (name === 'port') {
      options.port = readPort(value);
    } else if (name === 'host' || name === 'help' || name === 'version') {
      if (value !== undefined) throw new UsageProblem(`${rawName} takes no value.`);
      options[name] = true;
    } else {
      throw new UsageProblem(`Unknown option ${JSON.stringify(rawName)}.`);
    }
  }
  return options;
}
