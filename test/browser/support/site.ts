import { once } from 'node:events';
import { createServer } from 'node:http';
import { respond } from '../../../cli/respond.js';
import { readSite } from '../../../cli/site.js';

/**
 * Hosts a built app on a free loopback port, by default under a sub-path as a static host might. It answers from
 * memory, as the `diskbox` command does, and a test may change `files` meanwhile.
 */
export async function hostSite(folder = 'dist', base = '/games/diskbox/') {
  const files = new Map(readSite(folder));
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1).replace(/\/(\?.*)?$/, '/index.html');
    return respond(files, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function stop() {
    server.close().closeAllConnections();
    await once(server, 'close');
  }

  return { url: `http://127.0.0.1:${server.address().port}${base}`, files, stop };
}
