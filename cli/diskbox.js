#!/usr/bin/env node
// The command is JavaScript, typed by JSDoc, so that it runs even from a package that was not built, and can say so.
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { greeting } from './greeting.js';
import { networkAddresses } from './network.js';
import { HELP, readOptions } from './options.js';
import { Problem, UsageProblem } from './problem.js';
import { startServer } from './server.js';
import { readSite } from './site.js';

const APP = fileURLToPath(new URL('../dist', import.meta.url));
const PACKAGE = new URL('../package.json', import.meta.url);

/**
 * @param {string[]} args
 * @returns {Promise<string>} What to tell the user
 */
async function run(args) {
  const options = readOptions(args);
  if (options.help) return HELP;
  if (options.version) return JSON.parse(readFileSync(PACKAGE, 'utf8')).version;

  const { port } = await startServer(readSite(APP), options);
  const addresses = options.host ? networkAddresses(networkInterfaces()) : undefined;
  return greeting({ port, addresses, colour: process.stdout.isTTY && process.stdout.hasColors() });
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  const isUsage = error instanceof UsageProblem;
  console.error(`diskbox: ${error.message}${isUsage ? ' See "diskbox --help".' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
}
