import { once } from 'node:events';
import { createServer } from 'node:http';
import { Problem } from './problem.js';
import { respond } from './respond.js';

/** @import { Server } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */
/** @import { Site } from './site.js' */

export const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

/**
 * @param {NodeJS.ErrnoException} error
 * @param {number} port
 * @returns {string}
 */
export function whyNotListening(error, port) {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (error.code === 'EACCES')
    return `You are not allowed to use port ${port}. Choose another, above 1023, with --port.`;
  return `Cannot listen on port ${port}: ${error.message}`;
}

/**
 * @param {Site} site
 * @param {{ port: number, host: boolean }} options
 * @returns {Promise<{ server: Server, port: number }>} With the port that it was given, if it asked for any
 */
export async function startServer(site, { port, host }) {
  const server = createServer((request, response) => respond(site, request, response));
  await once(server.listen(port, host ? EVERY_INTERFACE : LOOPBACK), 'listening').catch((error) => {
    throw new Problem(whyNotListening(error, port));
  });
  // A connection that cannot be accepted, as when file handles run out, need not end the others.
  server.on('error', (error) => console.error(`diskbox: ${error.message}`));
  return { server, port: /** @type {AddressInfo} */ (server.address()).port };
}
