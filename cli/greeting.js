import { renderUnicodeCompact } from 'uqr';
import { LOOPBACK } from './server.js';

const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';
/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/**
 * The light modules are the ink, so without its own colours the code is a negative on a light terminal.
 * @param {string} url
 * @param {boolean} colour
 * @returns {string[]}
 */
function qrCode(url, colour) {
  const rows = renderUnicodeCompact(url, { border: QUIET_ZONE }).split('\n');
  return colour ? rows.map((row) => WHITE_ON_BLACK + row + PLAIN) : rows;
}

/**
 * @param {string[]} urls
 * @param {boolean} colour
 * @returns {string[]}
 */
function forPhones([first, ...others], colour) {
  if (first === undefined) return ['This computer is on no network, so no phone can reach it.'];
  return [
    `On your network: ${first}`,
    ...others.map((url) => `             or: ${url}`),
    '',
    ...qrCode(first, colour),
    '',
    'Scan the code to play on a phone. Installing and offline play need HTTPS:',
    'for those, put the app on a static host, such as GitHub Pages.',
  ];
}

/**
 * What the command says once it is listening.
 * @param {{ port: number, addresses?: string[], colour?: boolean }} serving `addresses` only if it serves the network
 * @returns {string}
 */
export function greeting({ port, addresses, colour = false }) {
  /** @type {(address: string) => string} */
  const urlAt = (address) => `http://${address}:${port}/`;
  const network = addresses ? forPhones(addresses.map(urlAt), colour) : ['Add --host to open it on a phone.'];
  return [`Diskbox is at ${urlAt(LOOPBACK)}`, ...network, 'Press Ctrl+C to stop.'].join('\n');
}
