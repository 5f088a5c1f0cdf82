import { STATUS_CODES } from 'node:http';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { Site } from './site.js' */

/**
 * @param {string} target A path or, as from a proxy, a whole address
 * @returns {string | undefined} Nothing if an escape in it is malformed
 */
function pathOf(target) {
  const path = URL.canParse(target) ? new URL(target).pathname : target.replace(/\?.*/, '');
  try {
    return path === '/' ? '/index.html' : decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

/**
 * A proxy that compresses, such as an HTTPS tunnel, marks the tag as weak.
 * @param {IncomingMessage} request
 * @param {string} etag
 * @returns {boolean}
 */
function isCached(request, etag) {
  const tags = request.headers['if-none-match']?.split(',') ?? [];
  return tags.some((tag) => [etag, `W/${etag}`, '*'].includes(tag.trim()));
}

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @returns {void}
 */
function refuse(response, status) {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(`${STATUS_CODES[status]}\n`);
}

/**
 * Answers one request. Its path is only ever a key of `site`, so no spelling of it can lead outside the app.
 * @param {Site} site
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @returns {void}
 */
export function respond(site, request, response) {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return refuse(response.setHeader('Allow', 'GET, HEAD'), 405);

  const path = pathOf(request.url ?? '');
  if (path === undefined) return refuse(response, 400);
  const file = site.get(path);
  if (!file) return refuse(response, 404);

  response.setHeader('Cache-Control', file.cacheControl).setHeader('ETag', file.etag);
  if (isCached(request, file.etag)) response.writeHead(304).end();
  // Node leaves the body out of an answer to HEAD.
  else response.writeHead(200, { 'Content-Type': file.type, 'Content-Length': file.body.length }).end(file.body);
}
