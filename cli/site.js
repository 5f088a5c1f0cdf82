import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { Problem } from './problem.js';

/** @typedef {{ body: Buffer, type: string, cacheControl: string, etag: string }} SiteFile */
/** @typedef {ReadonlyMap<string, SiteFile>} Site The files, by the path of their address. */

const FOR_GOOD = 'public, max-age=31536000, immutable';
const REVALIDATED = 'no-cache';

/**
 * The plain files below a folder. Symbolic links and dotfiles are no part of the app.
 * @param {string} folder
 * @returns {string[]} Paths such as `/assets/index.js`
 */
function pathsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return pathsIn(join(folder, entry.name)).map((path) => `/${entry.name}${path}`);
    return entry.isFile() ? [`/${entry.name}`] : [];
  });
}

/**
 * @param {string} path
 * @param {Buffer} body
 * @returns {SiteFile}
 */
function describe(path, body) {
  const type = lookup(path) ?? 'application/octet-stream';
  return {
    body,
    type: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // Only the names in assets/ change with their content.
    cacheControl: path.startsWith('/assets/') ? FOR_GOOD : REVALIDATED,
    // Not from size and date: two versions of index.html are the same size, and a package gives every file one date.
    etag: `"${createHash('sha256').update(body).digest('base64url')}"`,
  };
}

/**
 * Reads the whole app into memory, so that no request ever reaches the file system. Static servers such as sirv read
 * the disk for each request, so they follow symbolic links and fail while the folder is being rebuilt.
 * @param {string} folder
 * @returns {Site}
 */
export function readSite(folder) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Problem(
      `There is no built app in ${folder}. In a checkout, run "npm run build"; otherwise install again, with scripts allowed.`,
    );
  }
  return new Map(pathsIn(folder).map((path) => [path, describe(path, readFileSync(join(folder, path)))]));
}
